"""Reads and writes a note between braces, with its escapes and its commands."""

import re
from typing import NamedTuple

from brandeln_nb.i18n import spellings
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.cards import Card, read_cards
from brandeln_nb.study.node import ANY_LANGUAGE, Node
from brandeln_nb.study.source import Source, shortened, without_invisible

# The two commands that stay in a note's text, to be put in the reader's words when it is shown.
NAME = r"\[%(?i:card|suit)\s[^\[\]{}\\]{1,40}\]"

_ESCAPE_OR_COMMAND = re.compile(r"\\([\\}\[])|\[%((?ai:mark|lang|card|suit))\b([^\[\]]*)(\]?)")
_TO_ESCAPE = re.compile(rf"{NAME}|[\\}}]|\[(?=%)")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")


class Note(NamedTuple):
    text: str
    language: str
    marks: list[Card]


def named(command: str) -> str:
    """Returns the card or suit in a command that matches `NAME`, or "" if it names none."""
    read = spellings.card if command[2] in "cC" else spellings.suit
    try:
        return read(command[6:-1])
    except ValueError:
        return ""


def read_language(typed: object) -> str:
    if not isinstance(typed, str) or not _LANGUAGE.fullmatch(typed.strip().lower()):
        raise input_error("notation.language", typed=shortened(str(typed).strip()))
    return typed.strip().lower()


def read_note(source: Source, start: int, end: int) -> Note:
    languages: set[str] = set()
    marks: list[Card] = []

    def replacement(found: re.Match[str]) -> str:
        escaped, command, argument, closed = found.groups()
        if escaped:
            return escaped
        with source.at(start + found.start()):
            command = command.lower()
            if not closed:
                raise input_error("notation.open_command", typed=shortened(found[0]))
            if command == "mark":
                marks.extend(read_cards(argument))
            elif command == "lang":
                languages.add(read_language(without_invisible(argument)))
                if len(languages) > 1:
                    raise input_error("notation.two_languages")
            else:
                (spellings.card if command == "card" else spellings.suit)(argument)
                if not re.fullmatch(NAME, found[0]):
                    raise input_error("notation.command", typed=shortened(found[0]))
                return found[0]
        return ""

    text = _ESCAPE_OR_COMMAND.sub(replacement, source.text[start:end]).strip()
    return Note(text, languages.pop() if languages else ANY_LANGUAGE, marks)


def write_notes(node: Node) -> list[str]:
    """Returns a note in braces for each language. The marks go into the first note."""
    notes = [
        (f"[%lang {language}] " if language else "") + _TO_ESCAPE.sub(_escaped, text)
        for language, text in sorted(node.notes.items())
    ]
    if node.marks:
        notes[:1] = [" ".join([f"[%mark {' '.join(node.marks)}]", *notes[:1]])]
    return [f"{{{note}}}" for note in notes]


def _escaped(found: re.Match[str]) -> str:
    return found[0] if len(found[0]) > 1 and named(found[0]) else f"\\{found[0]}"
