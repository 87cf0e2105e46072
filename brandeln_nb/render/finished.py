"""The picture of a deal that is over: its auction, and a row of hand and tricks for each seat."""

import re
from collections.abc import Mapping

from brandeln_nb.i18n import Translator
from brandeln_nb.render import canvas
from brandeln_nb.rules.board import Board
from brandeln_nb.rules.cards import Cards, arranged
from brandeln_nb.rules.describe import describe, headline
from brandeln_nb.rules.seats import LEFT_OF, ROUND_FROM, SEATS, Seat

_LINE = 26  # The height of a line of text, with room for the larger font on a phone.
_ROW = 84
_SCALE = 0.48
_GOLD = "#ffd75e"


def deal(board: Board, hands: Mapping[Seat, Cards], translator: Translator, titled: bool) -> str:
    """Shows every card played. If the deal was thrown in, a seat not in `hands` shows backs."""
    dealt = {seat: arranged(hand) for seat, hand in hands.items()}
    for seat in SEATS if board.tricks else ():
        played = [card for player, card in board.plays if player is seat]
        dealt[seat] = arranged(played, board.trump if titled else None)
    title = re.split(r"(?<=[.:]) ", headline(board, translator), maxsplit=1) if titled else []
    shapes, y = [], 6
    for words in title:
        y += _LINE
        shapes.append(canvas.text(words, 360, y))
    if board.calls:
        auction, y = _auction(board, y + 12, translator)
        shapes += auction
    y += 12
    shapes += [_divider(y), canvas.text(translator.say("still.hands"), 208, y + _LINE)]
    shapes += [canvas.text(str(n + 1), _trick_x(n), y + _LINE) for n in range(len(board.tricks))]
    y += _LINE + 4
    for seat in SEATS:
        shapes += _seat_row(board, seat, dealt.get(seat), y + _ROW // 2, translator)
        y += _ROW
    if board.tricks:
        y += _LINE
        shapes.append(canvas.text(translator.say("still.key"), 360, y - 4))
    words = "\n".join([describe(board, dealt, translator, titled), *_in_words(board, translator)])
    return canvas.image(720, y + 12, shapes, words, translator, felt=True)


def _auction(board: Board, top: int, translator: Translator) -> tuple[list[str], int]:
    """Draws the calls in four columns, forehand first. Also returns the y of the last line."""
    columns = ROUND_FROM[LEFT_OF[board.dealer]]
    y, last = top + _LINE, len(columns)
    shapes = [_divider(top), canvas.text(translator.say("still.auction"), 62, y)]
    for n, seat in enumerate(columns):
        shapes.append(canvas.text(translator.seat(seat), 208 + 140 * n, y))
    for seat, call in board.calls:
        y += _LINE * (columns.index(seat) <= last)
        last = columns.index(seat)
        shapes.append(canvas.text(translator.move(call), 208 + 140 * last, y))
    return shapes, y


def _seat_row(
    board: Board, seat: Seat, hand: Cards | None, y: int, translator: Translator
) -> list[str]:
    shapes = [
        canvas.text(translator.seat(seat), 62, y - 6),
        canvas.text(translator.format_field((board.payouts or {})[seat], "signed"), 62, y + 20),
        canvas.cards(hand or [None] * board.cards_held(seat), 208, y, _SCALE, translator.pack, 20),
    ]
    for n, trick in enumerate(board.tricks):
        x, card = _trick_x(n), trick.cards[ROUND_FROM[trick.leader].index(seat)]
        if seat is trick.winner:
            shapes.append(
                f'<rect x="{x - 28}" y="{y - 38}" width="56" height="76" rx="7" fill="{_GOLD}"/>'
            )
        shapes.append(canvas.cards([card], x, y, _SCALE, translator.pack))
        if seat is trick.leader:
            shapes.append(f'<circle cx="{x + 19}" cy="{y - 30}" r="7" fill="#000" stroke="#fff"/>')
    return shapes


def _in_words(board: Board, translator: Translator) -> list[str]:
    def by_seat(moves: list[tuple[Seat, str]]) -> str:
        return ", ".join(f"{translator.word('seat', s)} {translator.move(m)}" for s, m in moves)

    lines = [f"{translator.say('still.auction')}: {by_seat([*board.calls])}"] if board.calls else []
    for n, trick in enumerate(board.tricks):
        cards = by_seat([*board.plays[4 * n : 4 * n + 4]])
        lines.append(translator.say("still.trick", n=n + 1, cards=cards, who=trick.winner))
    return lines


def _trick_x(trick: int) -> int:
    return 340 + 57 * trick


def _divider(y: int) -> str:
    return f'<path d="M12 {y}H708" stroke="#fff" opacity=".4"/>'
