from argparse import ArgumentParser, Namespace

from brandeln_nb.cli import classroom
from brandeln_nb.i18n import Translator

HELP = "Prove each exercise sound, or name it and the cause."


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="an exercise file (TOML)")
    classroom.add_language_and_pack(parser)


def run(options: Namespace, translator: Translator) -> None:
    from brandeln_nb.classroom.check import check

    print(*check(classroom.exercise_set(options.file), translator), sep="\n")
