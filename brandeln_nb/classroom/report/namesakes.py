"""Groups the hand-ins by pupil, even where two pupils share a name or a computer."""

import unicodedata
from collections import defaultdict
from typing import NamedTuple

from brandeln_nb.classroom.report.inbox import PlacedHandIn
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.codes import HandIn


class Person(NamedTuple):
    name: str  # A number is added if another pupil has the same name.
    hand_ins: list[PlacedHandIn]  # They are sorted by time.
    warnings: list[str]  # These go into the notes and into this pupil's rows of the CSV file.


def group_by_pupil(hand_ins: list[PlacedHandIn], translator: Translator) -> list[Person]:
    by_name: dict[str, list[list[PlacedHandIn]]] = defaultdict(list)
    for placed in sorted(hand_ins, key=lambda placed: placed.hand_in.time):
        _assign(placed, by_name[unicodedata.normalize("NFKC", placed.hand_in.name).casefold()])
    everyone = [person for same in by_name.values() for person in _numbered(same, translator)]
    by_learner: dict[str, list[Person]] = defaultdict(list)
    for person in everyone:
        if learner := _learner_id(person.hand_ins):
            by_learner[learner].append(person)
    for sharing in (each for each in by_learner.values() if len(each) > 1):
        _warn("report.one_learner", sharing, translator)
    return everyone


def _learner_id(group: list[PlacedHandIn]) -> str:
    return max(hand_in.learner for _, hand_in in group)


def _assign(placed: PlacedHandIn, namesakes: list[list[PlacedHandIn]]) -> None:
    """Adds a hand-in to the pupil with the same id or, lacking ids, with consistent answers."""
    new = placed.hand_in
    same = (group for group in namesakes if new.learner and new.learner == _learner_id(group))
    fitting = (
        group
        for group in namesakes
        if not (new.learner and _learner_id(group))
        and all(_is_consistent(earlier, new) for _, earlier in group)
    )
    if group := next(same, None) or next(fitting, None):
        group.append(placed)
    else:
        namesakes.append([placed])


def _is_consistent(earlier: HandIn, later: HandIn) -> bool:
    """Tells whether one record could give both: first answers stay, and tries never decrease."""
    if earlier.answers.keys() != later.answers.keys():  # Another set cannot be compared.
        return True
    return all(
        (now := later.answers[tag]) and now.first == then.first and now.tries >= then.tries
        for tag, then in earlier.answers.items()
        if then and then.tries
    )


def _numbered(namesakes: list[list[PlacedHandIn]], translator: Translator) -> list[Person]:
    name = namesakes[0][-1].hand_in.name
    if len(namesakes) == 1:
        return [Person(name, namesakes[0], [])]
    numbered = [Person(f"{name} ({n})", group, []) for n, group in enumerate(namesakes, 1)]
    _warn("report.namesakes", numbered, translator)
    return numbered


def _warn(key: str, pupils: list[Person], translator: Translator) -> None:
    who = "; ".join(f"{p.name}: {p.hand_ins[-1].place.describe(translator)}" for p in pupils[:10])
    warning = translator.phrase(key, n=len(pupils), who=who + "; …" * (len(pupils) > 10))
    for person in pupils:
        person.warnings.append(warning)
