"""The files to hand out: for any lesson of the course, or for a teacher's own exercises."""

from dataclasses import dataclass, replace

from brandeln_nb.classroom.handouts.downloads import for_print, for_screen, source_file
from brandeln_nb.classroom.panels.joining import exercises_link, join_link
from brandeln_nb.classroom.panels.panel import Panel
from brandeln_nb.exercises.contents import START
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.path import PATH
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.i18n import Translator
from brandeln_nb.render.scene import Download, Form, Scene, Words
from brandeln_nb.screens.actions import Actions, choice
from brandeln_nb.screens.exercise.state import pager
from brandeln_nb.screens.frame import SETTINGS

ACTIONS: Actions["HandoutsPanel"] = Actions()


def lesson_titles(translator: Translator) -> dict[str, str]:
    """The titles of the lessons that have exercises, by name."""
    lessons = {name: shipped(name) for name in ("class", *PATH)}
    return {name: each.title(translator) for name, each in lessons.items() if each.exercises}


@dataclass(frozen=True, kw_only=True)
class HandoutsPanel(Panel):
    pupils: Translator  # The language and pack of the handouts, which need not be the teacher's.
    lesson: str = "class"
    own: ExerciseSet | None = None  # The teacher's own exercises, in place of a lesson.

    actions = ACTIONS

    def lessons(self) -> dict[str, str]:
        """Gives each lesson's title by name. The site also offers pages that have no worksheet."""
        if not self.site:
            return lesson_titles(self.translator)
        return {name: shipped(name).title(self.translator) for name in ("class", START, *PATH)}

    def scene(self) -> Scene:
        say, word, pupils = self.translator.say, self.translator.word, self.pupils
        rows = []
        for name, options in SETTINGS.items():
            labelled = [(word(name, each), each) for each in options]
            rows.append(choice(say(f"panel.{name}"), f"{name}_of", labelled, getattr(pupils, name)))
        if self.own:
            notebook, code = for_screen(self.own, pupils)
            worksheet, key, _ = for_print(self.own, pupils)
            files = [notebook, worksheet, key, code, source_file(self.own, self.plain)]
            link = exercises_link(self, pupils.language, self.own.title(pupils), self.own.code)
        else:
            chosen = shipped(self.lesson)
            files = for_print(chosen, pupils)
            files = files if chosen.exercises else files[-1:]  # That leaves the rule card.
            link = join_link(self, self.lesson, pupils.language, chosen.title(pupils))
            lessons = [(title, name) for name, title in self.lessons().items()]
            rows.insert(0, choice(say("panel.lesson"), "lesson", lessons, self.lesson))
        downloads = [Download(say(f"handout.{kind}"), file, text) for kind, file, text in files]
        buttons = [self.labelled("panel.try", "try_them")] if self.own else []
        words = Words(say("panel.print"), actions=buttons)
        return Scene(words, "make-handouts", form=Form(rows, output=link, downloads=downloads))


@ACTIONS.add(takes=lambda state: list(state.lessons()))
def lesson(state: HandoutsPanel, name: str) -> HandoutsPanel:
    return replace(state, lesson=name)


@ACTIONS.add(takes=lambda state: SETTINGS["language"])
def language_of(state: HandoutsPanel, language: str) -> HandoutsPanel:
    return replace(state, pupils=replace(state.pupils, language=language), children=())


@ACTIONS.add(takes=lambda state: SETTINGS["pack"])
def pack_of(state: HandoutsPanel, pack: str) -> HandoutsPanel:
    return replace(state, pupils=replace(state.pupils, pack=pack), children=())


@ACTIONS.add(when=lambda state: state.own)
def try_them(state: HandoutsPanel, _: object) -> HandoutsPanel:
    assert state.own
    return replace(state, children=(pager(state.own, state.record, state.pupils),))
