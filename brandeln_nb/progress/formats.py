"""Every key of the progress file and of the browser's copy. Never change what a key means.

Version 3 stores a record as entries, such as "answer:X5GH9" or "game:7ZK0MA", so that a press
writes only the entries that it changed. Versions 1 and 2 will always be readable.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from brandeln_nb.coach.cost import Cost
from brandeln_nb.progress.first_line import FirstLine
from brandeln_nb.progress.record import (
    ALL_HINTS,
    LONGEST_ANSWER,
    LONGEST_WORD,
    MOST_MISSES,
    MOST_TRIES,
    Attempts,
    Dated,
    Record,
)
from brandeln_nb.progress.roster import Roster
from brandeln_nb.progress.saved import FirstPlay, SavedDeal, SavedGame, SavedStudy
from brandeln_nb.rules.codes import ALPHABET

VERSION = 3
# The browser's keys follow "brandeln:". An entry is stored under "record:LEARNER:ENTRY".
BROWSER_ENTRY = "record:"
# The second release stored a file for each learner, and the first a code for each answer and deal.
BROWSER_FILE, BROWSER_ANSWER, BROWSER_DEAL = "learner:", "answer:", "deal:"

Entries = Mapping[str, Any]  # An entry of None has been removed.


class NewerProgress(ValueError):
    """The progress was written by a later release."""


def _write_attempts(attempts: Attempts) -> dict[str, object]:
    return {
        "first": attempts.first,
        "best": attempts.best,
        "tries": attempts.tries,
        "hints": attempts.hints,
        "time": attempts.time,
    }


def _read_attempts(data: Any) -> Attempts:
    first, best = tuple(data["first"]), tuple(data["best"])
    tries, hints, time = int(data["tries"]), int(data["hints"]), int(data.get("time", 0))
    _check(all(isinstance(word, str) and len(word) <= LONGEST_WORD for word in first + best))
    _check(max(len(first), len(best)) <= LONGEST_ANSWER)
    _check(0 <= tries <= MOST_TRIES and 0 <= hints <= ALL_HINTS and 0 <= time < 2**35)
    return Attempts(first, best, tries, hints, time)


def _write_deal(deal: SavedDeal) -> dict[str, object]:
    return {
        "line": deal.study.line,
        "study": deal.study.text,
        "followed": deal.followed,
        "step": deal.step,
        "match": deal.match,
        "level": deal.level,
        "counted": deal.played_out,
        "in_play": deal.in_play,
        "game": deal.game_id,
        "edited": deal.annotated,
        "people": deal.people,
        "quick": deal.deals_quickly,
    }


def _read_deal(data: Any) -> SavedDeal:
    """A damaged deal or game is reported when it is opened, so that it costs no other work."""
    return SavedDeal(
        study=_read_study(data),
        followed=str(data.get("followed") or data.get("line")),
        step=data.get("step"),
        match=data.get("match"),
        level=data.get("level"),
        played_out=data.get("counted"),
        in_play=bool(data.get("in_play", not data.get("counted"))),
        game_id=str(data.get("game", "")).removeprefix("game:"),
        annotated=bool(data.get("edited")),
        people=data.get("people"),
        deals_quickly=bool(data.get("quick")),
    )


def _write_game(game: SavedGame) -> dict[str, object]:
    return {
        "line": game.study.line,
        "study": game.study.text,
        "date": game.date,
        "title": game.title,
        "counted": game.counted,
        "people": game.people,
        "annotated": game.annotated,
        "own": game.first_play,
    }


def _read_game(data: Any) -> SavedGame:
    return SavedGame(
        study=_read_study(data),
        date=data.get("date", 0),
        title=str(data.get("title", "")),
        counted=str(data.get("counted")),
        people=str(data.get("people", "")),
        annotated=bool(data.get("annotated")),
        first_play=FirstPlay(*data["own"]) if data.get("own") else None,
    )


def _read_study(data: Any) -> SavedStudy:
    return SavedStudy(str(data.get("line")), str(data.get("study") or ""))


def _write_first_line(dated: Dated[FirstLine]) -> dict[str, object]:
    time, line = dated
    return {
        "begun": time,
        "moves": " ".join(line.moves),
        "counted": line.counted,
        "hinted": line.hinted,
        "closed": line.closed,
        "finished": line.finished,
        "costs": line.costs,
    }


def _read_first_line(data: Any) -> Dated[FirstLine]:
    costs = tuple(Cost(str(part), float(n), str(idea)) for part, n, idea in data["costs"] or ())
    _check(all(0 <= cost.tokens < 1000 for cost in costs))
    line = FirstLine(
        moves=tuple(data["moves"].split()),
        counted=tuple(map(int, data["counted"])),
        hinted=tuple(map(int, data["hinted"])),
        closed=bool(data["closed"]),
        finished=str(data["finished"]),
        costs=None if data["costs"] is None else costs,
    )
    return Dated(float(data["begun"]), line)


class _Part(NamedTuple):
    """One of a record's mappings. Each of its items is the entry "PREFIX:KEY"."""

    field: str
    read: Callable[[Any], object]
    write: Callable[[Any], object] = lambda value: value


def _dated(field: str, read: Callable[[Any], object], write: Any = lambda value: value) -> _Part:
    return _Part(
        field,
        lambda data: Dated(float(data[0]), None if data[1] is None else read(data[1])),
        lambda dated: [dated.time, None if dated.value is None else write(dated.value)],
    )


