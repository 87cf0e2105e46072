from argparse import ArgumentParser, Namespace
from pathlib import Path

from brandeln_nb.cli import classroom
from brandeln_nb.i18n import Translator

HELP = "Write the worksheet, answer key, rule card, pupils' notebook and exercise code."


def arguments(parser: ArgumentParser) -> None:
    about = "an exercise file, or a shipped lesson such as trump-order (default: class)"
    parser.add_argument("file", metavar="FILE", nargs="?", default="class", help=about)
    parser.add_argument("--out", metavar="FOLDER", type=Path, default=Path(), help="default: here")
    classroom.add_language_and_pack(parser)


def run(options: Namespace, translator: Translator) -> None:
    from brandeln_nb.classroom.check import check
    from brandeln_nb.classroom.handouts.downloads import for_print, for_screen

    exercise_set = classroom.exercise_set(options.file)
    check(exercise_set, translator)
    for handout in for_print(exercise_set, translator) + for_screen(exercise_set, translator):
        classroom.write(options.out / handout.file, handout.text.encode())
        print(options.out / handout.file)
