"""Two widgets with no cards: the learner's progress, and handing in."""

import time
from html import escape

from brandeln_nb.course.overview import go_on, is_start, marks, neighbours
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.codes import HandIn, progress_code, read_name, read_progress_code
from brandeln_nb.progress.store import Progress
from brandeln_nb.render.felt import Part, button
from brandeln_nb.widgets.exercise import backup
from brandeln_nb.widgets.scene_widget import SceneWidget


class AnswersWidget(SceneWidget):
    """Keeps up as the learner answers."""

    def __init__(
        self, exercise_set: ExerciseSet, progress: Progress, translator: Translator
    ) -> None:
        self._exercise_set, self._progress, self._exercise_sets = (
            exercise_set,
            progress,
            neighbours(exercise_set),
        )
        known = {
            tag: question
            for each in self._exercise_sets
            for tag, question in each.questions.items()
        }
        self._backup = backup.BrowserBackup(progress, known)
        self._learner = 0  # Counts fresh starts, so that nothing typed is left for the next one.
        super().__init__(translator)
        progress.subscribe("answer", self._draw)
        progress.subscribe("restore", self._draw)
        progress.subscribe("clear", self._start_afresh)
        self._draw()

    def _press(self, action: object, value: object, current: bool) -> None:
        translator, progress = self._translator, self._progress
        if action == "load":
            n = self._backup.restore(read_progress_code(value))
            kept = self._backup.keep(progress.read().answers)
            self._tell(translator.say("desk.restored", n=n), **kept)
        elif action == "clear":
            sure = [
                button(translator.word("action", "really_clear"), "forget"),
                self._button("cancel"),
            ]
            self._tell(translator.say("desk.sure"), actions=sure, verdict="wrong")
        elif action in ("cancel", "look"):
            self._draw()
        elif action == "forget" and value is None:
            if current and self._scene["actions"]:
                progress.clear()
                self._tell(translator.say("desk.cleared"))
        elif action in backup.ACTIONS:
            self._backup.press(self, action, value)

    def _start_afresh(self) -> None:
        self._learner += 1
        self._draw()

    def _form(self, field: Part) -> Part:
        return {"fields": [field], "learner": self._learner}

    def _moving(self) -> Part:
        """What takes the answers to another computer, or clears this one."""
        translator, record = self._translator, self._progress.read()
        form = self._form(self._button("load", title=translator.say("desk.paste")))
        if record.answers:
            form["output"] = {"title": translator.say("desk.code"), "text": progress_code(record)}
            form["buttons"] = [self._button("clear")]
        return form

    def _marks(self) -> list[Part]:
        record = self._progress.read()
        return [
            marks(record, each, self._translator) | {"current": each is self._exercise_set}
            for each in self._exercise_sets
        ]

    def _lay_out(self, title: str, story: str, desk: Part, **more: Part) -> None:
        translator, rows, trouble = self._translator, self._marks(), self._progress.trouble
        scene = {
            "question": {"title": translator.say(title), "text": "", "solved": ""},
            "desk": desk | {"marks": rows},
            "story": story,
            "warning": trouble.sentence(translator) if trouble else "",
        }
        self._show(scene | more | self._backup.parts(translator))

    def _button(self, action: str, **more: object) -> Part:
        return button(self._translator.word("action", action), action, **more)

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


class ProgressWidget(AnswersWidget):
    def _draw(self) -> None:
        if not is_start(self._exercise_set):
            self._lay_out("progress.title", "", self._moving())
            return
        # The start page is for choosing a lesson, so the codes wait under "More".
        way = go_on(self._progress.read(), self._translator)
        self._lay_out("progress.title", "", {"go_on": way}, more=self._moving())


class HandInWidget(AnswersWidget):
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
        return [marks(self._progress.read(), self._exercise_set, self._translator)]

    def _draw(self) -> None:
        translator, given = self._translator, self._progress.read().answers
        answers = {tag: given.get(tag) for tag in self._exercise_set.questions}
        desk = self._form(self._button("hand_in", title=translator.say("desk.name"), main=True))
        story = translator.say("desk.ready" if self._name else "desk.invite")
        if untried := list(answers.values()).count(None):
            story += " " + translator.say("desk.untried", n=untried)
        if self._name:
            code = HandIn(self._name, int(time.time()), answers).code
            desk["output"] = {
                "title": translator.word("desk", "own_code").format(name=self._name),
                "text": code,
            }
        # The progress code lies under "More", so that nobody sends it in by mistake.
        more = self._moving()
        self._lay_out("desk.hand_in", story, desk | {"buttons": more.pop("buttons", [])}, more=more)
