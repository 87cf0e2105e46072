"""Takes what the class sent, pasted, uploaded or scanned, and shows the report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from typing import Any, Self

from brandeln_nb.classroom.maker.saved import sets_made_in
from brandeln_nb.classroom.panels.panel import Panel
from brandeln_nb.classroom.report import findings
from brandeln_nb.classroom.report.class_list import ClassList, class_list_in, read_class_list
from brandeln_nb.classroom.report.class_report import Report, make_report
from brandeln_nb.classroom.report.documents import LARGEST
from brandeln_nb.classroom.report.inbox import Inbox
from brandeln_nb.classroom.report.report_text import as_csv, as_text
from brandeln_nb.classroom.report.unpacking import LARGEST_PACKED
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message, facts_of, key_of
from brandeln_nb.i18n.translator import LANGUAGES
from brandeln_nb.progress.folder import Folder
from brandeln_nb.render.grid import as_html
from brandeln_nb.render.scene import Block, Button, Download, Field, Form, Scene, Upload, Words
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Actions, Confirm, Files
from brandeln_nb.screens.exercise.state import InSet, from_set
from brandeln_nb.screens.screen import Outcome
from brandeln_nb.screens.table.screen import TableScreen

# The site's collect page stores each scanned code under this key and the code, with the time.
SCANNED = "hand-in:"
ACTIONS: Actions["ReportPanel"] = Actions()


@dataclass(frozen=True, kw_only=True)
class ReportPanel(Panel):
    folder: Folder  # The report knows the exercises that were made here.
    files: tuple[tuple[str, bytes | Path], ...] = ()
    paste: str = ""
    class_list: str = ""
    uploaded_list: ClassList | None = None  # It counts for as long as the box shows its names.
    without_codes: tuple[int, ...] = ()  # Each of these files may be a class list.
    scanned: tuple[str, ...] | None = None  # The codes in the browser's list, once that is read.
    busy: bool = False  # The report is made at the next tick, so that the panel can say so first.
    report: Report | None = None

    actions = ACTIONS

    def with_browser_storage(self, items: Mapping[str, str]) -> Self:
        """Takes in the scanned codes, unless the cell named files, as the example does."""
        if self.scanned is None and self.files:
            return self
        keys = sorted((key for key in items if key.startswith(SCANNED)), key=items.__getitem__)
        return self.with_scanned(tuple(key.removeprefix(SCANNED) for key in keys))

    def with_scanned(self, codes: tuple[str, ...]) -> Self:
        """Stores the scanned codes and, if they have changed, has the report made again."""
        if set(codes) == set(self.scanned or ()):
            return replace(self, scanned=codes)
        if codes or self.files or self.paste.strip():
            return replace(self, scanned=codes, busy=True)
        return replace(self, scanned=codes, busy=False, report=None)

    def reported(self) -> Self:
        """Makes the report. A file that cannot be read is named in it, and is then dropped."""
        translator, inbox, files, faults = self.plain, Inbox(), [], []
        for file in self.files:
            try:
                inbox.add(*file)
                files.append(file)
            except ValueError as error:
                faults += error_message(error, translator).splitlines()
        try:
            if self.paste.strip():
                inbox.add(translator.say("panel.pasted"), self.paste)
            if self.scanned:
                inbox.add(translator.say("panel.scans"), "\n".join(self.scanned))
            own = [each for folder in self._folders() for each in sets_made_in(folder)]
            marked, notes = make_report(inbox, translator, self._names(), own)
        except ValueError as error:
            marked, notes = [], error_message(error, translator).splitlines()
        return replace(
            self,
            files=tuple(files),
            without_codes=tuple(n for n, file in enumerate(files) if _has_no_code(file, inbox)),
            busy=False,
            report=Report(marked, faults + notes),
        )

    def _folders(self) -> list[Path]:
        """Lists the folders to search for exercises. A scan may open another language's page."""
        here = self.folder.path
        if not self.site:
            return [here]
        top = here.parent if here.name in LANGUAGES else here
        return list(dict.fromkeys([here, top, *(top / each for each in LANGUAGES)]))

    def _names(self) -> ClassList | None:
        if self.uploaded_list and self.class_list == "\n".join(self.uploaded_list.names):
            return self.uploaded_list
        return read_class_list(self.class_list) if self.class_list.strip() else None

    def scene(self) -> Scene:
        say, word, report = self.translator.say, self.translator.word, self.report
        if self.children:  # The class may be watching, so no name is shown.
            back = self.labelled("panel.back", "back")
            is_game = isinstance(self.children[0], TableScreen)
            story = say("panel.projector_game" if is_game else "panel.projector")
            return Scene(Words(story, actions=[back]), "make-report")
        boxes = [
            Field(say(f"panel.{key}"), Button("", "write", key), "lines", key, text=text)
            for key, text in (("paste", self.paste), ("class_list", self.class_list))
        ]
        upload = Upload(say("panel.add"), "add_files", LARGEST_PACKED, multiple=True)
        downloads = []
        if report and report.exercise_sets:
            marks = as_csv(report, self.plain).decode()
            downloads = [Download(say("handout.marks"), word("handout_file", "marks"), marks)]
        names = ", ".join(name for name, _ in self.files)
        story = names and self.plain.phrase("panel.files", files=names)
        buttons = [
            self.labelled("panel.again", "start_again"),
            self.labelled("panel.report", "make", main=True),
        ]
        if self.scanned:
            story = f"{say('panel.scanned', n=len(self.scanned))} {story}".strip()
            buttons.insert(0, self.labelled("panel.clear_scans", "clear_scans"))
        offers = [
            Button(self.plain.phrase("panel.as_list", file=self.files[n][0]), "use_as_list", n)
            for n in self.without_codes
        ]
        return Scene(
            Words(say("panel.busy") if self.busy else story, actions=buttons),
            "make-report",
            form=Form(fields=boxes, buttons=offers, upload=upload, downloads=downloads),
            blocks=list(_blocks(report, self.plain)) if report else [],
            tick=0 if self.busy else None,
        )

    def picture(self, translator: Translator) -> str:
        blocks = _blocks(self.report, translator) if self.report else ()
        return "".join(block.html for block in blocks) or super().picture(translator)

    def text(self, translator: Translator) -> str:
        return as_text(self.report, translator) if self.report else translator.say("panel.paste")


