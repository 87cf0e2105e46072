"""Sorts the hand-ins by exercise set and pupil, and says what did not count and why."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from brandeln_nb.classroom.report.inbox import Inbox, Place
from brandeln_nb.classroom.report.marking import Marked
from brandeln_nb.course.shipped import shipped, shipped_names
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.codes import HandIn

Placed = tuple[Place, HandIn]


class Report(NamedTuple):
    exercise_sets: list[Marked]
    notes: list[str]


def make_report(inbox: Inbox, translator: Translator) -> Report:
    notes = [translator.phrase("report.no_codes", file=name) for name in inbox.without_codes]
    notes += [fault.told(translator) for fault in inbox.faults]
    tags = {
        each: frozenset(each.questions)
        for each in (*inbox.exercise_sets, *map(shipped, shipped_names()))
    }
    by_exercise_set: dict[ExerciseSet | None, list[Placed]] = defaultdict(list)
    for placed in inbox.hand_ins:
        by_exercise_set[_match(placed[1], tags)].append(placed)
    if strays := by_exercise_set.pop(None, None):
        notes.append(
            translator.phrase("report.no_sheet", n=len(strays), who=_who(strays, translator))
        )
    exercise_sets = []
    for exercise_set in filter(by_exercise_set.__contains__, tags):
        counted = _latest(by_exercise_set[exercise_set], notes, translator)
        if odd := [each for each in counted if each[1].answers.keys() != tags[exercise_set]]:
            title = exercise_set.title(translator)
            notes.append(
                translator.phrase("report.other_version", title=title, who=_who(odd, translator))
            )
        exercise_sets.append(Marked(exercise_set, (hand_in for _, hand_in in counted)))
    used = {tags[marked.exercise_set] for marked in exercise_sets}
    for title in dict.fromkeys(
        each.title(translator) for each in inbox.exercise_sets if tags[each] not in used
    ):
        notes.append(translator.phrase("report.unused", title=title))
    if not inbox.hand_ins:
        notes.append(translator.say("report.empty"))
    return Report(exercise_sets, notes)


def clock(hand_in: HandIn) -> str:
    """In UTC, since a Binder does not know the school's time zone."""
    moment = datetime.fromtimestamp(0, UTC) + timedelta(seconds=hand_in.time)
    return f"{moment:%Y-%m-%d %H:%M}"


def _match(hand_in: HandIn, tags: dict[ExerciseSet, frozenset[str]]) -> ExerciseSet | None:
    """The set with most of its exercises, if over half. Of equals, the smallest."""
    given = set(hand_in.answers)
    best = max(
        tags, key=lambda exercise_set: (len(given & tags[exercise_set]), -len(tags[exercise_set]))
    )
    return best if 2 * len(given & tags[best]) > len(given) else None


def _latest(hand_ins: list[Placed], notes: list[str], translator: Translator) -> list[Placed]:
    by_name: dict[str, list[Placed]] = defaultdict(list)
    for placed in sorted(hand_ins, key=lambda placed: placed[1].time):
        by_name[placed[1].name.casefold()].append(placed)
    for *earlier, (place, last) in by_name.values():
        if earlier:
            notes.append(
                translator.phrase(
                    "report.again",
                    name=last.name,
                    n=len(earlier) + 1,
                    time=clock(last),
                    place=place.told(translator),
                    earlier="; ".join(each.told(translator) for each, _ in earlier),
                )
            )
    return [theirs[-1] for theirs in by_name.values()]


def _who(hand_ins: list[Placed], translator: Translator) -> str:
    return "; ".join(f"{hand_in.name} ({place.told(translator)})" for place, hand_in in hand_ins)
