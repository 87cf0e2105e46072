"""What each rule for begging gains over always passing, on deals that no rule was fitted to.

    python -m tests.benchmarks.bettel_points club      # four `club` players play each Bettel
    python -m tests.benchmarks.bettel_points weights   # the learned weights do, much faster

South speaks first, and nobody outbids it. A hand is played once if any rule begs with it, and that
result serves every rule. A pass is not played out, but counted at its average.
"""

import argparse
import statistics

from brandeln_nb import Game, player
from brandeln_nb.coach.bettel_points import BREAK_EVEN, LIMIT, PASS_TOKENS, points
from brandeln_nb.players.bettel import policy
from brandeln_nb.players.bettel.play import PublicFacts
from brandeln_nb.players.sampling import playout
from brandeln_nb.players.tournament import interval
from brandeln_nb.rules.auction import BETTEL
from brandeln_nb.rules.cards import PLAIN_ORDER
from brandeln_nb.rules.payout import expected_tokens
from brandeln_nb.solver.packed import bits

SEED = "bettel points"  # Tune on other deals, or these will flatter the change.
RANKS_ALONE = dict(zip(PLAIN_ORDER, (9, 5, 4, 3, 2, 1, 0), strict=True))


def dangerous(hand):
    """Counts the cards below which a defender holds a card."""
    lower = ({rank + card[1] for rank in PLAIN_ORDER.split(card[0])[1]} for card in hand)
    return sum(not cards <= set(hand) for cards in lower)


RULES = {
    "the point count": lambda hand: points(hand) <= LIMIT,
    "at most one dangerous card": lambda hand: dangerous(hand) <= 1,
    "at most two dangerous cards": lambda hand: dangerous(hand) <= 2,
    "ranks alone": lambda hand: sum(RANKS_ALONE[card.rank] for card in hand) <= 14,
    "policy.chance": lambda hand: policy.chance(bits(hand)) >= BREAK_EVEN,
}


def club(game):
    game, choose = game.play("bettel pass pass pass"), player("club").choose
    while game.board.made is None:
        game = game.play(choose(game.view(game.to_move)))
    return game.board.made


def weights(game):
    return playout.bettel(PublicFacts(), game.to_move, game.hands)


def with_error(values):
    mean, low, _ = interval(values)
    return f"{mean:+.2f} ± {mean - low:.2f}"


def measure(is_made, deals):
    gains, results = {name: [] for name in RULES}, {name: [] for name in RULES}
    for n in range(deals):
        game = Game.deal(f"{SEED}/{n}", "E")
        begging = [name for name, begs in RULES.items() if begs(game.hands["S"])]
        made = bool(begging) and is_made(game)
        for name in RULES:
            gains[name].append((name in begging) * (expected_tokens(BETTEL, made) - PASS_TOKENS))
        for name in begging:
            results[name].append(made)
    print(f"{deals:,} deals, played by {is_made.__name__}. Tokens a deal over always passing:")
    for name, gain in gains.items():
        lead = [own - other for own, other in zip(gains["the point count"], gain, strict=True)]
        print(
            f"  {name}: begs {len(results[name])} times, makes"
            f" {statistics.fmean(results[name] or [0]):.0%}, gains {with_error(gain)};"
            f" the point count leads by {with_error(lead)}"
        )


def main():
    parts = {"club": (club, 12_000), "weights": (weights, 120_000)}
    parser = argparse.ArgumentParser(description="Compare rules for bidding Bettel.")
    parser.add_argument("players", choices=parts)
    parser.add_argument("--deals", type=int)
    arguments = parser.parse_args()
    if arguments.deals is not None and arguments.deals < 2:
        parser.error("--deals must be at least 2")
    is_made, deals = parts[arguments.players]
    measure(is_made, arguments.deals or deals)


if __name__ == "__main__":
    main()
