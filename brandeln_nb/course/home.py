"""The screens that lead through the course: Home, the first choice, and a lesson's closing card."""

from dataclasses import dataclass, replace
from typing import Self

from brandeln_nb.course import overview
from brandeln_nb.course.answers import ACTIONS, Answers
from brandeln_nb.exercises.contents import START
from brandeln_nb.exercises.path import PARTS, PATH, has_finished, tasks_done
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.progress.record import UNTRIED
from brandeln_nb.render.scene import Button, Form, Heading, Link, Scene, Words
from brandeln_nb.screens.table.saving import has_begun_a_match


def _to_first_unsolved(label: str) -> Button:
    """The browser scrolls to the first task on this page that is not done."""
    return Button(label, "onward", "unsolved", main=True)


def _lesson_link(state: Answers, key: str, lesson: str, main: bool = True) -> list[Link]:
    label = state.translator.say(f"path.{key}", title=shipped(lesson).title(state.translator))
    links = overview.link(lesson, label, state.translator, main)
    # With this ending, the lesson opens at its first unsolved exercise.
    begun = any(tag in state.record.answers for tag in shipped(lesson).questions)
    begun = begun or any(tasks_done(state.record, shipped(lesson)))
    return [replace(each, path=each.path + "#continue" * begun) for each in links]


def _page_link(state: Answers, notebook: str, main: bool = False) -> list[Link]:
    return overview.link(notebook, state.translator.say(f"path.{notebook}"), state.translator, main)


@dataclass(frozen=True, kw_only=True)
class Home(Answers):
    """Continue, Play and Practise, with the path below. A newcomer sees nothing."""

    returning: bool = False

    def on_display(self) -> Self:
        """A first game brings Home up only at the next display, so no table moves during play."""
        return replace(self, returning=self.returning or bool(self.record.games))

    def for_next_learner(self) -> Self:
        return replace(super().for_next_learner(), returning=self.record.has_work)

    def scene(self) -> Scene:
        record, say = self.record, self.translator.say
        if not (self.returning or record.answers):
            return Scene(Words(), "empty")
        lesson, finished = overview.lesson_to_continue(record), overview.course_is_finished(record)
        path, buttons = overview.path(record, lesson, self.translator), []
        if not (record.answers or has_finished(record, START)):
            lesson, buttons = None, [_to_first_unsolved(say("action.onward"))]
        links = _lesson_link(self, "continue", lesson, not finished) if lesson else []
        links += _page_link(self, "play", finished) + _page_link(self, "practise")
        return Scene(
            Words(actions=[ACTIONS.button("save_progress", self)]),
            "home",
            Heading(say("path.course_finished" if finished else "path.welcome")),
            form=Form(lead=buttons, links=links, path=path),
            more=self.transfer_form(),
            download=self.saved_file(),
        )


class FirstChoice(Answers):
    """The end of the start page. Once there are answers, Home shows the path instead."""

    def scene(self) -> Scene:
        record, transfer = self.record, self.transfer_form()
        lesson = overview.lesson_to_continue(record)
        links = _lesson_link(self, "continue" if record.answers else "learn", lesson or PATH[0])
        form = Form(links=links + _page_link(self, "play"))
        if not record.answers:
            path = overview.path(record, lesson, self.translator)
            form = replace(form, path=path, upload=transfer.upload)
            transfer = replace(transfer, upload=None)
        heading = Heading(self.translator.say("path.choose"))
        return Scene(
            Words(), "finish", heading, form=form, more=transfer, download=self.saved_file()
        )


class ClosingCard(Answers):
    """Says what the learner can now do and how it went, and leads to the next lesson."""

    def scene(self) -> Scene:
        record, lesson, say = self.record, self.exercise_set, self.translator.say
        left = tasks_done(record, lesson).count(False)
        row = replace(overview.lesson_row(record, lesson, self.translator), path="")
        if left:
            tasks = "exercises" if lesson.exercises else "deals"
            heading = Heading(say("path.unfinished"), say(f"path.{tasks}_left", n=left))
            back = _to_first_unsolved(say(f"path.back_to_{tasks}"))
            form = Form(lead=[back], links=self._next(main=False), lessons=[row])
        else:
            told = [say(f"can_do.{lesson.name}"), self._right_at_once()]
            title = "course_finished" if overview.course_is_finished(record) else "lesson_finished"
            heading = Heading(say(f"path.{title}"), "\n".join(filter(None, told)), won=True)
            form = Form(links=self._next(main=True))
        more = self.transfer_form()
        return Scene(Words(), "finish", heading, form=form, more=more, download=self.saved_file())

    def _right_at_once(self) -> str:
        questions = self.exercise_set.questions.values()
        tried = ((each, self.record.answers.get(each.tag, UNTRIED)) for each in questions)
        n = sum(question.is_right(attempts.first) for question, attempts in tried)
        return self.translator.say("path.at_once", n=n, total=len(questions)) if questions else ""

    def _next(self, main: bool) -> list[Link]:
        """After the rules comes a match, for a learner who has not begun one yet."""
        name = self.exercise_set.name
        needs_a_match = name == PARTS["rules"][-1] and not has_begun_a_match(self.record)
        following = PATH[PATH.index(name) + 1 :]
        lesson = following[0] if following else overview.lesson_to_continue(self.record)
        if lesson in (None, name) or needs_a_match:
            return overview.link("play", self.translator.say("path.match"), self.translator, main)
        assert lesson
        return _lesson_link(self, "next", lesson, main)
