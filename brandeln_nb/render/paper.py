"""A page to print, and cards on it. It needs no other file, and no colour."""

import re
from collections.abc import Iterable
from html import escape
from importlib.resources import files

from brandeln_nb.i18n import Translator
from brandeln_nb.render import art
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.seats import Seat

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
    """Text stays text. Suit signs are drawn, since a font's are small and never German."""

    def drawn(match: re.Match[str]) -> str:
        suit = _PIPS[match[2]]
        return (
            f'<span class="named">{match[1]}<svg viewBox="-12 -12 24 24" role="img" '
            f'aria-label="{translator.word("of", suit)}" color="{art.ink(translator.pack)[suit]}">'
            f'<use href="#bn-pip-{suit}"/></svg></span>'
        )

    return re.sub(r"(\w{0,2})([♣♠♥♦])", drawn, escape(text))


def card(shown: Card, translator: Translator, below: str = "") -> str:
    """`below` is markup: a caption, or a box to fill in."""
    return (
        f'<span class="card"><svg viewBox="0 0 {art.WIDTH} {art.HEIGHT}" role="img" '
        f'aria-label="{translator.card_name(shown)}">'
        f"{art.face(shown, translator.pack)}</svg>{below}</span>"
    )


def row(cards: Iterable[str], title: str = "") -> str:
    caption = f"<figcaption>{escape(title)}</figcaption>" if title else ""
    return f"<figure>{caption}<div>{''.join(cards)}</div></figure>"


def trick(plays: list[tuple[Seat, Card]], translator: Translator) -> str:
    cards = [card(each, translator, seat_name(seat, translator)) for seat, each in plays]
    return row(cards, translator.say("paper.trick")) if cards else ""


def seat_name(seat: Seat, translator: Translator) -> str:
    return translator.say("position.seat", who=seat)


def choices(title: str, options: list[str]) -> str:
    boxes = "".join(f'<span class="choice">{BOX} {option}</span>' for option in options)
    return f'<p><span class="choice">{title}</span>{boxes}</p>' if title else f"<p>{boxes}</p>"


def blank(title: str, kind: str = "") -> str:
    return f'<p class="blank {kind}">{title}</p>'
