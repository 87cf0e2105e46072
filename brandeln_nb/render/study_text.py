"""A study's lines and notes as HTML, set out as in a chess book."""

from html import escape

from brandeln_nb.i18n import Translator
from brandeln_nb.rules.cards import CARDS
from brandeln_nb.study.markup import spans
from brandeln_nb.study.node import Node
from brandeln_nb.study.tree import Study, summary, title
from brandeln_nb.study.writing import runs

_TAGS = {"b": "b", "i": "i", "c": "code"}
_VARIATION = '<blockquote style="margin:.3em 0 .3em .5em;padding-left:.7em;border-left:2px solid">'


def with_picture(image: str, study: Study, translator: Translator) -> str:
    """Puts the study's title above the image, and its moves in a closed <details> below."""
    parts = [_paragraph("", study._root, translator)]
    for run in runs(study._root):
        if not run:
            parts.append("</blockquote>")
            continue
        moves = ", ".join(_name(move, translator) + node.sign for move, node in run.moves)
        paragraph = _paragraph(f"{run.number} {moves}".strip(), run.moves[-1][1], translator)
        parts.append(_VARIATION * run.opens + paragraph)
    heading = f"<p><b>{escape(title(study))}</b></p>" if title(study) else ""
    # The classes keep a notebook from reading dollar signs in a note as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" lang="{translator.language}" '
        f'style="max-width:720px">{heading}{image}<details>'
        f"<summary>{escape(summary(study, translator))}</summary>{''.join(parts)}</details></div>"
    )


def _name(move: str, translator: Translator) -> str:
    """No font has the German suit signs, so those cards are named in words."""
    in_words = translator.pack == "german" and move in CARDS
    return translator.card_name(move) if in_words else translator.move(move)


def _paragraph(moves: str, node: Node, translator: Translator) -> str:
    parts = [f"<b>{escape(moves)}</b> "] if moves else []
    for span in spans(node.note(translator.language), translator):
        text = escape(_name(span.card, translator) if span.card else span.text)
        text = text.replace("\n", "<br>")
        for style in span.style:
            text = f"<{_TAGS[style]}>{text}</{_TAGS[style]}>"
        parts.append(text)
    if node.marks:
        cards = translator.join([_name(card, translator) for card in node.marks], "and")
        parts.append(f" <i>{escape(translator.say('still.marks', cards=cards))}</i>")
    return f'<p style="margin:.2em 0">{"".join(parts)}</p>' if parts else ""
