"""Writes a report as plain text, and its marks as CSV."""

import csv
import io
import unicodedata

from brandeln_nb.classroom.report import findings
from brandeln_nb.classroom.report.class_report import Report, utc_time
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
        for make_grid in findings.heat_map, findings.who_did_what:
            grid = make_grid(marked, translator)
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
    writer.writerow([*headings, *numbered, translator.say("report.notes")])
    for marked in report.exercise_sets:
        title, total = _escape_formula(marked.exercise_set.title(translator)), len(marked.questions)
        for pupil in marked.pupils:
            marks = [translator.word("mark", mark) for mark in pupil.marks] + [""] * (most - total)
            who = _escape_formula(pupil.hand_in.name), title, utc_time(pupil.hand_in)
            remark = _escape_formula(marked.remarks[pupil.hand_in.name])
            writer.writerow([*who, pupil.at_first, pupil.solved, total, *marks, remark])
        for name in marked.missing:
            absent = translator.say("report.absent")
            writer.writerow([_escape_formula(name), title, "", "", "", total, *[""] * most, absent])
    return file.getvalue().encode("utf-8-sig")


def _escape_formula(text: str) -> str:
    """Prefixes an apostrophe, since a spreadsheet would run a cell that begins like a formula."""
    return "'" + text if unicodedata.normalize("NFKC", text).startswith(tuple("=+-@")) else text