def _has_no_code(file: tuple[str, bytes | Path], inbox: Inbox) -> bool:
    name, data = file
    named = (facts_of(each)["file"] for each in inbox.errors if key_of(each) == "inbox.no_code")
    return isinstance(data, bytes) and len(data) <= LARGEST and name in named


def _blocks(report: Report, translator: Translator) -> Iterator[Block]:
    say = translator.say
    if notes := "".join(f"<li>{escape(note)}</li>" for note in report.notes):
        yield Block(f'<div role="alert"><h3>{say("report.notes")}</h3><ul>{notes}</ul></div>')
    for n, marked in enumerate(report.exercise_sets):
        title = escape(marked.exercise_set.title(translator))
        yield Block(f"<h3>{title}</h3><p>{escape(findings.summary(marked, translator))}</p>")
        if misses := marked.most_missed(findings.MOST_MISSED):
            yield Block(f"<h4>{say('report.most_missed')}</h4>")
        for miss in misses:
            title, *lines = map(escape, findings.missed(marked, miss, translator))
            show = Button(say("panel.show", n=miss.n), "show", [n, miss.n - 1])
            yield Block(f"<p><b>{title}</b><br>{' '.join(lines)}</p>", [show])
        grids = findings.heat_map(marked, translator), findings.who_did_what(marked, translator)
        yield Block("".join(map(_grid_html, grids)))
        if marked.ranking:
            yield Block(_grid_html(findings.ranking(marked, translator)))
            games = (
                Button(result.name, "show_game", [n, place])
                for place, result in enumerate(marked.ranking)
                if result.game
            )
            yield Block(f"<p>{say('ranking.open')}</p>", list(games))


def _grid_html(grid: findings.Grid) -> str:
    return as_html(f"{grid.title}\n{grid.legend}", [grid.heads, *grid.rows])


@ACTIONS.add(takes=list)
def write(state: ReportPanel, value: list[Any]) -> ReportPanel:
    key, text = value
    return replace(state, paste=text) if key == "paste" else replace(state, class_list=text)


@ACTIONS.add(takes=Files)
def add_files(state: ReportPanel, files: Files) -> ReportPanel:
    """Two pupils' mails may have the same file name, so a new file never replaces an old one."""
    return replace(state, files=tuple(dict.fromkeys((*state.files, *files))), busy=True)


@ACTIONS.add(takes=lambda state: state.without_codes)
def use_as_list(state: ReportPanel, n: int) -> ReportPanel:
    """Reads a file without codes as the class list. Only the teacher knows that it is one."""
    name, data = state.files[n]
    assert isinstance(data, bytes)
    found = class_list_in(name, data)
    state = replace(state, files=state.files[:n] + state.files[n + 1 :], without_codes=())
    return replace(state, class_list="\n".join(found.names), uploaded_list=found, busy=True)


@ACTIONS.add()
def make(state: ReportPanel, _: object) -> ReportPanel:
    return replace(state, busy=True)


@ACTIONS.add(when=lambda state: state.busy)
def tick(state: ReportPanel, _: object) -> ReportPanel:
    return state.reported()


@ACTIONS.add()
def start_again(state: ReportPanel, _: object) -> ReportPanel:
    """Clears the files, the pasted text and the report, but not the class list or the scans."""
    return replace(state, files=(), without_codes=(), paste="", busy=False, report=None)


@ACTIONS.add(when=lambda state: state.report, takes=list)
def show(state: ReportPanel, value: list[int]) -> ReportPanel:
    assert state.report
    series = InSet(state.report.exercise_sets[value[0]].exercise_set, value[1])
    return replace(state, children=(from_set(series, state.translator),))


@ACTIONS.add(when=lambda state: state.report, takes=list)
def show_game(state: ReportPanel, value: list[int]) -> ReportPanel:
    """The game opens at its first call, and the forward key follows the pupil's line."""
    assert state.report
    game = state.report.exercise_sets[value[0]].ranking[value[1]].game
    assert game
    table = state.open_table(game)
    return replace(state, children=(table.showing(table.deal.at_turn(game, 0)),))


def _ask_before_clearing(state: ReportPanel, _: object) -> Confirm:
    return Confirm(Reason("collect.sure", {"n": len(state.scanned or ())}), "really_delete")


@ACTIONS.add(when=lambda state: state.scanned, confirm=_ask_before_clearing)
def clear_scans(state: ReportPanel, _: object) -> Outcome[ReportPanel]:
    keys = tuple(SCANNED + code for code in state.scanned or ())
    return Outcome(state.with_scanned(()), removals=keys)


@ACTIONS.add()
def back(state: ReportPanel, _: object) -> ReportPanel:
    return replace(state, children=())
