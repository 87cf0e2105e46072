"""`brandeln check`, `brandeln handouts` and `brandeln report`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from brandeln_nb.classroom import documents, handouts
from brandeln_nb.classroom.check import check
from brandeln_nb.classroom.inbox import Inbox
from brandeln_nb.classroom.report import make_report
from brandeln_nb.classroom.report_text import as_csv, as_text
from brandeln_nb.teaching import sheet as sheets
from brandeln_nb.teaching.files import read_file
from brandeln_nb.words import Voice
from brandeln_nb.words.faults import cause, unusable
from brandeln_nb.words.voice import LANGUAGES, PACKS


def main(argv: Sequence[str]) -> int:
    """`argv` begins with the command's name."""
    options = _parser().parse_args(argv)
    voice = Voice(language=options.language, pack=options.pack)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # A Windows pipe lacks ♥ and ✓.
    try:
        options.run(options, voice)
        sys.stdout.flush()
    except ValueError as error:
        for line in cause(error, voice).splitlines():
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


def _check(options: argparse.Namespace, voice: Voice) -> None:
    """Prove each exercise sound, or name it and the cause."""
    print(*check(_sheet(options.file), voice), sep="\n")


def _handouts(options: argparse.Namespace, voice: Voice) -> None:
    """Write the worksheet, answer key, rule card, pupils' notebook and exercise code."""
    sheet = _sheet(options.file)
    check(sheet, voice)
    for handout in (*handouts.for_print(sheet, voice), *handouts.for_screen(sheet, voice)):
        _write(options.out / handout.file, handout.text.encode())
        print(options.out / handout.file)


def _report(options: argparse.Namespace, voice: Voice) -> None:
    """Find the hand-in codes in the files, mark them, and report on the class."""
    inbox = Inbox(sheets=[_sheet(file) for file in options.exercises])
    refused = []
    for path in options.files:
        try:
            inbox.add(str(path), read_file(path, documents.LARGEST))
        except ValueError as error:
            refused.append(cause(error, voice))
    out, read = options.csv, [*options.files, *map(Path, options.exercises)]
    if out and out.expanduser().resolve() in {path.expanduser().resolve() for path in read}:
        raise unusable("report.overwrite", file=out)
    report = make_report(inbox, voice)
    if not report.sheets:
        raise ValueError("\n".join(refused or report.notes))
    if out:
        _write(out, as_csv(report, voice))
    print(as_text(report, voice))
    if refused:  # The rest still count, but a script should notice.
        raise ValueError("\n".join(refused))


_COMMANDS = (_check, _handouts, _report)


def _sheet(file: str) -> sheets.Sheet:
    if file in sheets.shipped_names() and not Path(file).is_file():
        return sheets.shipped(file)
    return sheets.open_sheet(Path(file))


def _write(path: Path, data: bytes) -> None:
    try:
        path.expanduser().parent.mkdir(parents=True, exist_ok=True)
        path.expanduser().write_bytes(data)
    except OSError as error:
        raise unusable("report.unwritable", file=path, cause=error.strerror) from None
