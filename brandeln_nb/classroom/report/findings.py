"""What a report shows about one set, in words and cells, for a page and a terminal alike."""

from typing import NamedTuple

from brandeln_nb.classroom.handouts.worksheet import heading
from brandeln_nb.classroom.report.marking import (
    FIRST,
    LATER,
    MARKS,
    SHOWN,
    UNTRIED,
    WRONG,
    Marked,
    Miss,
)
from brandeln_nb.i18n import Translator

MOST_MISSED = 3
SIGNS = {FIRST: "✓", LATER: "○", SHOWN: "?", WRONG: "✗", UNTRIED: "–"}


class Cell(NamedTuple):
    text: str
    share: float | None = None  # Of answers that were right at first: the heat of a heat map.
    meaning: str = ""  # Of a sign.


class Grid(NamedTuple):
    title: str
    legend: str
    heads: list[str]
    rows: list[list[Cell]]


def summary(marked: Marked, translator: Translator) -> str:
    pupils, total = marked.pupils, len(marked.questions)
    return translator.say(
        "report.summary",
        n=len(pupils),
        total=total,
        first=_percent(sum(pupil.at_first for pupil in pupils) / total / len(pupils), translator),
        solved=_percent(sum(pupil.solved for pupil in pupils) / total / len(pupils), translator),
    )


def missed(marked: Marked, miss: Miss, translator: Translator) -> list[str]:
    """A heading, then sentences."""
    exercise = marked.exercise_set.exercises[miss.name]
    question, translator = exercise.question, exercise.question.addressing(translator)
    title = f"{heading(miss.n, exercise, translator)} ({translator.word('topic', question.topic)})"
    lines = [title, translator.say("report.missed", n=miss.missed, tried=miss.tried)]
    if not miss.given_by:
        return lines
    return lines + question.describe_mistake(miss.commonest, miss.given_by, translator)


def heat_map(marked: Marked, translator: Translator) -> Grid:
    topics = marked.topics()
    firsts = [
        [sum(pupil.marks[n] == FIRST for n in ns) for ns in topics.values()]
        for pupil in marked.pupils
    ]
    sizes = [len(ns) for ns in topics.values()]
    shares = [sum(row[i] for row in firsts) / size / len(firsts) for i, size in enumerate(sizes)]
    rows = [
        [
            Cell(translator.say("report.everyone")),
            *(Cell(_percent(s, translator), s) for s in shares),
        ]
    ]
    for pupil, row in zip(marked.pupils, firsts, strict=True):
        cells = (Cell(f"{n}/{size}", n / size) for n, size in zip(row, sizes, strict=True))
        rows.append([Cell(pupil.hand_in.name), *cells])
    heads = [translator.say("report.name"), *(translator.say(f"topic.{topic}") for topic in topics)]
    return Grid(translator.say("report.by_rule"), translator.say("report.heat"), heads, rows)


def who_did_what(marked: Marked, translator: Translator) -> Grid:
    cells = {mark: Cell(SIGNS[mark], None, translator.word("mark", mark)) for mark in MARKS}
    heads = [translator.say(f"report.{head}") for head in ("name", "at_first", "solved")]
    rows = [
        [
            Cell(p.hand_in.name),
            Cell(str(p.at_first)),
            Cell(str(p.solved)),
            *(cells[m] for m in p.marks),
        ]
        for p in marked.pupils
    ]
    legend = " · ".join(f"{cell.text} {cell.meaning}" for cell in cells.values())
    numbers = [str(n + 1) for n in range(len(marked.questions))]
    return Grid(translator.say("report.by_pupil"), legend, heads + numbers, rows)


def _percent(share: float, translator: Translator) -> str:
    return translator.phrase("report.percent", n=round(100 * share))
