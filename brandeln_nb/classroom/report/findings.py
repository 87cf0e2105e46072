"""Words the results for one exercise set, as sentences and tables for the panel or a terminal."""

from typing import NamedTuple

from brandeln_nb.classroom.handouts.worksheet import heading
from brandeln_nb.classroom.report.marking import FIRST, LATER, SHOWN, UNTRIED, WRONG, Marked, Miss
from brandeln_nb.classroom.report.ranking import DealResult
from brandeln_nb.i18n import Translator
from brandeln_nb.render.grid import Cell

MOST_MISSED = 3
RANKING_HEADS = ("place", "tokens", "deal")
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


def ranking(marked: Marked, translator: Translator) -> Grid:
    say = translator.say
    heads = [say("report.name"), *(say(f"ranking.{head}") for head in RANKING_HEADS)]
    rows = []
    for result in marked.ranking:
        tokens = "–" if result.tokens is None else translator.format_field(result.tokens, "signed")
        texts = result.name, str(result.place or "–"), tokens, how_it_went(result, translator)
        rows.append([*map(Cell, texts)])
    return Grid(say("ranking.title"), say("ranking.legend"), heads, rows)


def how_it_went(result: DealResult, translator: Translator) -> str:
    """Names the bid and whether it was made, or says why the game is not ranked."""
    if result.unranked or not (game := result.game):
        return translator.say(f"ranking.{result.unranked}")
    if not game.bid:
        return translator.say("ranking.thrown_in")
    key = "ranking.made" if game.board.made else "ranking.failed"
    return translator.say(key, declarer=game.declarer, bid=game.bid)


def _percent(share: float, translator: Translator) -> str:
    return translator.phrase("report.percent", n=round(100 * share))
