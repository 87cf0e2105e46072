"""Choose the trump suit, and watch its jack and seven move."""

from collections.abc import Sequence
from html import escape

import ipywidgets

from brandeln_nb.i18n import Translator
from brandeln_nb.render import art
from brandeln_nb.render.pictures import FELT
from brandeln_nb.rules.cards import PACK, STRENGTH, SUITS, Card, Suit, arranged

STEP, ROW = 110, 152
# Each card starts where it lay before, and glides home.
GLIDE = (
    "@keyframes brandeln-glide{from{translate:var(--from)}}"
    "@media(prefers-reduced-motion:no-preference){.brandeln-glide{animation:brandeln-glide .9s}}"
)


def explorer(translator: Translator) -> ipywidgets.Widget:
    trumps = suit_buttons("explore_trumps.trumps", (None, *SUITS), None, translator)
    view = ipywidgets.HTML(_view(None, None, translator))
    trumps.observe(
        lambda turn: setattr(view, "value", _view(turn.new, turn.old, translator)), "value"
    )
    return ipywidgets.VBox([trumps, view])


def suit_buttons(
    label: str, suits: Sequence[Suit | None], chosen: Suit | None, translator: Translator
) -> ipywidgets.Widget:
    def name(suit: Suit | None) -> str:
        if not suit:
            return translator.say("explore_trumps.none")
        if translator.pack == "german":  # A button holds only text, which has no acorn.
            return translator.move(suit).capitalize()
        return f"{translator.word('pip', suit.letter)} {translator.move(suit)}"

    buttons = ipywidgets.ToggleButtons(
        options=[(name(suit), suit) for suit in suits],
        description=translator.say(label),
        style={"button_width": "auto"},
    )
    buttons.index = suits.index(chosen)  # A value of None would mean that nothing is chosen.
    return buttons


def _view(trump: Suit | None, before: Suit | None, translator: Translator) -> str:
    said = translator.say("explore_trumps.plain")
    shapes = [_text(translator.say("explore_trumps.order"), 20, 40)]
    if trump:
        jack, seven, ace = (rank + trump.letter for rank in "J7A")
        said = translator.say("explore_trumps.chosen", trump=trump, jack=jack, seven=seven, ace=ace)
        marked = translator.say("explore_trumps.marked")
        shapes.append(_text(marked, 24 + 7 * STEP, 132 + ROW * SUITS.index(trump)))
    # Drawn from low to high, so that the rising cards pass over the others.
    shapes += [
        _card(card, trump, before, translator.pack) for card in reversed(arranged(PACK, trump))
    ]
    return (
        f'<p role="status">{escape(said)}</p><style>{GLIDE}</style>'
        '<svg aria-hidden="true" viewBox="0 0 930 672" width="500" style="max-width:100%">'
        f"<defs>{art.defs(translator.pack)}</defs>"
        f'<rect width="930" height="672" rx="18" fill="{FELT}"/>'
        f"{''.join(shapes)}</svg>"
    )


def _card(card: Card, trump: Suit | None, before: Suit | None, pack: str) -> str:
    x, old_x = (20 + STEP * (6 - STRENGTH[suit][card]) for suit in (trump, before))
    return (
        f'<g data-card="{card}" transform="translate({x} {54 + ROW * SUITS.index(card.suit)})">'
        f'<g class="brandeln-glide" style="--from:{old_x - x}px">{art.face(card, pack)}</g></g>'
    )


def _text(text: str, x: int, y: int) -> str:
    return f'<text x="{x}" y="{y}" font-size="33" fill="#fff">{escape(text)}</text>'
