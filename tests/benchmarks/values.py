"""Among `club` players: what they bid, whether the coach's values come true, and its speed.

    python -m tests.benchmarks.values         # everything
    python -m tests.benchmarks.values passes  # some parts

Times are CPU time, so that other work on the machine counts for little.
"""

import argparse
import itertools
import math
import statistics
import time
from collections import defaultdict
from functools import cache

from brandeln_nb import Game, advise, player
from brandeln_nb.coach.hints import hint
from brandeln_nb.coach.ideas.fitting import is_choice
from brandeln_nb.players.bettel import policy
from brandeln_nb.rules.auction import BIDS
from brandeln_nb.rules.ruleset import RULE_SETS
from brandeln_nb.solver.packed import bits

SEED = "values"  # Tune on other deals, or these will flatter the change.
HARD = "BG1-1GRHA-0GJG3-K9F7V-3RW15-C1A2"
LEAST_CHANCE = 0.4
club = cache(player("club").choose)  # The parts play the same deals.


def dealt(n, part=SEED):
    """Dealers and rule sets take turns."""
    return Game.deal(f"{part}/{n}", "NESW"[n % 4], list(RULE_SETS)[n // 4 % 2])


def played(game, until=None):
    """By four clubs, to the end or to a seat's turn. Once it is settled, any card will do."""
    while game.to_move and game.to_move != until:
        thinks = game.phase != "play" or game.board.made is None
        game = game.play(club(game.view(game.to_move)) if thinks else game.legal_moves[0])
    return game


def compare(name, deals):
    """Each deal has pairs of a value and the tokens earned. Its pairs are not independent."""
    pairs = [pair for deal in deals for pair in deal]
    said, earned = map(statistics.fmean, zip(*pairs, strict=True))
    spreads = [sum(value - tokens - (said - earned) for value, tokens in deal) for deal in deals]
    margin = 1.96 * math.hypot(*spreads) / len(pairs)
    print(
        f"{name}: {len(pairs):,} in {len(deals):,} deals, valued at {said:+.2f},"
        f" earned {earned:+.2f}, difference {said - earned:+.2f} ± {margin:.2f}"
    )


def passes(count=2000):
    """Four clubs play. A pass at a seat's first turn counts if the coach would advise it."""
    deals, numbers = [], itertools.count()
    while missing := count - sum(map(len, deals)):
        end = played(dealt(next(numbers), f"{SEED}/passes"))
        turns = [end.at(n) for n, move in enumerate(end.moves[:4]) if move == "pass"]
        advice = {game.to_move: advise(game.view(game.to_move)) for game in turns}
        pairs = [(a.worth["pass"], end.payouts[s]) for s, a in advice.items() if a.move == "pass"]
        if pairs:
            deals.append(pairs[:missing])
    compare("Passes", deals)


def first_calls(name, worth_asking):
    """Yields the call advised at South's first turn with its value, and the game after it."""
    for n in itertools.count():
        game = dealt(n, f"{SEED}/{name}")
        if worth_asking(game.view("S").hand):
            game = played(game, until="S")
            if game.phase == "auction":  # Otherwise a Mord came first.
                call, _, worth = advise(game.view("S"))
                yield call, worth[call], game.play(call)


def earnings(calls, count):
    """South is a `club` after its call."""
    return [[(value, played(game).payouts["S"])] for value, game in itertools.islice(calls, count)]


def bettels(count=2000):
    """To save time, the coach is asked only about hands that have some chance."""
    calls = first_calls("bettels", lambda hand: policy.chance(bits(hand)) >= LEAST_CHANCE)
    deals = earnings(((value, game) for call, value, game in calls if call == "bettel"), count)
    deals.sort(key=lambda deal: deal[0][0])
    compare("Bettels, the less hopeful half", deals[: count // 2])
    compare("Bettels, the more hopeful half", deals[count // 2 :])


def bids(count=300):
    calls = first_calls("bids", lambda hand: True)
    kept = ((value, game) for call, value, game in calls if call not in ("pass", "bettel"))
    compare("Bids with trumps", earnings(kept, count))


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
    parts = {
        part.__name__: part for part in (hints, expert, contracts, passes, bettels, bids, ideas)
    }
    parser = argparse.ArgumentParser(description="Measure the coach's values among clubs.")
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(parts)}")
    parser.add_argument("--deals", type=int, help="deals, or calls to value, for each part")
    arguments = parser.parse_args()
    if set(arguments.parts) - set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    if arguments.deals is not None and arguments.deals < 2:
        parser.error("--deals must be at least 2")
    for name in arguments.parts or parts:
        parts[name](*[arguments.deals] if arguments.deals else [])


if __name__ == "__main__":
    main()
