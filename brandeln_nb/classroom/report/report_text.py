"""Writes a report as plain text, and its marks as CSV."""

import csv
import io
import unicodedata

from brandeln_nb.classroom.report import findings
from brandeln_nb.classroom.report.class_report import Report, utc_time
from brandeln_nb.classroom.report.ranking import DealResult
from brandeln_nb.i18n import Translator
from brandeln_nb.render.grid import as_text as as_columns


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
    file = io.StringIO()
    separator = translator.word("report", "separator")
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    heads = ("name", "sheet", "time", "at_first", "solved", "total")
    most = max((len(marked.questions) for marked in report.exercise_sets), default=0)
    numbered = [f"{translator.say('answers.pager')} {n + 1}" for n in range(most)]
    headings = [translator.say(f"report.{head}") for head in heads]
    has_games = any(marked.ranking for marked in report.exercise_sets)
    deal_heads = [translator.say(f"ranking.{head}") for head in (*findings.RANKING_HEADS, "code")]
    deal_heads, no_deal = (deal_heads, [""] * len(deal_heads)) if has_games else ([], [])
    writer.writerow([*headings, *numbered, translator.say("report.notes"), *deal_heads])
    for marked in report.exercise_sets:
        title, total = escape_formula(marked.exercise_set.title(translator)), len(marked.questions)
        deals = {result.name: _deal_cells(result, translator) for result in marked.ranking}
        for pupil in marked.pupils:
            marks = [translator.word("mark", mark) for mark in pupil.marks] + [""] * (most - total)
            who = escape_formula(pupil.hand_in.name), title, utc_time(pupil.hand_in)
            remark = escape_formula(marked.remarks[pupil.hand_in.name])
            deal = deals.get(pupil.hand_in.name, no_deal)
            writer.writerow([*who, pupil.at_first, pupil.solved, total, *marks, remark, *deal])
        for name in marked.missing:
            absent = translator.say("report.absent")
            row = [escape_formula(name), title, "", "", "", total, *[""] * most, absent]
            writer.writerow([*row, *no_deal])
    return file.getvalue().encode("utf-8-sig")


def _deal_cells(result: DealResult, translator: Translator) -> list[object]:
    figures = ("", "") if result.unranked else (result.place, result.tokens)
    code = result.game.code if result.game else ""
    return [*figures, findings.how_it_went(result, translator), code]


def escape_formula(text: str) -> str:
    """Prefixes an apostrophe, since a spreadsheet would run a cell that begins like a formula."""
    return "'" + text if unicodedata.normalize("NFKC", text).startswith(tuple("=+-@")) else text
