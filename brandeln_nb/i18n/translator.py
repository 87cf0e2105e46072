"""Turns a message's key and its facts into a sentence from the catalogue."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from string import Formatter
from typing import Any

_FOLDER = files(__package__)
_FOUND = {each.name for each in _FOLDER.iterdir() if (each / "language.toml").is_file()}
LANGUAGES = ("en", *sorted(_FOUND - {"en"}))
PACKS = ("french", "four-colour", "german")

# A card in a sentence is sent as its Unicode character, which a widget draws as a small card.
PLAYING_CARDS = {
    rank + suit: chr(0x1F0A0 + 16 * row + column)
    for row, suit in enumerate("SHDC")
    for rank, column in zip("A79TJQK", (1, 7, 9, 10, 11, 13, 14), strict=True)
}
_TYPED_CARD = re.compile(r"(10|[AKQJOU97])[♣♠♥♦]")
_TO_CARD_CODE = str.maketrans("1OU♣♠♥♦", "TQJCSHD", "0")
_SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] ))\w")
# These facts hold text that a user wrote, which is never capitalised.
_USER_TEXT_FACTS = {"causes", "earlier", "error", "file", "name", "near", "place", "title", "typed"}


def read_sections(language: str, ending: str = ".toml") -> dict[str, dict[str, str]]:
    """Reads the language's files whose names end like this. A section may stand in only one."""
    found = [file for file in (_FOLDER / language).iterdir() if file.name.endswith(ending)]
    return tomllib.loads("\n".join(file.read_text("utf-8") for file in found))


@cache
def catalogue(language: str) -> dict[str, dict[str, str]]:
    """Returns every message by section and key, in English where the language lacks it."""
    own = read_sections(language)
    if language == "en":
        names = {code: read_sections(code, "language.toml")["language"] for code in LANGUAGES}
        return own | {"language": {code: each["name"] for code, each in names.items()}}
    english = catalogue("en")
    return {name: english.get(name, {}) | own.get(name, {}) for name in english | own}


@dataclass(frozen=True)
class Translator(Formatter):
    """Formats messages in one language and pack, and addresses the seat `you` as "you".

    The head of `en/rules.toml` explains the fields of a message.
    """

    you: str | None = None
    language: str = "en"
    pack: str = "french"
    draws_cards: bool = False
    any_pack: bool = False  # No cell named the pack, so the learner's choice decides.

    def __post_init__(self) -> None:
        for what, given, known in (
            ("language", self.language, LANGUAGES),
            ("pack", self.pack, PACKS),
        ):
            if given not in known:
                raise ValueError(f"Unknown {what} {given!r}. Choose from: {', '.join(known)}.")

    def say(self, key: str, /, **facts: object) -> str:
        """Returns the message with each sentence capitalised, except in a user's own text."""
        text = masked = self.phrase(key, **facts)
        if own := _USER_TEXT_FACTS.intersection(facts):
            masks = {n: re.sub(r"\w", "_", t) for n in own if type(t := facts[n]) is str}
            masked = self.phrase(key, **facts | masks)
        return _SENTENCE_START.sub(
            lambda start: start[0] if masked[start.start()] == "_" else start[0].upper(), text
        )

    def number(self, figures: str) -> str:
        return figures.replace(".", self.word("list", "decimal"))

    def phrase(self, key: str, /, **facts: object) -> str:
        """Returns the message with its fields filled in, and capitalises nothing."""
        # Each press repeats most sentences of the last one, and formatting them takes time.
        if all(isinstance(fact, str | int) for fact in facts.values()):
            return _cached_phrase(self, key, **facts)
        return self._phrase(key, **facts)

    def _phrase(self, key: str, /, **facts: object) -> str:
        section, name = key.split(".")
        ranks = {"A": "A", "J": "J", "Q": "Q"}
        try:
            return self.vformat(self.section(section)[name], (), ranks | facts)
        except KeyError:  # A translation may name a word or a fact that does not exist.
            if self.language == "en":
                raise
            return replace(self, language="en").phrase(key, **facts)

    def section(self, name: str) -> dict[str, str]:
        """Returns a section, or the pack's own version if there is one, such as [suit-german]."""
        sections = catalogue(self.language)
        return sections.get(f"{name}-{self.pack}") or sections[name]

    def word(self, section: str, key: str, literally: bool = False) -> str:
        words = self.section(section)
        return words["you" if key == self.you and "you" in words and not literally else key]

    def choose(self, text: object) -> str:
        """Returns an author's text. Of a dict such as {en = "…", de = "…"} it picks a language."""
        if isinstance(text, dict) and text:
            text = text.get(self.language, text.get("en", next(iter(text.values()))))
        if not isinstance(text, str):
            raise ValueError(f"Expected a text in quotes, not {text!r}.")
        return _TYPED_CARD.sub(self._typed_card, text.strip())

    def _typed_card(self, typed: re.Match[str]) -> str:
        return self.card(typed[0].translate(_TO_CARD_CODE)) if self.draws_cards else typed[0]

    def seat(self, seat: str) -> str:
        return self.say("position.seat", who=seat)

    def card(self, card: str) -> str:
        if self.draws_cards:
            return PLAYING_CARDS[card]
        return self.word("index", card[0]) + self.word("pip", card[1])

    def card_name(self, card: str) -> str:
        rank, suit = self.word("rank", card[0]), self.word("of", card[1])
        return self.word("list", "card").format(rank=rank, suit=suit)

    def move(self, move: str) -> str:
        for section in ("call", "suit"):
            if move in self.section(section):
                return self.word(section, move)
        return self.card(move)

    def join(self, words: list[str], last: str) -> str:
        if len(words) < 2:
            return "".join(words)
        return f"{', '.join(words[:-1])} {self.word('list', last)} {words[-1]}"

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            usual, other = format_spec.split("|")
            return other if (value == self.you if isinstance(value, str) else value != 1) else usual
        if format_spec == "name":
            return self.card_name(value)
        if format_spec == "move":
            return self.move(value)
        if format_spec in ("and", "or"):
            return self.join([self.move(move) for move in value], format_spec)
        if format_spec == "signed":
            figures = f"{value:+.1f}" if isinstance(value, float) else f"{value:+}"
            return self.number(figures.replace("-", "\N{MINUS SIGN}")) if round(value, 1) else "0"
        if format_spec == "figures":
            return self.number(str(value).replace("-", "\N{MINUS SIGN}"))
        if format_spec == "said":
            return self.phrase(value.key, **value.facts)
        return self.word(format_spec, value) if format_spec else str(value)


_cached_phrase = lru_cache(1024, typed=True)(Translator._phrase)
