"""What still pictures are drawn with: cards and words, on felt."""

from base64 import b64encode
from html import escape

from brandeln_nb.i18n import Translator
from brandeln_nb.render import art
from brandeln_nb.rules.cards import Card

FELT = "#1d6044"


def card(shown: Card | None, x: float, y: float, scale: float, translator: Translator) -> str:
    left, top = x - art.WIDTH * scale / 2, y - art.HEIGHT * scale / 2
    shape = art.face(shown, translator.pack) if shown else art.back()
    return f'<g transform="translate({left:g} {top:g}) scale({scale})">{shape}</g>'


def text(words: str, x: float, y: float) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="middle" fill="#fff">{escape(words)}</text>'


def image(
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
