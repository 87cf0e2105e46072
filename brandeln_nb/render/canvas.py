"""Draws the cards and words of still pictures as SVG."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape

from brandeln_nb.i18n import Translator
from brandeln_nb.render import art
from brandeln_nb.rules.cards import Card

FELT = "#1d6044"


def cards(
    shown: Sequence[Card | None], x: float, y: float, scale: float, pack: str, step: int = 0
) -> str:
    """Draws cards `step` apart, with the middle of the row at (x, y). None is a card's back."""
    left, top = x - (art.WIDTH * scale + step * (len(shown) - 1)) / 2, y - art.HEIGHT * scale / 2
    return "".join(
        f'<g transform="translate({left + n * step:g} {top:g}) scale({scale})">'
        f"{art.face(card, pack) if card else art.back()}</g>"
        for n, card in enumerate(shown)
    )


def text(words: str, x: float, y: float) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="middle" fill="#fff">{escape(words)}</text>'


def image(
    width: int, height: int, shapes: list[str], description: str, translator: Translator, felt: bool
) -> str:
    background = f'<rect width="{width}" height="{height}" rx="10" fill="{FELT}"/>' if felt else ""
    # When a narrow screen shrinks the picture, the font grows, so that words stay 12 px high.
    font_sizes = "".join(
        f"@media(max-width:{width * 12 // size}px){{text{{font-size:{size + 1}px}}}}"
        for size in range(14, 26)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'font-family="sans-serif" font-size="14"><desc>{escape(description)}</desc>'
        f"<style>{font_sizes}</style><defs>{art.defs(translator.pack)}</defs>{background}{''.join(shapes)}</svg>"
    )
    return img_tag(svg.encode(), description, width)


def img_tag(svg: bytes, description: str, width: int, style: str = "max-width:100%") -> str:
    """Wraps an SVG in an <img>, because untrusted notebooks and GitHub drop inline SVG."""
    source = f"data:image/svg+xml;base64,{b64encode(svg).decode()}"
    return f'<img src="{source}" alt="{escape(description)}" width="{width}" style="{style}">'
