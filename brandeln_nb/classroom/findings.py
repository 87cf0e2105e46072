"""What a report shows about one sheet, in words and cells, for a page and a terminal alike."""

from typing import NamedTuple

from brandeln_nb.classroom.answer_key import spelled
from brandeln_nb.classroom.marking import FIRST, LATER, MARKS, SHOWN, UNTRIED, WRONG, Marked, Miss
from brandeln_nb.classroom.worksheet import addressing, heading
from brandeln_nb.teaching.goal import Goal
from brandeln_nb.words import Voice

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


def summary(marked: Marked, voice: Voice) -> str:
    pupils, total = marked.pupils, len(marked.questions)
    return voice.say(
        "report.summary",
        n=len(pupils),
        total=total,
        first=_percent(sum(pupil.at_first for pupil in pupils) / total / len(pupils), voice),
        solved=_percent(sum(pupil.solved for pupil in pupils) / total / len(pupils), voice),
    )


def missed(marked: Marked, miss: Miss, voice: Voice) -> list[str]:
    """A heading, then sentences."""
    exercise = marked.sheet.exercises[miss.name]
    question, voice = exercise.question, addressing(exercise.question, voice)
    title = f"{heading(miss.n, exercise, voice)} ({voice.word('topic', question.topic)})"
    lines = [title, voice.say("report.missed", n=miss.missed, tried=miss.tried)]
    if not miss.given_by:
        return lines
    why = question.mark(miss.commonest).why
    if not isinstance(question, Goal):
        answer = spelled(question, miss.commonest, voice)
        said = voice.phrase("report.commonest", n=miss.given_by, answer=answer)
        return [*lines, said, voice.phrase("report.told", why=why.sentence(voice))]
    if "card" in why.facts:
        facts = {"card": why.facts["card"], "trick": why.facts["n"]}
        lines.append(voice.say("report.slip", n=miss.given_by, **facts))
    return lines


def heat_map(marked: Marked, voice: Voice) -> Grid:
    topics = marked.topics()
    firsts = [
        [sum(pupil.marks[n] == FIRST for n in ns) for ns in topics.values()]
        for pupil in marked.pupils
    ]
    sizes = [len(ns) for ns in topics.values()]
    shares = [sum(row[i] for row in firsts) / size / len(firsts) for i, size in enumerate(sizes)]
    rows = [[Cell(voice.say("report.everyone")), *(Cell(_percent(s, voice), s) for s in shares)]]
    for pupil, row in zip(marked.pupils, firsts, strict=True):
        cells = (Cell(f"{n}/{size}", n / size) for n, size in zip(row, sizes, strict=True))
        rows.append([Cell(pupil.hand_in.name), *cells])
    heads = [voice.say("report.name"), *(voice.say(f"topic.{topic}") for topic in topics)]
    return Grid(voice.say("report.by_rule"), voice.say("report.heat"), heads, rows)


def who_did_what(marked: Marked, voice: Voice) -> Grid:
    cells = {mark: Cell(SIGNS[mark], None, voice.word("mark", mark)) for mark in MARKS}
    heads = [voice.say(f"report.{head}") for head in ("name", "at_first", "solved")]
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
    return Grid(voice.say("report.by_pupil"), legend, heads + numbers, rows)


def _percent(share: float, voice: Voice) -> str:
    return voice.phrase("report.percent", n=round(100 * share))
