import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from brandeln_nb.cli import classroom
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.i18n.translator import LANGUAGES
from brandeln_nb.rules.cards import PACK
from brandeln_nb.rules.ruleset import RULE_SETS, read_rules
from brandeln_nb.rules.seats import SEATS

HELP = """\
Rank the players in a folder, which meet each other on duplicate deals. Each .py file is one
player, with a function choose(view). This is no sandbox: the files run with your rights, and can
read, change or send whatever you can. Read them first."""
MOST_GAMES = 200_000  # They are all in memory at once.


def arguments(parser: ArgumentParser) -> None:
    def add(name: str, about: str, default: object, **options: Any) -> None:
        parser.add_argument(name, default=default, help=f"{about} (default: {default})", **options)

    parser.add_argument("folder", metavar="FOLDER", type=Path, help="the players' .py files")
    add("--deals", "each is played from every seat", 100, type=_between(int, 2, 50_000))
    add("--seconds", "the time for one move", 1, type=_between(float, 0.01, 3600))
    add("--seed", "the same seed gives the same deals and tables", "0")
    add("--rules", "the rule set", "pierer-1857", choices=RULE_SETS)
    cores = min(os.cpu_count() or 1, 4)
    add("--jobs", "how many players think at once", cores, type=_between(int, 1, 64))
    about = "also write a row for each player in each game"
    parser.add_argument("--csv", metavar="OUT", type=Path, help=about)
    parser.add_argument("--language", choices=LANGUAGES, default=LANGUAGES[0])


def run(options: Namespace, translator: Translator) -> None:
    from brandeln_nb.classroom.contest import contest
    from brandeln_nb.classroom.contest.entry import Entry
    from brandeln_nb.players import seating
    from brandeln_nb.players.tournament import Standings, dealt, progress_bar, seated_games
    from brandeln_nb.rules.deal import read_seed

    files, seed = contest.player_files(options.folder.expanduser()), read_seed(options.seed)
    games = options.deals * max(len(files), len(SEATS))
    if games > MOST_GAMES:
        raise input_error("contest.too_many", n=len(files), deals=options.deals, most=MOST_GAMES)
    if options.csv and options.csv.suffix.lower() == ".py":
        raise input_error("contest.overwrite", file=options.csv)

    entries = {name: Entry(path, options.seconds, seed, translator) for name, path in files.items()}
    deals = dealt(options.deals, seed, read_rules(options.rules))
    tables = seated_games(deals, seating.together(list(files), seed), translator)
    with progress_bar(games * len(PACK), "card", True, translator) as bar:
        results = contest.play(tables, entries, options.jobs, bar.update)
    standings = Standings(list(files), results, translator)
    print(standings)  # This comes first, so that a file that cannot be written loses no result.
    if options.csv:
        classroom.write(options.csv, contest.as_csv(standings.rows()))


def _between(kind: type[float], least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= (value := kind(text)) <= most:
            raise ArgumentTypeError(f"{text} is not between {least} and {most}")
        return value

    return number
