"""Matches the names that pupils typed to the names on the class list."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

# Commas are tried last, because of "Grün, König and Eichel, Ober".
_BETWEEN_PARTNERS = (r"(?i)\s(?:and|und|u\.)\s|[&+/;]", r"(?i)\s(?:and|und|u\.)\s|[&+/;,]")


class Matches(NamedTuple):
    """Each of these maps the index of a typed name to places on the class list."""

    exact: dict[int, int]
    partial: dict[int, int]  # The name is a part of exactly one listed name, or the reverse.
    pairs: dict[int, list[int]]  # The name is made of two or more listed names.


def match_to_class_list(listed: Sequence[str], typed: Sequence[str]) -> Matches:
    """Matches each typed name. A doubtful one matches nobody, so no missing pupil is overlooked."""
    pupils, matches = [_words(name) for name in listed], Matches({}, {}, {})
    waiting, candidates = dict(enumerate(pupils)), {}
    for n, name in enumerate(typed):
        words = _words(name)
        if same := [place for place, pupil in waiting.items() if pupil == words]:
            matches.exact[n] = same[0]
            del waiting[same[0]]
        elif partners := _partners(name, pupils):
            matches.pairs[n] = partners
        else:
            candidates[n] = _similar(words, pupils)
    for n, places in candidates.items():
        if len(places) == 1 and places[0] in waiting and [*candidates.values()].count(places) == 1:
            matches.partial[n] = places[0]
    return matches


def without_accents(name: str) -> str:
    """Returns the name in lower case, with plain letters for ü, ø, ł and the like."""
    from anyascii import anyascii

    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(sign for sign in letters if not unicodedata.combining(sign))
    # Only Latin letters are replaced, since different Chinese names may sound the same.
    return re.sub("[\x80-\u02ff]", lambda letter: anyascii(letter[0]), bare)


def _words(name: str) -> list[str]:
    """Returns the words of a name in a form in which "Grün, König" equals "koenig gruen"."""
    words = re.findall(r"\d+|[^\W\d_]+", re.sub(r"(?<=[aou])e", "", without_accents(name)))
    return sorted(word.lstrip("0") or "0" for word in words)


def _partners(name: str, pupils: list[list[str]]) -> list[int]:
    """Returns the places of the pupils in a name such as "A and B", if each one is certain."""
    for separators in _BETWEEN_PARTNERS:
        halves = [words for half in re.split(separators, name) if (words := _words(half))]
        found = [_similar(half, pupils) for half in halves] if len(halves) > 1 else []
        places = [each[0] for each in found if len(each) == 1]
        if found and len(set(places)) == len(halves):
            is_one_pupil = "," in name and any(_is_part(_words(name), pupil) for pupil in pupils)
            return [] if is_one_pupil else places
    return []


def _similar(words: list[str], pupils: list[list[str]]) -> list[int]:
    """Returns the places of the same name, or else of names that contain it or are part of it."""
    return [n for n, pupil in enumerate(pupils) if pupil == words] or [
        n for n, pupil in enumerate(pupils) if _is_part(words, pupil) or _is_part(pupil, words)
    ]


def _is_part(part: list[str], whole: list[str]) -> bool:
    """Tells whether `whole` has every word of `part`, in which an initial may stand for a word."""
    left = list(whole)
    for word in sorted(part, key=len, reverse=True):
        same = [each for each in left if word == each or (word.isalpha() and word == each[0])]
        if not same:
            return False
        left.remove(same[0])
    return bool(part)
