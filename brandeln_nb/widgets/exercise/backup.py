"""A copy of the answers in the browser, which outlives a Binder that keeps no files."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from brandeln_nb.exercises.question import Question
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.codes import progress_code, read_progress_code
from brandeln_nb.progress.record import Attempts, Record
from brandeln_nb.progress.store import Progress
from brandeln_nb.render.felt import Part, button
from brandeln_nb.widgets.scene_widget import SceneWidget

PREFIX = "answer:"
ACTIONS = ("stored", "restore", "forget")


class BrowserBackup:
    """`known` are the questions at hand, by which a right answer is told from a wrong one."""

    def __init__(self, progress: Progress, known: Mapping[str, Question]) -> None:
        self._progress, self._known = progress, known

    def press(self, widget: SceneWidget, action: object, value: object) -> None:
        progress = self._progress
        if action == "stored" and isinstance(value, dict):
            for code in value.values():
                with suppress(ValueError):
                    progress.remembered.answers |= read_progress_code(code).answers
            if self._lacking():
                widget._draw()
        elif action == "restore":
            self.restore(progress.remembered)
        elif action == "forget":
            progress.remembered = Record()
            progress.announce("restore")

    def restore(self, other: Record) -> int:
        lacking = self._progress.read().lacking(other, self._known)
        self._progress.change(
            lambda record: record.answers.update(record.lacking(other, self._known))
        )
        self._progress.announce("restore")
        return len(lacking)

    def keep(self, tags: Iterable[str]) -> Part:
        """One entry for each answer, so that a fresh start overwrites no other."""
        answers, better = self._progress.read().answers, self._lacking()
        kept = [tag for tag in tags if tag in answers and tag not in better]
        return {"keep": {PREFIX + tag: progress_code(Record({tag: answers[tag]})) for tag in kept}}

    def parts(self, translator: Translator) -> Part:
        if not (lacking := self._lacking()):
            return {"recall": PREFIX}
        buttons = [
            button(translator.word("action", "restore"), "restore", main=True),
            button(translator.word("action", "forget_answers"), "forget", PREFIX),
        ]
        title = translator.say("progress.remembered", n=len(lacking))
        return {"offer": {"title": title, "buttons": buttons}}

    def _lacking(self) -> dict[str, Attempts]:
        return self._progress.read().lacking(self._progress.remembered, self._known)
