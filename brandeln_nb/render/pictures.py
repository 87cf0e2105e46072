"""Still pictures of cards, tricks and games, for notebooks and for print."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import unescape
from itertools import zip_longest

from brandeln_nb.i18n import Translator
from brandeln_nb.progress.pack import pack_here
from brandeln_nb.render import canvas, finished, study_text
from brandeln_nb.render.canvas import FELT as FELT
from brandeln_nb.rules.board import OVER, Board
from brandeln_nb.rules.cards import Card, Cards, arranged
from brandeln_nb.rules.describe import describe, headline
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import ROUND_FROM, SEATS, Seat
from brandeln_nb.rules.tricks import Trick
from brandeln_nb.rules.view import View
from brandeln_nb.study.editing import continuation, start
from brandeln_nb.study.tree import Study

_HAND_AT = dict(zip(SEATS, [(360, 56), (600, 196), (360, 346), (120, 196)], strict=True))
_TRICK_AT = dict(zip(SEATS, [(360, 178), (426, 208), (360, 238), (294, 208)], strict=True))
_ENGLISH = Translator()


@dataclass(frozen=True)
class Still:
    """A picture as a cell's result."""

    html: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return unescape("; ".join(re.findall(r'alt="(.*?)"', self.html, re.DOTALL)))


def picture(thing: object, translator: Translator | None = None) -> str:
    translator = translator or Translator(pack=pack_here())
    if isinstance(thing, Study):
        # An unfinished line would hide the cards already played, so it shows the deal instead.
        main = continuation(thing, start(thing))
        shown = main if main.phase is OVER else start(thing)
        return study_text.around(picture(shown, translator), thing, translator)
    if isinstance(thing, Game):
        return position(thing.board, thing.hands, translator)
    if isinstance(thing, View):
        return position(thing.board, {thing.seat: thing.hand}, translator)
    if isinstance(thing, Trick):
        return trick(thing, translator)
    assert isinstance(thing, Card | Cards)
    return row([thing] if isinstance(thing, Card) else thing, translator=translator)


def row(
    cards: Sequence[Card], captions: Sequence[str] = (), translator: Translator = _ENGLISH
) -> str:
    """Cards side by side, with a word under each if given."""
    step = 78 if captions or len(cards) <= 7 else 26
    shapes = [
        canvas.card(card, 39 + step * i, 53, 0.72, translator) for i, card in enumerate(cards)
    ]
    shapes += [canvas.text(text, 39 + step * i, 122) for i, text in enumerate(captions)]
    width, height = 78 + step * max(len(cards) - 1, 0), 132 if captions else 106
    pairs = zip_longest(captions[: len(cards)], map(translator.card_name, cards))
    names = [f"{caption}: {name}" if caption else name for caption, name in pairs]
    return canvas.image(width, height, shapes, ", ".join(names), translator, felt=bool(captions))


def trick(won: Trick, translator: Translator = _ENGLISH) -> str:
    captions = [
        translator.say("position.wins" if seat is won.winner else "position.seat", who=seat)
        for seat in ROUND_FROM[won.leader]
    ]
    return row(won.cards, captions, translator)


def position(
    board: Board,
    hands: Mapping[Seat, Cards],
    translator: Translator = _ENGLISH,
    titled: bool = True,
) -> str:
    """The table from above. A seat missing from `hands` shows backs."""
    if board.phase is OVER:
        return finished.deal(board, hands, translator, titled)
    sentences = re.split(r"(?<=\.) ", headline(board, translator), maxsplit=1) if titled else []
    shapes = [canvas.text(sentence, 360, 438 + 25 * n) for n, sentence in enumerate(sentences)]
    for seat, (x, y) in _HAND_AT.items():
        backs: list[Card | None] = [None] * board.cards_held(seat)
        cards = arranged(hands[seat], board.trump) if seat in hands else backs
        middle = (len(cards) - 1) / 2
        shapes += [
            canvas.card(card, x + (i - middle) * 25, y, 0.6, translator)
            for i, card in enumerate(cards)
        ]
        shapes.append(canvas.text(translator.say("position.seat", who=seat), x, y + 62))
    for seat, card in board.plays[len(board.tricks) * 4 :]:
        shapes.append(canvas.card(card, *_TRICK_AT[seat], 0.6, translator))
    return canvas.image(
        720, 474, shapes, describe(board, hands, translator, titled), translator, felt=True
    )
