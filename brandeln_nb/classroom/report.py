"""Sorts the hand-ins by sheet and pupil, and says what did not count and why."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from brandeln_nb.classroom.inbox import Inbox, Place
from brandeln_nb.classroom.marking import Marked
from brandeln_nb.teaching.answer_codes import HandIn
from brandeln_nb.teaching.sheet import Sheet, shipped, shipped_names
from brandeln_nb.words import Voice

Placed = tuple[Place, HandIn]


class Report(NamedTuple):
    sheets: list[Marked]
    notes: list[str]


def make_report(inbox: Inbox, voice: Voice) -> Report:
    notes = [voice.phrase("report.no_codes", file=name) for name in inbox.without_codes]
    notes += [fault.told(voice) for fault in inbox.faults]
    tags = {
        each: frozenset(each.questions) for each in (*inbox.sheets, *map(shipped, shipped_names()))
    }
    by_sheet: dict[Sheet | None, list[Placed]] = defaultdict(list)
    for placed in inbox.hand_ins:
        by_sheet[_match(placed[1], tags)].append(placed)
    if strays := by_sheet.pop(None, None):
        notes.append(voice.phrase("report.no_sheet", n=len(strays), who=_who(strays, voice)))
    sheets = []
    for sheet in filter(by_sheet.__contains__, tags):
        counted = _latest(by_sheet[sheet], notes, voice)
        if odd := [each for each in counted if each[1].answers.keys() != tags[sheet]]:
            title = sheet.title(voice)
            notes.append(voice.phrase("report.other_version", title=title, who=_who(odd, voice)))
        sheets.append(Marked(sheet, (hand_in for _, hand_in in counted)))
    used = {tags[marked.sheet] for marked in sheets}
    for title in dict.fromkeys(
        each.title(voice) for each in inbox.sheets if tags[each] not in used
    ):
        notes.append(voice.phrase("report.unused", title=title))
    if not inbox.hand_ins:
        notes.append(voice.say("report.empty"))
    return Report(sheets, notes)


def clock(hand_in: HandIn) -> str:
    """In UTC, since a Binder does not know the school's time zone."""
    moment = datetime.fromtimestamp(0, UTC) + timedelta(seconds=hand_in.time)
    return f"{moment:%Y-%m-%d %H:%M}"


def _match(hand_in: HandIn, tags: dict[Sheet, frozenset[str]]) -> Sheet | None:
    """The sheet with most of its exercises, if over half. Of equals, the smallest."""
    given = set(hand_in.answers)
    best = max(tags, key=lambda sheet: (len(given & tags[sheet]), -len(tags[sheet])))
    return best if 2 * len(given & tags[best]) > len(given) else None


def _latest(hand_ins: list[Placed], notes: list[str], voice: Voice) -> list[Placed]:
    by_name: dict[str, list[Placed]] = defaultdict(list)
    for placed in sorted(hand_ins, key=lambda placed: placed[1].time):
        by_name[placed[1].name.casefold()].append(placed)
    for *earlier, (place, last) in by_name.values():
        if earlier:
            notes.append(
                voice.phrase(
                    "report.again",
                    name=last.name,
                    n=len(earlier) + 1,
                    time=clock(last),
                    place=place.told(voice),
                    earlier="; ".join(each.told(voice) for each, _ in earlier),
                )
            )
    return [theirs[-1] for theirs in by_name.values()]


def _who(hand_ins: list[Placed], voice: Voice) -> str:
    return "; ".join(f"{hand_in.name} ({place.told(voice)})" for place, hand_in in hand_ins)
