"""Paste or upload what the class sent, and see the report."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

import ipywidgets
from ipywidgets import Widget

from brandeln_nb.classroom.maker.saved import sets_made_in
from brandeln_nb.classroom.panels import controls
from brandeln_nb.classroom.panels.upload import Files, Upload
from brandeln_nb.classroom.report import findings
from brandeln_nb.classroom.report.class_list import read_class_list
from brandeln_nb.classroom.report.class_report import Report, make_report
from brandeln_nb.classroom.report.inbox import Inbox
from brandeln_nb.classroom.report.marking import Marked, Miss
from brandeln_nb.classroom.report.report_text import as_csv
from brandeln_nb.classroom.report.unpacking import LARGEST_PACKED
from brandeln_nb.course.controls import Result, button, paragraphs, sentences, text_box
from brandeln_nb.course.lesson import Lesson
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import cause
from brandeln_nb.progress.folder import Folder

# The darker, the more went wrong. Lightness alone tells it, and each cell has its number.
HEAT = (
    ("#9c3a10", "#fff"),
    ("#e0803c", "#000"),
    ("#f5b878", "#000"),
    ("#fbe0bd", "#000"),
    ("#fffaf2", "#000"),
)


def report_panel(translator: Translator, given: Iterable[tuple[str, bytes | Path]] = ()) -> Widget:
    uploads, folder = list(given), Folder(Path.cwd())
    pasted = text_box(translator.say("panel.paste"), 4)
    class_list = text_box(translator.say("panel.class_list"), 2)
    listed, result = sentences([]), Result(translator)

    def made() -> list[Widget]:
        inbox, refused = Inbox(), []
        for upload in list(uploads):
            try:
                inbox.add(*upload)
            except ValueError as error:
                uploads.remove(upload)
                refused += cause(error, translator).splitlines()
        if pasted.value.strip():
            inbox.add(translator.say("panel.pasted"), pasted.value)
        names = read_class_list(class_list.value) if class_list.value.strip() else None
        exercise_sets, notes = make_report(inbox, translator, names, sets_made_in(folder.path))
        return _report(Report(exercise_sets, refused + notes), translator)

    def list_files() -> None:
        names = ", ".join(name for name, _ in uploads)
        listed.value = paragraphs([translator.phrase("panel.files", files=names)] * bool(names))

    def show() -> None:
        result.show(made)
        list_files()

    def received(new: Files) -> None:
        # Two pupils' mails may have one name, so a file never replaces its namesake.
        uploads.extend(upload for upload in new if upload not in uploads)
        show()

    def start_again() -> None:
        uploads.clear()
        pasted.value = ""  # The class list stays, for the next lesson's hand-ins.
        result.clear()
        list_files()

    if uploads:
        show()
    buttons = controls.line(
        button(translator.say("panel.report"), show, main=True),
        Upload(translator.say("panel.add"), received, LARGEST_PACKED, multiple=True),
        button(translator.say("panel.again"), start_again),
    )
    return controls.panel(pasted, class_list, buttons, listed, result)


def _report(report: Report, translator: Translator) -> list[Widget]:
    parts = []
    if report.notes:
        notes = "".join(f"<li>{escape(note)}</li>" for note in report.notes)
        title = translator.say("report.notes")
        parts.append(ipywidgets.HTML(f'<div role="alert"><h3>{title}</h3><ul>{notes}</ul></div>'))
    if report.exercise_sets:
        label, file = translator.say("handout.marks"), translator.word("handout_file", "marks")
        parts.append(ipywidgets.HTML(controls.link(label, file, as_csv(report, translator))))
    for marked in report.exercise_sets:
        summary = paragraphs([findings.summary(marked, translator)])
        parts.append(
            ipywidgets.HTML(f"<h3>{escape(marked.exercise_set.title(translator))}</h3>{summary}")
        )
        if misses := marked.most_missed(findings.MOST_MISSED):
            parts.append(ipywidgets.HTML(f"<h4>{translator.say('report.most_missed')}</h4>"))
        parts += [_miss(marked, miss, translator) for miss in misses]
        grids = (
            _grid(each(marked, translator)) for each in (findings.heat_map, findings.who_did_what)
        )
        parts.append(ipywidgets.HTML(f'<div class="brandeln-grids">{"".join(grids)}</div>'))
    return parts


def _miss(marked: Marked, miss: Miss, translator: Translator) -> Widget:
    title, *lines = findings.missed(marked, miss, translator)
    widget = Result(translator)

    def opened() -> list[Widget]:
        lesson = Lesson(marked.exercise_set, language=translator.language, pack=translator.pack)
        return [sentences([translator.say("panel.projector")]), lesson.exercise(miss.name)]

    told = ipywidgets.HTML(f"<p><b>{escape(title)}</b></p>{paragraphs([' '.join(lines)])}")
    show = button(translator.say("panel.show", n=miss.n), lambda: widget.show(opened))
    return ipywidgets.VBox([told, show, widget])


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
