from argparse import ArgumentParser, Namespace
from pathlib import Path

from brandeln_nb.cli import classroom
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message, input_error

HELP = "Find the hand-in codes in the files, mark them, and report on the class."


def arguments(parser: ArgumentParser) -> None:
    kinds = "text, HTML, mail, CSV, XLSX, DOCX, a chat as JSON, or a ZIP file or folder of those"
    parser.add_argument("files", metavar="FILE", type=Path, nargs="+", help=kinds)
    about = "your own exercise file; one named *.toml may simply stand among the others"
    parser.add_argument("--exercises", metavar="FILE", action="append", default=[], help=about)
    about = "text, CSV or XLSX with a pupil in each line; the report says who is missing"
    parser.add_argument("--class-list", metavar="FILE", type=Path, help=about)
    parser.add_argument("--csv", metavar="OUT", type=Path, help="also write the marks here")
    classroom.add_language_and_pack(parser)


def run(options: Namespace, translator: Translator) -> None:
    from brandeln_nb.classroom.report.class_list import open_class_list
    from brandeln_nb.classroom.report.class_report import make_report
    from brandeln_nb.classroom.report.inbox import Inbox
    from brandeln_nb.classroom.report.report_text import as_csv, as_text
    from brandeln_nb.classroom.report.unpacking import paths

    inbox = Inbox(exercise_sets=[classroom.exercise_set(file) for file in options.exercises])
    class_list = open_class_list(options.class_list) if options.class_list else None
    files, refused = [path for typed in options.files for path in paths(typed)], []
    for path in files:
        try:
            inbox.add(str(path), path)
        except ValueError as error:
            refused.append(error_message(error, translator))
    out, read = options.csv, [*files, *options.exercises, *filter(None, [options.class_list])]
    if out and _would_overwrite(out, read):
        raise input_error("report.overwrite", file=out)
    report = make_report(inbox, translator, class_list)
    if not report.exercise_sets:
        raise ValueError("\n".join(refused + report.notes * (len(refused) < len(files))))
    if out:
        classroom.write(out, as_csv(report, translator))
    print(as_text(report, translator))
    if refused:  # The other files were marked, but the exit status must show the failure.
        raise ValueError("\n".join(refused))


def _would_overwrite(out: Path, read: list[Path | str]) -> bool:
    """Tells whether `out` exists, and is one of these files or lies in one of these folders."""
    out = out.expanduser().resolve()
    return out.exists() and any(out.is_relative_to(Path(p).expanduser().resolve()) for p in read)
