from argparse import ArgumentParser, Namespace
from pathlib import Path

from brandeln_nb.cli import classroom
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import cause, input_error

HELP = "Find the hand-in codes in the files, mark them, and report on the class."


def arguments(parser: ArgumentParser) -> None:
    kinds = "text, HTML, .eml, .mbox, CSV or XLSX"
    parser.add_argument("files", metavar="FILE", type=Path, nargs="+", help=kinds)
    about = "your own exercise file; one named *.toml may simply stand among the others"
    parser.add_argument("--exercises", metavar="FILE", action="append", default=[], help=about)
    parser.add_argument("--csv", metavar="OUT", type=Path, help="also write the marks here")
    classroom.add_language_and_pack(parser)


def run(options: Namespace, translator: Translator) -> None:
    from brandeln_nb.classroom.report import documents
    from brandeln_nb.classroom.report.class_report import make_report
    from brandeln_nb.classroom.report.inbox import Inbox
    from brandeln_nb.classroom.report.report_text import as_csv, as_text
    from brandeln_nb.exercises.files import read_file

    inbox = Inbox(exercise_sets=[classroom.exercise_set(file) for file in options.exercises])
    refused = []
    for path in options.files:
        try:
            inbox.add(str(path), read_file(path, documents.LARGEST))
        except ValueError as error:
            refused.append(cause(error, translator))
    out, read = options.csv, [*options.files, *map(Path, options.exercises)]
    if out and out.expanduser().resolve() in {path.expanduser().resolve() for path in read}:
        raise input_error("report.overwrite", file=out)
    report = make_report(inbox, translator)
    if not report.exercise_sets:
        raise ValueError("\n".join(refused or report.notes))
    if out:
        classroom.write(out, as_csv(report, translator))
    print(as_text(report, translator))
    if refused:  # The rest still count, but a script should notice.
        raise ValueError("\n".join(refused))
