"""Among `club` players: what they bid, whether the coach's values come true, and its speed.

    python -m tests.benchmarks.values         # everything
    python -m tests.benchmarks.values calls   # some parts

Times are CPU time, so that other work on the machine counts for little.
"""

import argparse
import statistics
import time
from collections import defaultdict
from functools import cache

from brandeln_nb import Game, advise, player
from brandeln_nb.coach.hints import hint
from brandeln_nb.coach.ideas.fitting import is_choice
from brandeln_nb.players.tournament import interval
from brandeln_nb.rules.auction import BIDS
from brandeln_nb.rules.ruleset import RULE_SETS

SEED = "values"  # Tune on other deals, or these will flatter the change.
HARD = "BG1-1GRHA-0GJG3-K9F7V-3RW15-C1A2"
club = cache(player("club").choose)  # The parts play the same deals.


def dealt(n):
    """Dealers and rule sets take turns."""
    return Game.deal(f"{SEED}/{n}", "NESW"[n % 4], list(RULE_SETS)[n // 4 % 2])


def played(game, until=None):
    """By four clubs, to the end or to a seat's turn. Once it is settled, any card will do."""
    while game.to_move and game.to_move != until:
        thinks = game.phase != "play" or game.board.made is None
        game = game.play(club(game.view(game.to_move)) if thinks else game.legal_moves[0])
    return game


def calls(deals=1000):
    """South makes the call advised at its first turn, and is a `club` from there on."""
    pairs = defaultdict(list)
    for n in range(deals):
        game = played(dealt(n), until="S")
        if game.phase != "auction":  # A Mord came first.
            continue
        call, _, worth = advise(game.view("S"))
        pair = worth[call], played(game.play(call)).payouts["S"]
        for kind in ("all", call if call in ("pass", "bettel") else "with trumps"):
            pairs[str(kind)].append(pair)
    print(f"The call advised, in {deals:,} deals:")
    for kind, found in pairs.items():
        if found[1:]:
            said, earned = map(statistics.fmean, zip(*found, strict=True))
            gap, low, _ = interval([value - tokens for value, tokens in found])
            print(
                f"  {kind}: {len(found)} calls, valued at {said:+.2f}, earned {earned:+.2f},"
                f" difference {gap:+.2f} ± {gap - low:.2f}"
            )


def contracts(deals=600):
    games = [played(dealt(n)) for n in range(deals)]
    print(f"Four clubs, {deals:,} deals, {sum(not game.bid for game in games)} thrown in:")
    for bid in BIDS:
        made = [game.board.made for game in games if game.bid is bid]
        print(f"  {bid}: bid {len(made)}, made {sum(made)}")


def timed(name, think, deals):
    """At each of South's choices, and at a position known to be hard."""

    def cost(game):
        view, start, clock = game.view(game.to_move), time.process_time(), time.perf_counter()
        think(view)
        return time.process_time() - start, time.perf_counter() - clock, game.code

    ends = (played(dealt(n)) for n in range(deals))
    games = (end.at(n) for end in ends for n in range(len(end.moves)))
    costs = [cost(game) for game in games if game.to_move == "S" and game.legal_moves[1:]]
    seconds, waits, _ = zip(*costs, strict=True)
    print(
        f"{len(costs):,} {name} in {deals} deals: median {statistics.median(seconds):.2f} s,"
        f" {statistics.fmean(each <= 1 for each in seconds):.1%} within 1 s,"
        f" longest {max(seconds):.2f} s ({max(costs)[2]}), by the clock {max(waits):.2f} s"
    )
    print(f"  {HARD}: {cost(Game.from_code(HARD))[0]:.2f} s")


def hints(deals=300):
    timed("hints", hint, deals)


def expert(deals=300):
    timed("expert moves", player("expert"), deals)


def ideas(deals=200):
    """How many of South's real choices get a hint that names an idea."""
    named = defaultdict(list)
    for end in (played(dealt(n)) for n in range(deals)):
        for view in (end.at(n).view("S") for n in range(len(end.moves))):
            if view.legal_moves and is_choice(view):
                kind = view.phase if view.phase != "play" else "cards" if view.trump else "bettel"
                found = "idea" in hint(view)[2].reason.facts
                named[kind].append(found)
                named["all"].append(found)
    for kind, each in named.items():
        print(f"{kind}: {statistics.fmean(each):.0%} of {len(each):,} hints name an idea")


def main():
    parts = {part.__name__: part for part in (hints, expert, contracts, calls, ideas)}
    parser = argparse.ArgumentParser(description="Measure the coach's values among clubs.")
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(parts)}")
    parser.add_argument("--deals", type=int, help="deals for each part")
    arguments = parser.parse_args()
    if set(arguments.parts) - set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    if arguments.deals is not None and arguments.deals < 2:
        parser.error("--deals must be at least 2")
    for name in arguments.parts or parts:
        parts[name](*[arguments.deals] if arguments.deals else [])


if __name__ == "__main__":
    main()
