"""The learner's progress through the course, at a glance."""

from html import escape

from brandeln_nb.teaching.progress import Record
from brandeln_nb.teaching.sheet import Sheet, shipped, shipped_names
from brandeln_nb.words import Voice

COURSE = (
    "pack-and-deal",
    "trump-order",
    "follow-suit",
    "auction",
    "beggar-overtaking",
    "payouts",
    "whole-deal",
    "two-rule-books",
)


def overview(record: Record, current: Sheet, voice: Voice) -> str:
    """A lesson of the course is shown among the others; any other sheet stands alone."""
    names = [name for name in COURSE if name in shipped_names()]
    sheets = [shipped(name) for name in names] if current.name in names else [current]
    rows = "".join(_row(record, sheet, sheet is current, voice) for sheet in sheets)
    return f'<b>{voice.say("progress.title")}</b><table style="line-height:1.6">{rows}</table>'


def _row(record: Record, sheet: Sheet, current: bool, voice: Voice) -> str:
    solved = [
        record.solved(f"{sheet.name}/{name}", exercise.question)
        for name, exercise in sheet.exercises.items()
    ]
    dots = "".join("●" if each else "○" for each in solved)
    count = voice.say("progress.solved", n=sum(solved), total=len(solved))
    return (
        f'<tr style="font-weight:{700 if current else 400}">'
        f"<td>{escape(sheet.title(voice))}</td>"
        f'<td aria-hidden="true" style="padding:0 1em;color:#2b8a60;font-size:1.3em">{dots}</td>'
        f"<td>{count}{' ✓' * all(solved)}</td></tr>"
    )
