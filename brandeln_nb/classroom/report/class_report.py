"""Sorts the hand-ins by exercise set and pupil, and says what did not count and why."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple

from brandeln_nb.classroom.report.class_list import ClassList
from brandeln_nb.classroom.report.inbox import Inbox, PlacedHandIn
from brandeln_nb.classroom.report.marking import Marked
from brandeln_nb.classroom.report.matching import match_to_class_list
from brandeln_nb.classroom.report.namesakes import Person, group_by_pupil
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.shipped import shipped, shipped_names
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message
from brandeln_nb.progress.codes import HandIn

Tags = dict[ExerciseSet, frozenset[str]]


class Report(NamedTuple):
    exercise_sets: list[Marked]
    notes: list[str]


def make_report(
    inbox: Inbox,
    translator: Translator,
    class_list: ClassList | None = None,
    own: Sequence[ExerciseSet] = (),
) -> Report:
    """Marks the inbox against its own exercise sets, the teacher's (`own`) and the course's."""
    notes = [error_message(error, translator) for error in inbox.errors]
    notes += [fault.describe(translator) for fault in inbox.faults]
    notes += class_list.describe(translator) if class_list else []
    known = (*inbox.exercise_sets, *own, *map(shipped, shipped_names()))
    tags = {each: frozenset(each.questions) for each in known}
    everyone = group_by_pupil(inbox.hand_ins, translator)
    notes += dict.fromkeys(warning for person in everyone for warning in person.warnings)
    pupils_by_set, unmatched = _by_exercise_set(everyone, tags)
    if unmatched:
        who = _names_and_places(unmatched, translator)
        notes.append(translator.phrase("report.no_sheet", n=len(unmatched), who=who))
    exercise_sets = [
        _mark_set(each, pupils_by_set[each], class_list, notes, translator)
        for each in tags
        if each in pupils_by_set
    ]
    used = {tags[each] for each in pupils_by_set}
    unused = (each.title(translator) for each in inbox.exercise_sets if tags[each] not in used)
    notes += [translator.phrase("report.unused", title=title) for title in dict.fromkeys(unused)]
    if not inbox.hand_ins:
        notes.append(translator.say("report.empty"))
    return Report(exercise_sets, notes)


def utc_time(hand_in: HandIn) -> str:
    """Formats the time in UTC, since a Binder does not know the school's time zone."""
    moment = datetime.fromtimestamp(0, UTC) + timedelta(seconds=hand_in.time)
    return f"{moment:%Y-%m-%d %H:%M}"


def _by_exercise_set(
    everyone: list[Person], tags: Tags
) -> tuple[dict[ExerciseSet, list[Person]], list[PlacedHandIn]]:
    """Returns the pupils who handed in each set, and the hand-ins that belong to no set."""

    @cache
    def match(given: frozenset[str]) -> tuple[ExerciseSet | None, float]:
        """Returns the set that shares most exercises, and that share, if it is over half."""
        shares = {
            each: len(given & own) / max(len(given), len(own), 1) for each, own in tags.items()
        }
        best = max(shares, key=shares.__getitem__)
        return (best, shares[best]) if shares[best] > 1 / 2 else (None, 0)

    pupils_by_set: dict[ExerciseSet, list[Person]] = defaultdict(list)
    unmatched: list[PlacedHandIn] = []
    for person in everyone:
        matches = [(*match(frozenset(each.hand_in.answers)), each) for each in person.hand_ins]
        by_set: dict[ExerciseSet, list[PlacedHandIn]] = defaultdict(list)
        for found, share, placed in matches:
            # A hand-in that fits a set less well must not replace one that fits it better.
            if found and not any(f is found and s > share for f, s, _ in matches):
                by_set[found].append(placed)
            else:
                unmatched.append(placed)
        for found, hand_ins in by_set.items():
            pupils_by_set[found].append(person._replace(hand_ins=hand_ins))
    return pupils_by_set, unmatched


def _mark_set(
    exercise_set: ExerciseSet,
    pupils: list[Person],
    class_list: ClassList | None,
    notes: list[str],
    translator: Translator,
) -> Marked:
    title, own = exercise_set.title(translator), exercise_set.questions.keys()
    missing: list[str] = []
    if class_list:
        pupils, missing = _compare_with_list(pupils, class_list, title, notes, translator)
    counted, remarks = [], {}
    for name, hand_ins, warnings in pupils:
        place, last = hand_ins[-1]
        # The first game counts, even if the pupil played again on another computer.
        game = next((each.game for _, each in hand_ins if each.game), "")
        counted.append(PlacedHandIn(place, last._replace(name=name, game=game)))
        repeats = [_repeat_note(name, hand_ins, translator)] if len(hand_ins) > 1 else []
        remarks[name] = " ".join(warnings + repeats)
        notes += repeats
    if other_version := [each for each in counted if each.hand_in.answers.keys() != own]:
        who = _names_and_places(other_version, translator)
        notes.append(translator.phrase("report.other_version", title=title, who=who))
    return Marked(exercise_set, (hand_in for _, hand_in in counted), remarks, missing)


def _repeat_note(name: str, hand_ins: list[PlacedHandIn], translator: Translator) -> str:
    *earlier, (place, last) = hand_ins
    return translator.phrase(
        "report.again",
        name=name,
        n=len(hand_ins),
        time=utc_time(last),
        place=place.describe(translator),
        earlier="; ".join(each.describe(translator) for each, _ in earlier),
    )


def _compare_with_list(
    pupils: list[Person],
    class_list: ClassList,
    title: str,
    notes: list[str],
    translator: Translator,
) -> tuple[list[Person], list[str]]:
    """Returns the pupils, with each pair split into its partners, and the missing names."""
    listed, typed = class_list.names, [person.hand_ins[-1].hand_in.name for person in pupils]
    exact, partial, pairs = match_to_class_list(listed, typed)
    matched = exact | partial
    present = {place: pupils[n] for n, place in matched.items()}
    pair_notes = []
    for n, places in pairs.items():
        partners = "; ".join(listed[place] for place in places)
        pair_notes.append(
            translator.phrase("report.pair", name=typed[n], title=title, who=partners)
        )
        for place in places:
            name, own, warnings = present.get(place, Person(listed[place], [], []))
            hand_ins = sorted(own + pupils[n].hand_ins, key=lambda placed: placed.hand_in.time)
            present[place] = Person(
                name, hand_ins, [*warnings, *pupils[n].warnings, pair_notes[-1]]
            )
    unlisted = [n for n in range(len(pupils)) if n not in matched and n not in pairs]
    missing = [name for place, name in enumerate(listed) if place not in present]
    if not missing:
        key = "report.complete" if class_list.is_certain else "report.complete_as_read"
        notes.append(translator.phrase(key, title=title, total=len(listed)))
    for key, names in (
        ("missing", missing),
        ("guessed", [f"{typed[n]} = {listed[place]}" for n, place in partial.items()]),
        ("unlisted", [typed[n] for n in unlisted]),
    ):
        if names:
            facts = {"title": title, "n": len(names), "total": len(listed), "who": "; ".join(names)}
            notes.append(translator.phrase(f"report.{key}", **facts))
    notes += pair_notes
    return [*present.values(), *(pupils[n] for n in unlisted)], missing


def _names_and_places(hand_ins: list[PlacedHandIn], translator: Translator) -> str:
    return "; ".join(
        f"{hand_in.name} ({place.describe(translator)})" for place, hand_in in hand_ins
    )
