"""Two widgets with no cards: the learner's progress, and handing in."""

import time
from html import escape

from brandeln_nb.table.felt import Part, button
from brandeln_nb.table.stage import Stage
from brandeln_nb.teaching import memory
from brandeln_nb.teaching.answer_codes import HandIn, progress_code, read_name, read_progress_code
from brandeln_nb.teaching.overview import go_on, is_start, marks, neighbours
from brandeln_nb.teaching.progress import Progress
from brandeln_nb.teaching.sheet import Sheet
from brandeln_nb.words import Voice


class Desk(Stage):
    """Keeps up as the learner answers."""

    def __init__(self, sheet: Sheet, progress: Progress, voice: Voice) -> None:
        self._sheet, self._progress, self._sheets = sheet, progress, neighbours(sheet)
        known = {tag: question for each in self._sheets for tag, question in each.questions.items()}
        self._memory = memory.Memory(progress, known)
        self._learner = 0  # Counts fresh starts, so that nothing typed is left for the next one.
        super().__init__(voice)
        progress.desks.add(self)
        self._draw()

    def _press(self, action: object, value: object, current: bool) -> None:
        voice, progress = self._voice, self._progress
        if action == "load":
            n = self._memory.restore(read_progress_code(value))
            kept = self._memory.keep(progress.read().answers)
            self._tell(voice.say("desk.restored", n=n), **kept)
        elif action == "clear":
            sure = [button(voice.word("action", "really_clear"), "forget"), self._button("cancel")]
            self._tell(voice.say("desk.sure"), actions=sure, verdict="wrong")
        elif action in ("cancel", "look"):
            self._draw()
        elif action == "forget" and value is None:
            if current and self._scene["actions"]:
                progress.clear()
                self._tell(voice.say("desk.cleared"))
        elif action in memory.ACTIONS:
            self._memory.press(self, action, value)

    def _start_afresh(self) -> None:
        self._learner += 1
        self._draw()

    def _form(self, field: Part) -> Part:
        return {"fields": [field], "learner": self._learner}

    def _moving(self) -> Part:
        """What takes the answers to another computer, or clears this one."""
        voice, record = self._voice, self._progress.read()
        form = self._form(self._button("load", title=voice.say("desk.paste")))
        if record.answers:
            form["output"] = {"title": voice.say("desk.code"), "text": progress_code(record)}
            form["buttons"] = [self._button("clear")]
        return form

    def _marks(self) -> list[Part]:
        record = self._progress.read()
        return [
            marks(record, each, self._voice) | {"current": each is self._sheet}
            for each in self._sheets
        ]

    def _lay_out(self, title: str, story: str, desk: Part, **more: Part) -> None:
        voice, rows, trouble = self._voice, self._marks(), self._progress.trouble
        scene = {
            "question": {"title": voice.say(title), "text": "", "solved": ""},
            "desk": desk | {"marks": rows},
            "story": story,
            "warning": trouble.sentence(voice) if trouble else "",
        }
        self._show(scene | more | self._memory.parts(voice))

    def _button(self, action: str, **more: object) -> Part:
        return button(self._voice.word("action", action), action, **more)

    def _picture(self) -> str:
        lines = []
        for row in self._marks():
            title = escape(row["title"])
            title = f'<a href="{row["link"]}">{title}</a>' if row["link"] else title
            lines.append(": ".join(filter(None, (title, row["count"]))))
        return f"<p>{'<br>'.join(lines)}</p>"

    def __repr__(self) -> str:
        rows = ((row["title"], row["count"]) for row in self._marks())
        return "\n".join(": ".join(filter(None, row)) for row in rows)


class ProgressDesk(Desk):
    def _draw(self) -> None:
        if not is_start(self._sheet):
            self._lay_out("progress.title", "", self._moving())
            return
        # The start page is for choosing a lesson, so the codes wait under "More".
        way = go_on(self._progress.read(), self._voice)
        self._lay_out("progress.title", "", {"go_on": way}, more=self._moving())


class HandInDesk(Desk):
    _name = ""

    def _press(self, action: object, value: object, current: bool) -> None:
        if action == "hand_in" and isinstance(value, str):
            self._name = read_name(value)
            self._draw()
        else:
            super()._press(action, value, current)

    def _start_afresh(self) -> None:
        self._name = ""
        super()._start_afresh()

    def _marks(self) -> list[Part]:
        return [marks(self._progress.read(), self._sheet, self._voice)]

    def _draw(self) -> None:
        voice, given = self._voice, self._progress.read().answers
        answers = {tag: given.get(tag) for tag in self._sheet.questions}
        desk = self._form(self._button("hand_in", title=voice.say("desk.name"), main=True))
        story = voice.say("desk.ready" if self._name else "desk.invite")
        if untried := list(answers.values()).count(None):
            story += " " + voice.say("desk.untried", n=untried)
        if self._name:
            code = HandIn(self._name, int(time.time()), answers).code
            desk["output"] = {
                "title": voice.word("desk", "own_code").format(name=self._name),
                "text": code,
            }
        # The progress code lies under "More", so that nobody sends it in by mistake.
        more = self._moving()
        self._lay_out("desk.hand_in", story, desk | {"buttons": more.pop("buttons", [])}, more=more)
