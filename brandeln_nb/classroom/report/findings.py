"""Words the results for one exercise set, as sentences and tables for the panel or a terminal."""

from typing import NamedTuple

from brandeln_nb.classroom.handouts.worksheet import heading
from brandeln_nb.classroom.report.marking import FIRST, LATER, SHOWN, UNTRIED, WRONG, Marked, Miss
from brandeln_nb.i18n import Translator
from brandeln_nb.render.grid import Cell

MOST_MISSED = 3
SIGNS = {FIRST: "✓", LATER: "○", SHOWN: "?", WRONG: "✗", UNTRIED: "–"}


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
    """Returns a heading, and sentences about an exercise that pupils often got wrong."""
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
    everyone = (Cell(_percent(share, translator), share) for share in shares)
    rows = [[Cell(translator.say("report.everyone")), *everyone]]
    for pupil, row in zip(marked.pupils, firsts, strict=True):
        cells = (Cell(f"{n}/{size}", n / size) for n, size in zip(row, sizes, strict=True))
        rows.append([Cell(pupil.hand_in.name), *cells])
    heads = [translator.say("report.name"), *(translator.say(f"topic.{topic}") for topic in topics)]
    return Grid(translator.say("report.by_rule"), translator.say("report.heat"), heads, rows)


def who_did_what(marked: Marked, translator: Translator) -> Grid:
    cells = {mark: Cell(sign, None, translator.word("mark", mark)) for mark, sign in SIGNS.items()}
    heads = [translator.say(f"report.{head}") for head in ("name", "at_first", "solved")]
    rows = []
    for pupil in marked.pupils:
        totals = pupil.hand_in.name, str(pupil.at_first), str(pupil.solved)
        rows.append([*map(Cell, totals), *(cells[mark] for mark in pupil.marks)])
    legend = " · ".join(f"{cell.text} {cell.meaning}" for cell in cells.values())
    numbers = [str(n + 1) for n in range(len(marked.questions))]
    return Grid(translator.say("report.by_pupil"), legend, heads + numbers, rows)


def _percent(share: float, translator: Translator) -> str:
    return translator.phrase("report.percent", n=round(100 * share))
