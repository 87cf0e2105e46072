"""The sentence for each step. It reads only the board, so it cannot give a hand away."""

from collections.abc import Iterator

from brandeln_nb.i18n import Translator
from brandeln_nb.rules.auction import BETTEL, MORD, STAKE, Bid
from brandeln_nb.rules.board import AUCTION, PLAY, Board
from brandeln_nb.rules.cards import STRENGTH, Card, Cards, Suit
from brandeln_nb.rules.deal import Draw, packets
from brandeln_nb.rules.payout import settled
from brandeln_nb.rules.tricks import beats, must_overtake, winning_card
from brandeln_nb.rules.view import View
from brandeln_nb.screens.table.timeline import Step

Lines = Iterator[tuple[str, dict[str, object]]]


def story(step: Step, draw: Draw | None, hide: frozenset[str], translator: Translator) -> str:
    board = step.game.board
    known = board._asdict() | {"who": board.to_move}
    lines = _dealing(step, draw) if step.dealing else _playing(step.kind, board, hide)
    return " ".join(translator.say(f"story.{key}", **known | facts) for key, facts in lines)


def prompt(view: View, hide: frozenset[str], translator: Translator) -> str:
    board, facts = view.board, {}
    key: str = "hold" if "hold" in view.legal_moves else view.phase
    if view.phase is PLAY and "aids" not in hide:
        key = board.duty(view.hand)[0]
    if view.trick:
        facts = {"led": view.trick[0].suit, "winning": winning_card(view.trick, view.trump)}
    turn = translator.say("prompt.turn", who=view.seat)
    return f"{turn} {translator.phrase(f'prompt.{key}', **facts)}"


def _dealing(step: Step, draw: Draw | None) -> Lines:
    if step.kind == "packet":
        dealt = packets(step.game.dealer)[: step.number]
        who, size = dealt[-1]
        held = sum(n for seat, n in dealt if seat is who)
        keys = {1: "first_packet", 5: "round_packet", 9: "round_packet", 12: "last_packet"}
        yield keys.get(step.number, "packet"), {"who": who, "size": size, "held": held}
    elif step.kind == "draw" and draw:
        yield "draw" if step.number == 1 else "redraw", {}
        if step.number < len(draw.rounds):
            yield "draw_tie", {}
    else:
        yield step.kind, {}


def _playing(kind: str, board: Board, hide: frozenset[str]) -> Lines:
    if kind == "start":
        yield "auction" if board.phase is AUCTION else "ending", {"n": board.tricks_left}
    elif kind == "pay":
        stake = STAKE[board.bid] if board.bid else 0
        key = "thrown_in" if not board.bid else "made" if board.made else "failed"
        yield key, {"stake": stake, "total": 3 * stake}
    elif kind == "won":
        yield from _won(board)
        if "stakes" not in hide and _just_settled(board):
            yield "settled_made" if board.made else "settled_failed", {}
    else:
        yield from _move(board, hide)


def _move(board: Board, hide: frozenset[str]) -> Lines:
    who, move = board.history[-1]
    if isinstance(move, Card):
        before = Cards((board.trick or board.tricks[-1].cards)[:-1])
        winning = winning_card(before or [move], board.trump)
        facts: dict[str, object] = {"who": who, "card": move, "winning": winning}
        key = _card(board, before, move)
        key = "discard" if key == "discard_no_trumps" and "trumps" in hide else key
        yield key, facts | {"led": (before or [move])[0].suit}
    elif isinstance(move, Suit):
        yield "trumps", {"who": who}
    else:
        yield "bid" if isinstance(move, Bid) else move, {"who": who}
        if board.phase is not AUCTION and board.bid:
            yield "mord" if board.bid is MORD else "declarer", {}
            if board.bid is BETTEL:
                yield "no_trumps", {}


def _card(board: Board, before: Cards, card: Card) -> str:
    if not before:
        return "lead_trump" if card.suit is board.trump else "lead"
    led, winning = before[0].suit, winning_card(before, board.trump)
    wins = beats(card, winning, board.trump)
    if card.suit is led:
        if must_overtake(board.bid, board.rules):
            return "overtake" if wins else "cannot_overtake"
        return "follow_higher" if wins else "follow"
    if card.suit is board.trump:
        if not board.rules.must_trump:
            return "may_trump"
        return "must_trump" if wins else "must_undertrump"
    shows_no_trumps = board.rules.must_trump and board.trump not in (None, led)
    return "discard_no_trumps" if shows_no_trumps else "discard"


def _won(board: Board) -> Lines:
    trick = board.tricks[-1]
    card = winning_card(trick.cards, board.trump)
    trumps = [each for each in trick.cards if each.suit is board.trump]
    key = "won_by_trump" if trumps else "won_by_suit"
    if len(trumps) == 1 and trick.cards[0] != card:
        key = "won_by_only_trump"
    yield key, {"who": trick.winner, "card": card}
    if trumps and (usual := max(trumps, key=STRENGTH[None].__getitem__)) != card:
        yield "promoted", {"card": card, "other": usual}


def _just_settled(board: Board) -> bool:
    if not board.bid or board.made is None or not board.tricks_left:
        return False
    taken_before = board.taken - (board.tricks[-1].winner is board.declarer)
    return settled(board.bid, taken_before, board.tricks_left + 1) is None
