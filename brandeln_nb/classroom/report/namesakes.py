"""Tells pupils apart, where names alone would merge two or split one."""

import unicodedata
from collections import defaultdict
from typing import NamedTuple

from brandeln_nb.classroom.report.inbox import Place
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.codes import HandIn

Placed = tuple[Place, HandIn]


class Person(NamedTuple):
    name: str  # With a number, if another pupil has it too.
    hand_ins: list[Placed]  # The latest last.
    doubts: list[str]  # For the notes, and for this pupil's rows in the spreadsheet.


def people(hand_ins: list[Placed], translator: Translator) -> list[Person]:
    by_name: dict[str, list[list[Placed]]] = defaultdict(list)
    for placed in sorted(hand_ins, key=lambda placed: placed[1].time):
        _file(placed, by_name[unicodedata.normalize("NFKC", placed[1].name).casefold()])
    everyone = [person for same in by_name.values() for person in _numbered(same, translator)]
    by_learner: dict[str, list[Person]] = defaultdict(list)
    for person in everyone:
        if learner := _learner(person.hand_ins):
            by_learner[learner].append(person)
    for sharing in (each for each in by_learner.values() if len(each) > 1):
        _doubt("report.one_learner", sharing, translator)
    return everyone


def _learner(theirs: list[Placed]) -> str:
    return max(hand_in.learner for _, hand_in in theirs)


def _file(placed: Placed, namesakes: list[list[Placed]]) -> None:
    """With the pupil who has its learner's id or, where an id is lacking, whose answers fit."""
    new = placed[1]
    same = (theirs for theirs in namesakes if new.learner and new.learner == _learner(theirs))
    fitting = (
        theirs
        for theirs in namesakes
        if not (new.learner and _learner(theirs))
        and all(_goes_on(earlier, new) for _, earlier in theirs)
    )
    if theirs := next(same, None) or next(fitting, None):
        theirs.append(placed)
    else:
        namesakes.append([placed])


def _goes_on(earlier: HandIn, later: HandIn) -> bool:
    """In one record, a first answer never changes, and tries never get fewer."""
    if earlier.answers.keys() != later.answers.keys():  # Homework is done on another computer.
        return True
    return all(
        (now := later.answers[tag]) and now.first == then.first and now.tries >= then.tries
        for tag, then in earlier.answers.items()
        if then and then.tries
    )


def _numbered(namesakes: list[list[Placed]], translator: Translator) -> list[Person]:
    name = namesakes[0][-1][1].name
    if len(namesakes) == 1:
        return [Person(name, namesakes[0], [])]
    numbered = [Person(f"{name} ({n})", theirs, []) for n, theirs in enumerate(namesakes, 1)]
    _doubt("report.namesakes", numbered, translator)
    return numbered


def _doubt(key: str, those: list[Person], translator: Translator) -> None:
    who = "; ".join(f"{p.name}: {p.hand_ins[-1][0].told(translator)}" for p in those[:10])
    doubt = translator.phrase(key, n=len(those), who=who + "; …" * (len(those) > 10))
    for person in those:
        person.doubts.append(doubt)