_PARTS = {
    "answer": _Part("answers", _read_attempts, _write_attempts),
    "miss": _Part("misses", lambda count: max(0, min(int(count), MOST_MISSES))),
    "deal": _dated("deals", _read_deal, _write_deal),
    "game": _dated("games", _read_game, _write_game),
    "mistakes": _dated("mistakes", lambda moves: tuple(map(int, moves))),
    "first": _Part("first_lines", _read_first_line, _write_first_line),
    "finished": _dated(
        "finished_tables", lambda line: line if isinstance(line, str) else "", lambda c: c or True
    ),
    "setting": _dated("settings", str),
    "hints": _dated("late_hints", int),
}


def changed_entries(before: Record, record: Record) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    if record.name != before.name:
        entries["name"] = record.name
    if record.last_press != before.last_press:
        entries["seen"] = record.last_press
    for prefix, part in _PARTS.items():
        old, new = getattr(before, part.field), getattr(record, part.field)
        if old is not new:
            changed = (key for key, value in new.items() if old.get(key) is not value)
            entries |= {
                f"{prefix}:{k}": part.write(new[k]) for k in changed if old.get(k) != new[k]
            }
            entries |= {f"{prefix}:{key}": None for key in old.keys() - new.keys()}
    return entries


def with_entries(record: Record, entries: Entries) -> Record:
    fields: dict[str, Any] = {}
    with _reading():
        _check(record.id == "" or _is_id(record.id, 6))
        for name, data in entries.items():
            prefix, _, key = name.partition(":")
            if name == "name":
                fields["name"] = str(data)
            elif name == "seen":
                fields["last_press"] = int(data)
            else:
                _check(prefix != "answer" or _is_id(key, 5))
                part = _PARTS[prefix]
                if part.field not in fields:
                    fields[part.field] = dict(getattr(record, part.field))
                if data is None:
                    fields[part.field].pop(key, None)
                else:
                    fields[part.field][key] = part.read(data)
    return replace(record, **fields)


def file_header(edition: str) -> str:
    """The file goes on with one change a line, and ends with "]}"."""
    return f'{{"version":{VERSION},"edition":"{edition}","changes":['


def whole_file(roster: Roster, edition: str) -> str:
    return f"{file_header(edition)}\n{write_change(None, roster)}\n]}}"


def write_change(before: Roster | None, roster: Roster) -> str:
    """What turns one roster into the other, on one line. From None, that is the whole roster."""
    old = {record.id: record for record in before.learners} if before else {}
    changed = (record for record in roster.learners if old.get(record.id) is not record)
    entries = {each.id: changed_entries(old.get(each.id, Record()), each) for each in changed}
    change: dict[str, object] = {"entries": entries}
    if not before or _roster_fields(before) != _roster_fields(roster):
        change |= _roster_fields(roster)
    return write_json(change)


def _roster_fields(roster: Roster) -> dict[str, object]:
    learners = [record.id for record in roster.learners]
    return {"learners": learners, "removed": roster.removed, "generation": roster.generation}


def write_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def with_changes(roster: Roster, text: bytes | str) -> Roster:
    """`text` is a JSON list of changes."""
    with _reading():
        return _with_changes(roster, json.loads(text))


def _with_changes(roster: Roster, changes: Any) -> Roster:
    # Each learner's entries are gathered first, so that a long file is read in linear time.
    entries: dict[str, dict[str, Any]] = {record.id: {} for record in roster.learners}
    removed, generation = roster.removed, roster.generation
    for change in changes:
        if "learners" in change:
            entries = {learner: entries.get(learner, {}) for learner in change["learners"]}
            removed, generation = tuple(map(str, change["removed"])), int(change["generation"])
        for learner, changed in change["entries"].items():
            entries[learner] |= changed
    learners = (with_entries(roster.find(i) or Record(id=i), each) for i, each in entries.items())
    return Roster(tuple(learners) or (Record(),), removed, generation)


def read_roster(text: bytes | str) -> Roster:
    """A whole progress file of any version."""
    with _reading():
        data = json.loads(text)
        if data["version"] > VERSION:
            raise NewerProgress(f"This progress is of version {data['version']}.")
        if data["version"] == 1:
            return Roster((_from_version_1(data),))
        if data["version"] == 2:
            learners = tuple(map(_from_version_2, data["learners"])) or (Record(),)
            return Roster(learners, tuple(map(str, data["gone"])), int(data["turn"]))
        return _with_changes(Roster(), data["changes"])


def _from_version_2(data: Any) -> Record:
    entries = {"name": data["name"], "seen": data["seen"], **data["kept"]}
    time, mistakes = entries.pop("mistakes:", (0, {}))
    entries |= {f"mistakes:{code}": [time, moves] for code, moves in mistakes.items()}
    return with_entries(Record(id=data["id"]), entries | _answers_and_misses(data))


def _from_version_1(data: Any) -> Record:
    """It had one learner and no times, and it counted the hints seen apart from the answers."""
    entries = _answers_and_misses(data)
    for tag, seen in data.get("hints", {}).items():
        if f"answer:{tag}" in entries and seen > entries[f"answer:{tag}"]["hints"]:
            entries[f"hints:{tag}"] = [0, min(seen, ALL_HINTS)]
        elif seen and f"answer:{tag}" not in entries:
            entries[f"answer:{tag}"] = {"first": (), "best": (), "tries": 0, "hints": seen}
    return with_entries(Record(), entries)


def _answers_and_misses(data: Any) -> dict[str, Any]:
    answers = {f"answer:{tag}": attempts for tag, attempts in data["answers"].items()}
    return answers | {f"miss:{case}": count for case, count in data["misses"].items()}


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (TypeError, LookupError, AttributeError, OverflowError, RecursionError) as error:
        raise ValueError("This progress is damaged.") from error


def _check(sound: bool) -> None:
    if not sound:
        raise ValueError("This progress is damaged.")


def _is_id(text: Any, length: int) -> bool:
    return isinstance(text, str) and len(text) == length and set(text) <= set(ALPHABET)
