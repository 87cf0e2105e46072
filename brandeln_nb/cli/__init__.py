"""The `brandeln` command. Each subcommand is a module with `HELP`, `arguments` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from brandeln_nb import __version__
from brandeln_nb.cli import check, handouts, lab, report, site, tournament
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message
from brandeln_nb.i18n.translator import LANGUAGES

COMMANDS = {
    "check": check,
    "handouts": handouts,
    "report": report,
    "site": site,
    "tournament": tournament,
}
MORE_HELP = """\
Any other option goes to JupyterLab, for example:
  --port 9999   listen on this port
  --no-browser  only print the address to open

Other commands, each with its own --help:
  brandeln check FILE        prove the exercises in a file sound
  brandeln handouts [FILE]   write worksheet, key, rule card, notebook and code
  brandeln report FILE...    mark the hand-in codes in mails, chats, CSV or XLSX
  brandeln site [OUT]        build the course as a static web site
  brandeln tournament FOLDER rank the players that a class has written
For a folder with such a name, write ./report."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    argv = list(sys.argv[1:] if argv is None else argv)
    command = COMMANDS.get(argv[0]) if argv else None
    options, lab_arguments = _parse(argv, bool(command))
    translator = Translator(language=options.language, pack=options.pack)
    if command and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # A Windows pipe lacks ♥ and ✓.
    try:
        command.run(options, translator) if command else lab.run(lab_arguments, options.language)
        sys.stdout.flush()
    except BrokenPipeError:  # A program such as `head` has closed the pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ValueError, OSError) as error:
        for line in error_message(error, translator).splitlines():
            print(f"brandeln{' site' * (command is site)}: {line}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parse(argv: list[str], has_command: bool) -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="brandeln",
        usage="%(prog)s [FOLDER] [--language de] [JupyterLab options]",
        description=lab.HELP,
        epilog=MORE_HELP,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.set_defaults(language="en", pack="french")
    if not has_command:
        parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the first page")
        return parser.parse_known_args(argv)
    commands = parser.add_subparsers(prog="brandeln")
    for name, module in COMMANDS.items():
        module.arguments(commands.add_parser(name, description=module.HELP))
    return parser.parse_args(argv), []
