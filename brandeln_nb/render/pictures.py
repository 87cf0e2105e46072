"""Still pictures of cards, tricks and games, for notebooks and for print."""

import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape, unescape
from itertools import zip_longest

from brandeln_nb.i18n import Translator
from brandeln_nb.render import art
from brandeln_nb.rules.board import Board
from brandeln_nb.rules.cards import Card, Cards, arranged
from brandeln_nb.rules.describe import describe, headline
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import ROUND_FROM, SEATS, Seat
from brandeln_nb.rules.tricks import Trick
from brandeln_nb.rules.view import View

FELT = "#1d6044"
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


def picture(thing: object) -> str:
    if isinstance(thing, Game):
        return position(thing.board, thing.hands)
    if isinstance(thing, View):
        return position(thing.board, {thing.seat: thing.hand})
    if isinstance(thing, Trick):
        return trick(thing)
    assert isinstance(thing, Card | Cards)
    return row([thing] if isinstance(thing, Card) else thing)


def row(
    cards: Sequence[Card], captions: Sequence[str] = (), translator: Translator = _ENGLISH
) -> str:
    """Cards side by side, with a word under each if given."""
    step = 78 if captions or len(cards) <= 7 else 26
    shapes = [_card(card, 39 + step * i, 53, 0.72, translator) for i, card in enumerate(cards)]
    shapes += [_text(text, 39 + step * i, 122) for i, text in enumerate(captions)]
    width, height = 78 + step * max(len(cards) - 1, 0), 132 if captions else 106
    pairs = zip_longest(captions[: len(cards)], map(translator.card_name, cards))
    names = [f"{caption}: {name}" if caption else name for caption, name in pairs]
    return _image(width, height, shapes, ", ".join(names), translator, felt=bool(captions))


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
    sentences = re.split(r"(?<=\.) ", headline(board, translator), maxsplit=1) if titled else []
    shapes = [_text(sentence, 360, 438 + 25 * n) for n, sentence in enumerate(sentences)]
    payouts = board.payouts
    for seat, (x, y) in _HAND_AT.items():
        backs: list[Card | None] = [None] * board.cards_held(seat)
        cards = arranged(hands[seat], board.trump) if seat in hands else backs
        middle = (len(cards) - 1) / 2
        shapes += [
            _card(card, x + (i - middle) * 25, y, 0.6, translator) for i, card in enumerate(cards)
        ]
        name = translator.say("position.seat", who=seat)
        shapes.append(_text(f"{name} {payouts[seat]:+}" if payouts else name, x, y + 62))
    for seat, card in board.plays[len(board.tricks) * 4 :]:
        shapes.append(_card(card, *_TRICK_AT[seat], 0.6, translator))
    return _image(
        720, 474, shapes, describe(board, hands, translator, titled), translator, felt=True
    )


def _card(card: Card | None, x: float, y: float, scale: float, translator: Translator) -> str:
    left, top = x - art.WIDTH * scale / 2, y - art.HEIGHT * scale / 2
    shape = art.face(card, translator.pack) if card else art.back()
    return f'<g transform="translate({left:g} {top:g}) scale({scale})">{shape}</g>'


def _text(text: str, x: float, y: float) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="middle" fill="#fff">{escape(text)}</text>'


def _image(
    width: int, height: int, shapes: list[str], description: str, translator: Translator, felt: bool
) -> str:
    """An <img>, because untrusted notebooks and GitHub drop inline SVG."""
    cloth = f'<rect width="{width}" height="{height}" rx="10" fill="{FELT}"/>' if felt else ""
    # As a narrow screen shrinks the picture, its words grow, and so stay at 12 px.
    growing = "".join(
        f"@media(max-width:{width * 12 // size}px){{text{{font-size:{size + 1}px}}}}"
        for size in range(14, 26)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'font-family="sans-serif" font-size="14"><desc>{escape(description)}</desc>'
        f"<style>{growing}</style><defs>{art.defs(translator.pack)}</defs>{cloth}{''.join(shapes)}</svg>"
    )
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return (
        f'<img src="{source}" alt="{escape(description)}" width="{width}" style="max-width:100%">'
    )
