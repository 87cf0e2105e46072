"""Shuffling, the draw for seats, and dealing in packets."""

import secrets
import unicodedata
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from itertools import count
from numbers import Integral
from typing import Any, NamedTuple

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.i18n.spellings import LONGEST
from brandeln_nb.rules.cards import PACK, STRENGTH, Card, Cards, read_cards
from brandeln_nb.rules.seats import LEFT_OF, ROUND_FROM, SEATS, Seat, by_seat

PACKETS = (2, 3, 2)
HAND_SIZE = sum(PACKETS)


def read_seed(seed: object) -> str:
    if seed is None:
        return secrets.token_hex(8)
    if isinstance(seed, bool) or not isinstance(seed, str | Integral):
        raise input_error("fault.seed", typed=seed)
    if len(str(seed)) > LONGEST:
        raise input_error("fault.too_long", what="seed", longest=LONGEST)
    return unicodedata.normalize("NFC", str(seed).strip()).casefold()


def shuffled(seed: str) -> list[Card]:
    """Teachers print seeds on worksheets, so this order must never change."""
    prefix = f"{seed}:"
    return sorted(PACK, key=lambda card: sha256((prefix + card).encode()).digest())


def packets(dealer: Seat) -> list[tuple[Seat, int]]:
    """Who gets how many cards, in dealing order."""
    return [(seat, size) for size in PACKETS for seat in ROUND_FROM[LEFT_OF[dealer]]]


def deal(seed: str, dealer: Seat) -> dict[Seat, Cards]:
    pack = shuffled(seed)
    return {seat: Cards([pack[i] for i in places]) for seat, places in _places(dealer).items()}


def deal_around(given: Mapping[Seat, Cards], seed: str, dealer: Seat) -> dict[Seat, Cards]:
    """Given cards take a seat's first places, and the seed's order fills the rest. Never change it.

    That order is as random without the given cards as with them, so the others fall evenly.
    """
    for seat, hand in given.items():
        if len(hand) > HAND_SIZE:
            raise input_error("given.too_many", who=seat, n=len(hand))
    pack = shuffled(seed)
    rest = [card for card in pack if not any(card in hand for hand in given.values())]
    free = sorted((i, s) for s, places in _places(dealer).items() for i in places[len(given[s]) :])
    hands = {seat: list(hand) for seat, hand in given.items()}
    for (_, seat), card in zip(free, rest, strict=True):
        hands[seat].append(card)
    return {seat: Cards(sorted(hand, key=pack.index)) for seat, hand in hands.items()}


@cache
def _places(dealer: Seat) -> dict[Seat, list[int]]:
    """Where in the pack each seat's cards lie."""
    takers = [seat for seat, size in packets(dealer) for _ in range(size)]
    return {seat: [i for i, taker in enumerate(takers) if taker is seat] for seat in SEATS}


def read_hands(typed: Mapping[str, object]) -> dict[Seat, Cards]:
    """Four hands that share no card."""
    given = by_seat(typed, "hands")
    hands: dict[Seat, Cards] = {}
    holders: dict[Card, Seat] = {}
    for seat in SEATS:
        if seat not in given:
            raise input_error("fault.no_hand", who=seat)
        try:
            hands[seat] = read_cards(given[seat])
        except ValueError as error:
            raise input_error("fault.in_hand", who=seat, causes=[error]) from None
        for card in hands[seat]:
            if card in holders:
                key = "fault.twice_in_hand" if holders[card] is seat else "fault.in_two_hands"
                raise input_error(key, card=card, who=seat, other=holders[card])
            holders[card] = seat
    return hands


def read_some_hands(typed: Mapping[Any, object]) -> dict[Seat, Cards]:
    """A seat that is left out, or has an empty text, holds nothing."""
    given = {seat: hand for seat, hand in by_seat(typed, "hands").items() if hand != ""}
    return read_hands({seat: given.get(seat, ()) for seat in SEATS})


class Draw(NamedTuple):
    """Players are numbered 0 to 3 until they have seats. Player 0, the learner, is South."""

    rounds: tuple[dict[int, Card], ...]
    seats: dict[int, Seat]
    dealer: Seat


def draw(seed: str) -> Draw:
    """Ties draw again. The lowest deals, and the others sit clockwise in rising order."""
    pack = (card for n in count() for card in shuffled(f"{seed}:draw {n}"))
    ranks: dict[int, list[int]] = {player: [] for player in range(4)}
    rounds = []
    while tied := [p for p in ranks if list(ranks.values()).count(ranks[p]) > 1]:
        rounds.append({player: next(pack) for player in tied})
        for player, card in rounds[-1].items():
            ranks[player].append(STRENGTH[None][card])
    rising = sorted(ranks, key=ranks.__getitem__)
    dealer = ROUND_FROM[Seat.SOUTH][-rising.index(0)]
    return Draw(tuple(rounds), dict(zip(rising, ROUND_FROM[dealer], strict=True)), dealer)
