"""`brandeln check`, `brandeln handouts` and `brandeln report`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from brandeln_nb.classroom.check import check
from brandeln_nb.classroom.handouts import downloads
from brandeln_nb.classroom.report import documents
from brandeln_nb.classroom.report.class_report import make_report
from brandeln_nb.classroom.report.inbox import Inbox
from brandeln_nb.classroom.report.report_text import as_csv, as_text
from brandeln_nb.course.shipped import shipped, shipped_names
from brandeln_nb.exercises.exercise_set import ExerciseSet, open_exercise_set
from brandeln_nb.exercises.files import read_file
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import cause, input_error
from brandeln_nb.i18n.translator import LANGUAGES, PACKS


def main(argv: Sequence[str]) -> int:
    """`argv` begins with the command's name."""
    options = _parser().parse_args(argv)
    translator = Translator(language=options.language, pack=options.pack)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # A Windows pipe lacks ♥ and ✓.
    try:
        options.run(options, translator)
        sys.stdout.flush()
    except ValueError as error:
        for line in cause(error, translator).splitlines():
            print(f"brandeln: {line}", file=sys.stderr)
        return 1
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="brandeln")
    commands = parser.add_subparsers(required=True)
    checking, handing, reporting = (
        commands.add_parser(run.__name__[1:], description=run.__doc__) for run in _COMMANDS
    )
    checking.add_argument("file", metavar="FILE", help="an exercise file (TOML)")
    handing.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        default="class",
        help="an exercise file, or a shipped lesson such as trump-order (default: class)",
    )
    handing.add_argument("--out", metavar="FOLDER", type=Path, default=Path(), help="default: here")
    reporting.add_argument(
        "files", metavar="FILE", type=Path, nargs="+", help="text, HTML, .eml, .mbox, CSV or XLSX"
    )
    reporting.add_argument(
        "--exercises",
        metavar="FILE",
        action="append",
        default=[],
        help="your own exercise file; one named *.toml may simply stand among the others",
    )
    reporting.add_argument("--csv", metavar="OUT", type=Path, help="also write the marks here")
    for each, run in zip((checking, handing, reporting), _COMMANDS, strict=True):
        each.add_argument("--language", choices=LANGUAGES, default=LANGUAGES[0])
        each.add_argument("--pack", choices=PACKS, default=PACKS[0])
        each.set_defaults(run=run)
    return parser


def _check(options: argparse.Namespace, translator: Translator) -> None:
    """Prove each exercise sound, or name it and the cause."""
    print(*check(_exercise_set(options.file), translator), sep="\n")


def _handouts(options: argparse.Namespace, translator: Translator) -> None:
    """Write the worksheet, answer key, rule card, pupils' notebook and exercise code."""
    exercise_set = _exercise_set(options.file)
    check(exercise_set, translator)
    for handout in (
        *downloads.for_print(exercise_set, translator),
        *downloads.for_screen(exercise_set, translator),
    ):
        _write(options.out / handout.file, handout.text.encode())
        print(options.out / handout.file)


def _report(options: argparse.Namespace, translator: Translator) -> None:
    """Find the hand-in codes in the files, mark them, and report on the class."""
    inbox = Inbox(exercise_sets=[_exercise_set(file) for file in options.exercises])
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
        _write(out, as_csv(report, translator))
    print(as_text(report, translator))
    if refused:  # The rest still count, but a script should notice.
        raise ValueError("\n".join(refused))


_COMMANDS = (_check, _handouts, _report)


def _exercise_set(file: str) -> ExerciseSet:
    if file in shipped_names() and not Path(file).is_file():
        return shipped(file)
    return open_exercise_set(Path(file))


def _write(path: Path, data: bytes) -> None:
    try:
        path.expanduser().parent.mkdir(parents=True, exist_ok=True)
        path.expanduser().write_bytes(data)
    except OSError as error:
        raise input_error("report.unwritable", file=path, cause=error.strerror) from None
