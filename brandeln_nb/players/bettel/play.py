"""Plays Bettel on whole numbers, because the players try thousands of deals for one card.

A card is a bit: four suits of seven, from low to high. Seat 0 begs, and 1 to 3 follow clockwise.
"""

from collections.abc import Callable
from typing import NamedTuple

from brandeln_nb.players.sampling.knowledge import Knowledge
from brandeln_nb.rules.board import Board
from brandeln_nb.rules.cards import Cards
from brandeln_nb.rules.seats import LEFT_OF, ROUND_FROM
from brandeln_nb.rules.view import View
from brandeln_nb.solver.packed import HAND, SUIT, bits, card_numbers

NUMBER = card_numbers(None)

# A task is what a player must do. To overtake is EARLY if the beggar is still to play, else LATE.
LEAD, DISCARD, EARLY, LATE = "lead", "discard", "early", "late"

# A chooser picks a card. It is given the task, the seat, its legal cards, its hand, and the public
# facts `live`, `possible`, `shown` and `first`. It gets no other hand, so it cannot cheat.
Chooser = Callable[[str, int, int, int, int, int, int, int], int]


class PublicFacts(NamedTuple):
    """Holds what every seat knows. The defaults describe the position before the first lead."""

    seat: int = 0  # The seat to play.
    laid: int = 0  # How many cards are on the table.
    best: int = 0  # The card that is winning the trick.
    winner: int = 0  # The seat that played that card.
    live: int = HAND  # The cards not yet played.
    possible: int = HAND  # The cards that the beggar's plays do not rule out.
    shown: int = 0  # The cards that the beggar has played.
    first: int = 0  # The bit of the beggar's first card.


def public_facts(board: Board) -> PublicFacts:
    assert board.declarer
    assert board.to_move
    seats, plays = ROUND_FROM[board.declarer], board.plays
    onlooker = Knowledge(View(LEFT_OF[board.declarer], Cards(), board))
    shown = [card for seat, card in plays if seat is board.declarer]
    best = winner = 0
    if board.trick:
        seat, card = board.winning_play
        best, winner = NUMBER[card], seats.index(seat)
    cards = map(bits, (onlooker.unseen, onlooker.possible[board.declarer], shown, shown[:1]))
    return PublicFacts(seats.index(board.to_move), len(board.trick), best, winner, *cards)


def is_made(hands: list[int], facts: PublicFacts, choose: Chooser, card: int | None = None) -> bool:
    """Tells whether the beggar takes no further trick. `card` is played first, if given."""
    seat, laid, best, winner, live, possible, shown, first = facts
    hands = hands.copy()
    while live:
        hand = hands[seat]
        task, legal = task_and_legal_cards(hand, seat, laid, best)
        if card is None and task and legal & legal - 1:
            card = choose(task, seat, legal, hand, live, possible, shown, first)
        elif card is None:
            card = legal.bit_length() - 1
        bit = 1 << card
        hands[seat] = hand ^ bit
        live ^= bit
        if not seat:
            shown, first = shown | bit, first or bit
            if task == DISCARD:
                possible &= ~SUIT[best]
            elif not task:
                possible &= ~(SUIT[best] >> best << best)
        if task and task != DISCARD:
            best, winner = card, seat
        if laid < 3:
            seat, laid, card = seat + 1 & 3, laid + 1, None
        elif winner:
            seat, laid, card = winner, 0, None
        else:
            return False
    return True


def task_and_legal_cards(hand: int, seat: int, laid: int, best: int) -> tuple[str, int]:
    """Returns a seat's task and legal cards. The task is "" if it follows but cannot overtake."""
    if not laid:
        return LEAD, hand
    following = hand & SUIT[best]
    if higher := following >> best << best:
        return EARLY if seat > laid else LATE, higher
    return ("", following) if following else (DISCARD, hand)
