"""Why a move is not allowed, as data that every part of the product says in the same words."""

from collections.abc import Sequence
from typing import NamedTuple

from brandeln_nb.i18n import Translator
from brandeln_nb.rules.auction import BETTEL, HOLDABLE, Bid, Call
from brandeln_nb.rules.board import AUCTION, PLAY, TRUMPS, Board, Move
from brandeln_nb.rules.cards import Card, Suit, arranged
from brandeln_nb.rules.tricks import winning_card


class Reason(NamedTuple):
    """A message of the catalogue, and the facts that fill it."""

    key: str
    facts: dict[str, object]

    def sentence(self, translator: Translator) -> str:
        return translator.say(self.key, **self.facts)


class IllegalMove(ValueError):
    """A move that can be read, but that the rules forbid. The message names the rule."""


def refusal(board: Board, hand: Sequence[Card], move: Move) -> Reason:
    """For a move that is not among `board.legal_moves(hand)`."""
    legal = board.legal_moves(arranged(hand, board.trump))
    facts: dict[str, object] = {
        "who": board.to_move,
        "move": move,
        "legal": legal,
        "bid": board.bid,
        "bidder": board.declarer,
        "trump": board.trump,
    }
    if board.phase is AUCTION:
        rule = _call_rule(board, move)
    elif board.phase is TRUMPS:
        rule = "not_a_suit"
    elif board.phase is not PLAY:
        rule = "over"
    elif not isinstance(move, Card):
        rule = "no_trumps" if board.bid is BETTEL and isinstance(move, Suit) else "not_a_card"
    elif move not in hand:
        rule = "not_held"
    else:
        facts |= {"led": board.trick[0].suit, "winning": winning_card(board.trick, board.trump)}
        rule = _card_rule(board, hand, move)
    return Reason(f"refusal.{rule}", facts)


def _call_rule(board: Board, move: Move) -> str:
    if isinstance(move, Bid):
        return "too_low"
    if not isinstance(move, Call):
        return "not_a_call"
    if not board.bid:
        return "nothing_to_hold"
    return "hold_later" if board.bid in HOLDABLE else "not_holdable"


def _card_rule(board: Board, hand: Sequence[Card], card: Card) -> str:
    rule, allowed = board.duty(hand)
    right_suit = card.suit is allowed[0].suit
    if rule == "overtake" and right_suit:
        return "overtake_bettel" if board.bid is BETTEL else "overtake"
    if rule == "overtake":
        return "follow_and_overtake"
    return rule
