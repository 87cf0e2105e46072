"""A position in words, for a terminal and for a picture's description."""

from collections.abc import Mapping

from brandeln_nb.i18n import Translator
from brandeln_nb.rules.board import AUCTION, OVER, TRUMPS, Board
from brandeln_nb.rules.cards import Cards, arranged
from brandeln_nb.rules.seats import Seat


def headline(board: Board, translator: Translator) -> str:
    facts = board._asdict()
    if board.phase is AUCTION:
        return translator.say("position.bidding" if board.bid else "position.opening", **facts)
    if board.phase is TRUMPS:
        return translator.say("position.naming", **facts)
    if not board.bid:
        return translator.say("position.thrown_in")
    contract = translator.say("position.contract" if board.trump else "position.bettel", **facts)
    state = "playing" if board.phase is not OVER else "made" if board.made else "failed"
    return f"{contract} {translator.say(f'position.{state}', **facts)}"


def describe(
    board: Board,
    hands: Mapping[Seat, Cards],
    translator: Translator | None = None,
    titled: bool = True,
) -> str:
    translator = translator or Translator()
    rows = [(translator.seat(s), arranged(hand, board.trump)) for s, hand in hands.items()]
    rows.append((translator.say("position.trick"), board.trick))
    lines = [f"{name}: {' '.join(map(translator.card, cards))}" for name, cards in rows if cards]
    if payouts := board.payouts:
        lines.append(", ".join(f"{translator.word('seat', s)} {n:+}" for s, n in payouts.items()))
    return "\n".join([headline(board, translator), *lines] if titled else lines)
