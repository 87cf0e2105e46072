"""Paste or upload what the class sent, and see the report."""

from collections.abc import Iterable
from html import escape

import ipywidgets
from ipywidgets import Widget

from brandeln_nb.classroom import controls, findings
from brandeln_nb.classroom.documents import LARGEST
from brandeln_nb.classroom.inbox import Inbox
from brandeln_nb.classroom.marking import Marked, Miss
from brandeln_nb.classroom.report import Report, make_report
from brandeln_nb.classroom.report_text import as_csv
from brandeln_nb.classroom.upload import Files, Upload
from brandeln_nb.teaching.lesson import Lesson
from brandeln_nb.words import Voice
from brandeln_nb.words.faults import cause

# The darker, the more went wrong. Lightness alone tells it, and each cell has its number.
HEAT = (
    ("#9c3a10", "#fff"),
    ("#e0803c", "#000"),
    ("#f5b878", "#000"),
    ("#fbe0bd", "#000"),
    ("#fffaf2", "#000"),
)


def report_panel(voice: Voice, given: Iterable[tuple[str, bytes]] = ()) -> Widget:
    uploads = list(given)
    pasted = controls.text_box(voice.say("panel.paste"), 4)
    listed, result = controls.sentences([]), controls.Result(voice)

    def made() -> list[Widget]:
        inbox, refused = Inbox(), []
        for upload in list(uploads):
            try:
                inbox.add(*upload)
            except ValueError as error:
                uploads.remove(upload)
                refused += cause(error, voice).splitlines()
        if pasted.value.strip():
            inbox.add(voice.say("panel.pasted"), pasted.value.encode(errors="replace"))
        sheets, notes = make_report(inbox, voice)
        return _report(Report(sheets, refused + notes), voice)

    def list_files() -> None:
        names = ", ".join(name for name, _ in uploads)
        listed.value = controls.paragraphs([voice.phrase("panel.files", files=names)] * bool(names))

    def show() -> None:
        result.show(made)
        list_files()

    def received(new: Files) -> None:
        # Two pupils' mails may have one name, so a file never replaces its namesake.
        uploads.extend(upload for upload in new if upload not in uploads)
        show()

    def start_again() -> None:
        uploads.clear()
        pasted.value = ""
        result.clear()
        list_files()

    if uploads:
        show()
    buttons = controls.line(
        controls.button(voice.say("panel.report"), show, main=True),
        Upload(voice.say("panel.add"), received, LARGEST, multiple=True),
        controls.button(voice.say("panel.again"), start_again),
    )
    return controls.panel(pasted, buttons, listed, result)


def _report(report: Report, voice: Voice) -> list[Widget]:
    parts = []
    if report.notes:
        notes = "".join(f"<li>{escape(note)}</li>" for note in report.notes)
        title = voice.say("report.notes")
        parts.append(ipywidgets.HTML(f'<div role="alert"><h3>{title}</h3><ul>{notes}</ul></div>'))
    if report.sheets:
        label, file = voice.say("handout.marks"), voice.word("handout_file", "marks")
        parts.append(ipywidgets.HTML(controls.link(label, file, as_csv(report, voice))))
    for marked in report.sheets:
        summary = controls.paragraphs([findings.summary(marked, voice)])
        parts.append(ipywidgets.HTML(f"<h3>{escape(marked.sheet.title(voice))}</h3>{summary}"))
        if misses := marked.most_missed(findings.MOST_MISSED):
            parts.append(ipywidgets.HTML(f"<h4>{voice.say('report.most_missed')}</h4>"))
        parts += [_miss(marked, miss, voice) for miss in misses]
        grids = (_grid(each(marked, voice)) for each in (findings.heat_map, findings.who_did_what))
        parts.append(ipywidgets.HTML(f'<div class="brandeln-grids">{"".join(grids)}</div>'))
    return parts


def _miss(marked: Marked, miss: Miss, voice: Voice) -> Widget:
    title, *lines = findings.missed(marked, miss, voice)
    stage = controls.Result(voice)

    def opened() -> list[Widget]:
        lesson = Lesson(marked.sheet.code, language=voice.language, pack=voice.pack)
        return [controls.sentences([voice.say("panel.projector")]), lesson.exercise(miss.name)]

    told = ipywidgets.HTML(f"<p><b>{escape(title)}</b></p>{controls.paragraphs([' '.join(lines)])}")
    show = controls.button(voice.say("panel.show", n=miss.n), lambda: stage.show(opened))
    return ipywidgets.VBox([told, show, stage])


def _grid(grid: findings.Grid) -> str:
    heads = "".join(f'<th scope="col">{escape(head)}</th>' for head in grid.heads)
    rows = "".join(
        f'<tr><th scope="row"><bdi>{escape(name.text)}</bdi></th>{"".join(map(_cell, cells))}</tr>'
        for name, *cells in grid.rows
    )
    return (
        f"<div><h4>{grid.title}</h4><p>{grid.legend}</p>"
        f'<table aria-label="{grid.title}"><thead><tr>{heads}</tr></thead>'
        f"<tbody>{rows}</tbody></table></div>"
    )


def _cell(cell: findings.Cell) -> str:
    if cell.meaning:
        return f'<td title="{cell.meaning}" aria-label="{cell.meaning}">{cell.text}</td>'
    if cell.share is None:
        return f"<td>{cell.text}</td>"
    paper, ink = HEAT[round(cell.share * (len(HEAT) - 1))]
    return f'<td style="background:{paper};color:{ink}">{cell.text}</td>'
