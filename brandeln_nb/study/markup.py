"""Splits a note into styled pieces of text. It reads a little Markdown, and no HTML."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from brandeln_nb.i18n import Translator
from brandeln_nb.rules.cards import CARDS
from brandeln_nb.study.notes import NAME, named

_TOKEN = re.compile(
    rf"(?P<name>{NAME})|`(?P<code>[^`\n]+)`|\\(?P<escaped>[*`])|(?P<stars>\*+)"
    r"|(?P<bullet>^- )|\n|[^\n\[`\\*]+|.",
    re.MULTILINE,
)
_LESSON_COMMAND = re.compile(
    rf"{NAME}|\[%(?ai:rank (?P<rank>[AKQJT97]|10)|one (?P<one>\w{{1,40}}))\]"
)
_STARS = {"*": "i", "**": "b", "***": "bi"}


class Span(NamedTuple):
    text: str
    style: str = ""  # Some of "bic", in that order: bold, italic, code.
    card: str = ""


def spans(note: str, translator: Translator) -> list[Span]:
    found: list[Span] = []
    for (style, card), run in groupby(_styled(note, translator), lambda s: (s.style, s.card)):
        texts = [span.text for span in run]
        found += [Span(text, style, card) for text in (texts if card else ["".join(texts)])]
    return found


def with_names(text: str, translator: Translator) -> str:
    """Replaces the commands for cards, suits and ranks with their names, and nothing else."""
    return _LESSON_COMMAND.sub(lambda command: _expand_command(command, translator), text)


def _expand_command(command: re.Match[str], translator: Translator) -> str:
    if command["rank"]:
        words = translator.word("rank", command["rank"].upper().replace("10", "T"))
    elif command["one"] and (suit := named(f"[%suit {command['one']}]")):
        words = translator.word("one", suit)
    elif command["one"]:
        return command[0]
    else:
        words = _name(command[0], translator).text
    return words[0].upper() + words[1:] if command[0][2].isupper() else words


def _name(command: str, translator: Translator) -> Span:
    name = named(command)
    if name in CARDS:
        return Span(translator.card(name), card=name)
    return Span(translator.word("suit", name) if name else command)


def _styled(note: str, translator: Translator) -> Iterator[Span]:
    pieces, switches = _pieces(note, translator)
    on: set[str] = set()
    for n, piece in enumerate(pieces):
        if n in switches:
            on ^= {switches[n]}
        else:
            yield Span(piece.text, "".join(sorted(on)) + piece.style, piece.card)


def _pieces(note: str, translator: Translator) -> tuple[list[Span], dict[int, str]]:
    """Returns the pieces, and by index the style that each paired star turns on or off."""
    pieces: list[Span] = []
    switches: dict[int, str] = {}
    opened: dict[str, int] = {}
    for token in _TOKEN.finditer(note):
        if token[0] not in _STARS:
            pieces.append(_piece(token, translator))
            if token[0] == "\n":
                opened = {}
            continue
        before, after = note[token.start() - 1 : token.start()], note[token.end() : token.end() + 1]
        for style in _STARS[token[0]]:
            if style in opened and before.strip():
                switches[opened.pop(style)] = switches[len(pieces)] = style
            elif after.strip():
                opened[style] = len(pieces)
            pieces.append(Span("**" if style == "b" else "*"))
    return pieces, switches


def _piece(token: re.Match[str], translator: Translator) -> Span:
    if token["name"]:
        return _name(token[0], translator)
    if token["code"]:
        return Span(token["code"], "c")
    return Span("• " if token["bullet"] else token["escaped"] or token[0])
