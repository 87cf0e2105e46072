"""A position in words, for a terminal and for a picture's description."""

from collections.abc import Mapping

from brandeln_nb.rules.board import AUCTION, OVER, TRUMPS, Board
from brandeln_nb.rules.cards import Cards, arranged
from brandeln_nb.rules.seats import Seat
from brandeln_nb.words import Voice


def headline(board: Board, voice: Voice) -> str:
    facts = board._asdict()
    if board.phase is AUCTION:
        return voice.say("position.bidding" if board.bid else "position.opening", **facts)
    if board.phase is TRUMPS:
        return voice.say("position.naming", **facts)
    if not board.bid:
        return voice.say("position.thrown_in")
    contract = voice.say("position.contract" if board.trump else "position.bettel", **facts)
    state = "playing" if board.phase is not OVER else "made" if board.made else "failed"
    return f"{contract} {voice.say(f'position.{state}', **facts)}"


def describe(
    board: Board, hands: Mapping[Seat, Cards], voice: Voice | None = None, titled: bool = True
) -> str:
    voice = voice or Voice()
    rows = [
        (voice.say("position.seat", who=s), arranged(hand, board.trump))
        for s, hand in hands.items()
    ]
    rows.append((voice.say("position.trick"), board.trick))
    lines = [f"{name}: {' '.join(map(voice.card, cards))}" for name, cards in rows if cards]
    if payouts := board.payouts:
        lines.append(", ".join(f"{voice.word('seat', s)} {n:+}" for s, n in payouts.items()))
    return "\n".join([headline(board, voice), *lines] if titled else lines)
