"""Chooses a card in Bettel, and rates hands for begging. `training.py` makes the weights.

A card's score is the sum of a few weights, each named after something that its player can see in
the card's suit. Weights are whole numbers, so that every machine chooses the same card.
"""

import json
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from math import exp
from pathlib import Path

from brandeln_nb.players.bettel.play import NUMBER, PublicFacts, public_facts, task_and_legal_cards
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.view import View
from brandeln_nb.solver.packed import bits

WEIGHTS = Path(__file__).with_name("weights.json")
UNIT = 10  # A weight is in tenths of a log-odds.
_HALVING_GAP = 15  # A card that scores this much less than the best is half as likely to be played.
_LEAST_LIKELIHOOD = 0.2
_SUIT_STARTS = (0, 7, 14, 21)
_CARDS = {number: card for card, number in NUMBER.items()}

# A suit view is one suit as a seat sees it. It holds the task and the seat; then seven bits each
# for the legal cards, the seat's own cards, the unplayed cards, those that the beggar may hold and
# those that the beggar has played; and whether the beggar began with this suit.
SuitView = tuple[str, int, int, int, int, int, int, bool]


@cache
def weights() -> dict[str, int]:
    learned: dict[str, int] = json.loads(WEIGHTS.read_text("utf-8"))
    return learned


def card(view: View) -> Card:
    """Returns the legal card with the best score."""
    facts, hand = public_facts(view.board), bits(view.hand)
    task, legal = task_and_legal_cards(hand, facts.seat, facts.laid, facts.best)
    if not task:
        return _CARDS[legal.bit_length() - 1]
    return _CARDS[choose(task, facts.seat, legal, hand, *facts[4:])]


def likelihood(facts: PublicFacts, hand: int, played: int) -> float:
    """Rates how likely this hand was to play this card. It is 1 if no card scores more."""
    task, legal = task_and_legal_cards(hand, facts.seat, facts.laid, facts.best)
    if not legal & legal - 1:
        return 1
    if not task:
        return 1 if played == legal.bit_length() - 1 else _LEAST_LIKELIHOOD
    best, own = (
        max(
            _best_card(suit)[0] for _, suit in suit_views(task, facts.seat, cards, hand, *facts[4:])
        )
        for cards in (legal, 1 << played)
    )
    return max(_HALVING_GAP / (_HALVING_GAP + best - own), _LEAST_LIKELIHOOD)


def choose(
    task: str, seat: int, legal: int, hand: int, live: int, possible: int, shown: int, first: int
) -> int:
    top, chosen = -9999, 0
    for start, suit in suit_views(task, seat, legal, hand, live, possible, shown, first):
        score, rank = _best_card(suit)
        if score > top:
            top, chosen = score, start + rank
    return chosen


def suit_views(
    task: str, seat: int, legal: int, hand: int, live: int, possible: int, shown: int, first: int
) -> Iterator[tuple[int, SuitView]]:
    """Yields the first bit and the view of each suit that has a legal card."""
    if not seat:
        possible = shown = first = 0  # These tell the beggar nothing.
    possible &= live ^ hand
    for n in _SUIT_STARTS:
        if cards := legal >> n & 127:
            mine, alive, began = hand >> n & 127, live >> n & 127, first >> n & 127 > 0
            yield n, (task, seat, cards, mine, alive, possible >> n & 127, shown >> n & 127, began)


def features(suit: SuitView) -> Iterator[tuple[int, list[str]]]:
    """Yields each legal rank with the names of its weights. A change here needs new training."""
    task, seat, legal, mine, live, possible, shown, began = suit
    out, who = live ^ mine, f"{'catch' if seat else 'beg'} {task}"
    lowest_shown = (shown & -shown or 128).bit_length() - 1
    for rank in range(7):
        if not legal >> rank & 1:
            continue
        # From high to low: this card is X, the seat's others are x, and the unseen ones are dots.
        places = [n for n in range(6, -1, -1) if live >> n & 1]
        layout = "".join("X" if n == rank else "x" if mine >> n & 1 else "." for n in places)
        above, below = (out >> rank).bit_count(), (out & (1 << rank) - 1).bit_count()
        traps = (possible >> rank).bit_count()  # Higher cards that the beggar may hold.
        names = [f"{who} {layout}", f"{who} seat {seat} {above} {below} {min(traps, 2)}"]
        if seat:
            # A beggar gets rid of high cards first, so what is left is likely to be lower.
            likely = ((possible & (1 << lowest_shown) - 1) >> rank).bit_count()
            played = f"{shown.bit_count()} {began:d} {min(likely, 3)} {min(traps, 3)}"
            names += [
                f"{who} shown {played}",
                f"{who} rank {rank} {lowest_shown} {above + below} {min(traps, 1)}",
            ]
        yield rank, names


@lru_cache(maxsize=4096)
def _best_card(suit: SuitView) -> tuple[int, int]:
    """Returns the best score in a suit, and the rank that has it."""
    weight = weights().get
    return max((sum(weight(name, 0) for name in names), rank) for rank, names in features(suit))


def chance(hand: int) -> float:
    """Estimates how often a hand of seven makes Bettel."""
    learned = weights()
    score = sum(learned.get(name, 0) for name in hand_features(hand, learned))
    return round(1 / (1 + exp(-score / UNIT)), 3)  # Unrounded, it differs between machines.


_KEEP, _OPEN = ([f"hand {use} {held:07b}" for held in range(128)] for use in ("keep", "open"))


def hand_features(hand: int, learned: Mapping[str, float]) -> list[str]:
    """Names a weight for each suit's holding, and one for the suit that is best to lead."""
    holdings = [hand >> start & 127 for start in _SUIT_STARTS]
    opened = max([_OPEN[held] for held in holdings], key=lambda name: learned.get(name, 0))
    return [_KEEP[held] for held in holdings] + [opened]
