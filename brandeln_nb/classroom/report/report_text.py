"""Writes a report as plain text, and its marks as CSV."""

import csv
import io
import unicodedata
from collections.abc import Iterator

from brandeln_nb.classroom.report import findings
from brandeln_nb.classroom.report.class_report import Report, utc_time
from brandeln_nb.classroom.report.marking import Marked
from brandeln_nb.i18n import Translator
from brandeln_nb.render.grid import as_text as as_columns

_FIRST_COLUMNS = ("name", "sheet", "time", "at_first", "solved", "total")


def as_text(report: Report, translator: Translator) -> str:
    blocks = []
    for marked in report.exercise_sets:
        title = marked.exercise_set.title(translator)
        blocks.append(f"== {title} ==\n{findings.summary(marked, translator)}")
        if misses := marked.most_missed(findings.MOST_MISSED):
            paragraphs = (
                "\n   ".join(findings.missed(marked, miss, translator)) for miss in misses
            )
            blocks.append("\n".join([translator.say("report.most_missed"), *paragraphs]))
        for make_grid in findings.heat_map, findings.who_did_what, findings.ranking:
            if not (grid := make_grid(marked, translator)).rows:
                continue
            rows = [grid.heads, *([cell.text for cell in row] for row in grid.rows)]
            blocks.append(as_columns(f"{grid.title}\n{grid.legend}", rows))
    if report.notes:
        blocks.append("\n- ".join([translator.say("report.notes"), *report.notes]))
    return "\n\n".join(blocks)


def as_csv(report: Report, translator: Translator) -> bytes:
    """Writes a byte-order mark and the language's separator, so that Excel opens the file."""
    say, sets = translator.say, report.exercise_sets
    most = max((len(marked.questions) for marked in sets), default=0)
    headings = {key: say(f"report.{key}") for key in _FIRST_COLUMNS}
    headings |= {str(n): f"{say('answers.pager')} {n}" for n in range(1, most + 1)}
    headings["notes"] = say("report.notes")
    if any(marked.ranking for marked in sets):
        headings |= {key: say(f"ranking.{key}") for key in (*findings.RANKING_HEADS, "code")}
    file, separator = io.StringIO(), translator.word("report", "separator")
    writer = csv.DictWriter(file, headings, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(headings)
    writer.writerows(row for marked in sets for row in _csv_rows(marked, translator))
    return file.getvalue().encode("utf-8-sig")


def _csv_rows(marked: Marked, translator: Translator) -> Iterator[dict[str, object]]:
    """Yields each pupil's cells by column. A column that is left out stays empty."""
    title = escape_formula(marked.exercise_set.title(translator))
    shared = {"sheet": title, "total": len(marked.questions)}
    results = {result.name: result for result in marked.ranking}
    for pupil in marked.pupils:
        name = pupil.hand_in.name
        row = shared | {"name": escape_formula(name), "time": utc_time(pupil.hand_in)}
        row |= {"at_first": pupil.at_first, "solved": pupil.solved}
        row |= {str(n): translator.word("mark", mark) for n, mark in enumerate(pupil.marks, 1)}
        row["notes"] = escape_formula(marked.remarks[name])
        if result := results.get(name):
            row |= {"place": result.place, "tokens": result.tokens}
            row["deal"] = findings.how_it_went(result, translator)
            row["code"] = result.game.code if result.game else ""
        yield row
    for name in marked.missing:
        yield shared | {"name": escape_formula(name), "notes": translator.say("report.absent")}


def escape_formula(text: str) -> str:
    """Prefixes an apostrophe, since a spreadsheet would run a cell that begins like a formula."""
    return "'" + text if unicodedata.normalize("NFKC", text).startswith(tuple("=+-@")) else text
