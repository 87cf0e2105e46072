"""The files that a teacher hands out, made from one exercise file."""

import re
from typing import NamedTuple

from brandeln_nb.classroom.answer_key import answer_key
from brandeln_nb.classroom.notebook import pupils_notebook
from brandeln_nb.classroom.rule_card import rule_card
from brandeln_nb.classroom.worksheet import worksheet
from brandeln_nb.teaching.sheet import Sheet
from brandeln_nb.words import Voice


class Handout(NamedTuple):
    kind: str  # Its key in the catalogue's section [handout].
    file: str
    text: str


def stem(sheet: Sheet, voice: Voice) -> str:
    """A file name from the title, which any system accepts."""
    return "-".join(re.findall(r"[^\W_]+", sheet.title(voice).lower()))[:40] or "brandeln"


def for_print(sheet: Sheet, voice: Voice) -> list[Handout]:
    return [
        _named("worksheet", worksheet(sheet, voice), stem(sheet, voice), voice),
        _named("key", answer_key(sheet, voice), stem(sheet, voice), voice),
        _named("rule_card", rule_card(voice), "brandeln", voice),
    ]


def for_screen(sheet: Sheet, voice: Voice) -> list[Handout]:
    return [
        _named("notebook", pupils_notebook(sheet, voice), stem(sheet, voice), voice),
        _named("code", sheet.code + "\n", stem(sheet, voice), voice),
    ]


def _named(kind: str, text: str, start: str, voice: Voice) -> Handout:
    return Handout(kind, f"{start}-{voice.word('handout_file', kind)}", text)
