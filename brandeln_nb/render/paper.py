"""HTML for printed pages. A page needs no other file, and can be read in black and white."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from itertools import zip_longest

from brandeln_nb.i18n import Translator
from brandeln_nb.render import art
from brandeln_nb.rules.cards import Card

STYLE = (files(__package__) / "paper.css").read_text("utf-8")
PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
<svg class="shapes" aria-hidden="true"><defs>{shapes}</defs></svg>
<p class="on-screen">{how}</p>
<main><h1>{title}</h1>{body}</main>
</html>
"""
BOX = '<span class="box"></span>'
_PIPS = dict(zip("♣♠♥♦", "CSHD", strict=True))


def page(title: str, body: str, translator: Translator) -> str:
    return PAGE.format(
        language=translator.language,
        title=escape(title),
        style=STYLE,
        shapes=art.defs(translator.pack),
        how=escape(translator.say("paper.how")),
        body=body,
    )


def prose(text: str, translator: Translator) -> str:
    """Escapes a text and draws its suit signs, because a font's are small and never German."""

    def drawn(match: re.Match[str]) -> str:
        suit = _PIPS[match[2]]
        return (
            f'<span class="named">{match[1]}<svg viewBox="-12 -12 24 24" role="img" '
            f'aria-label="{translator.word("of", suit)}" color="{art.ink(translator.pack)[suit]}">'
            f'<use href="#bn-pip-{suit}"/></svg></span>'
        )

    return re.sub(r"(\w{0,2})([♣♠♥♦])", drawn, escape(text))


def row(
    cards: Sequence[Card], title: str, translator: Translator, below: Sequence[str] = ()
) -> str:
    """`below` holds the HTML under each card, such as a seat's name or a box to fill in."""
    drawn = "".join(
        f'<span class="card"><svg viewBox="0 0 {art.WIDTH} {art.HEIGHT}" role="img" '
        f'aria-label="{translator.card_name(card)}">{art.face(card, translator.pack)}</svg>'
        f"{html}</span>"
        for card, html in zip_longest(cards, below, fillvalue="")
    )
    return f"<figure><figcaption>{escape(title)}</figcaption><div>{drawn}</div></figure>"


def choices(title: str, options: Iterable[str], translator: Translator) -> str:
    boxes = "".join(f'<span class="choice">{BOX} {prose(o, translator)}</span>' for o in options)
    return f'<p><span class="choice">{title}</span>{boxes}</p>' if title else f"<p>{boxes}</p>"


def blank(title: str, kind: str = "") -> str:
    return f'<p class="blank {kind}">{title}</p>'
