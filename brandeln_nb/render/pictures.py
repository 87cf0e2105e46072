"""Still pictures of cards, tricks and games, for notebooks and for print."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import unescape
from itertools import zip_longest

from brandeln_nb.i18n import Translator
from brandeln_nb.render import canvas, finished, study_text
from brandeln_nb.rules.board import OVER, Board
from brandeln_nb.rules.cards import Card, Cards, arranged
from brandeln_nb.rules.describe import describe, headline
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import ROUND_FROM, SEATS, Seat
from brandeln_nb.rules.tricks import Trick
from brandeln_nb.rules.view import View
from brandeln_nb.study.editing import main_line, start
from brandeln_nb.study.tree import Study

_HAND_AT = dict(zip(SEATS, [(360, 56), (600, 196), (360, 346), (120, 196)], strict=True))
_TRICK_AT = dict(zip(SEATS, [(360, 178), (426, 208), (360, 238), (294, 208)], strict=True))
_ENGLISH = Translator()


@dataclass(frozen=True)
class Still:
    """A picture that a notebook shows when it is the result of a cell."""

    html: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return unescape("; ".join(re.findall(r'alt="(.*?)"', self.html, re.DOTALL)))


def picture(thing: object, translator: Translator) -> str:
    if isinstance(thing, Study):
        # An unfinished line would hide the cards already played, so it shows the deal instead.
        main = main_line(thing)
        shown = main if main.phase is OVER else start(thing)
        return study_text.with_picture(picture(shown, translator), thing, translator)
    if isinstance(thing, Game):
        return position(thing.board, thing.hands, translator)
    if isinstance(thing, View):
        return position(thing.board, {thing.seat: thing.hand}, translator)
    if isinstance(thing, Trick):
        wins = {thing.winner: translator.say("position.wins", who=thing.winner)}
        captions = [wins.get(seat, translator.seat(seat)) for seat in ROUND_FROM[thing.leader]]
        return row(thing.cards, captions, translator)
    assert isinstance(thing, Card | Cards)
    return row([thing] if isinstance(thing, Card) else thing, translator=translator)


def row(
    cards: Sequence[Card], captions: Sequence[str] = (), translator: Translator = _ENGLISH
) -> str:
    """Draws cards side by side, with the captions under them."""
    step = 78 if captions or len(cards) <= 7 else 26
    width, height = 78 + step * max(len(cards) - 1, 0), 132 if captions else 106
    shapes = [canvas.cards(cards, width / 2, 53, 0.72, translator.pack, step)]
    shapes += [canvas.text(text, 39 + step * i, 122) for i, text in enumerate(captions)]
    pairs = zip_longest(captions[: len(cards)], map(translator.card_name, cards))
    names = [f"{caption}: {name}" if caption else name for caption, name in pairs]
    return canvas.image(width, height, shapes, ", ".join(names), translator, felt=bool(captions))


def position(
    board: Board, hands: Mapping[Seat, Cards], translator: Translator, titled: bool = True
) -> str:
    """Draws the table from above. A seat missing from `hands` shows backs."""
    if board.phase is OVER:
        return finished.deal(board, hands, translator, titled)
    sentences = re.split(r"(?<=\.) ", headline(board, translator), maxsplit=1) if titled else []
    shapes = [canvas.text(sentence, 360, 438 + 25 * n) for n, sentence in enumerate(sentences)]
    for seat, (x, y) in _HAND_AT.items():
        backs = [None] * board.cards_held(seat)
        cards = arranged(hands[seat], board.trump) if seat in hands else backs
        shapes.append(canvas.cards(cards, x, y, 0.6, translator.pack, step=25))
        shapes.append(canvas.text(translator.seat(seat), x, y + 62))
    for seat, card in board.trick_plays:
        shapes.append(canvas.cards([card], *_TRICK_AT[seat], 0.6, translator.pack))
    return canvas.image(
        720, 474, shapes, describe(board, hands, translator, titled), translator, felt=True
    )
