"""My mistakes: costly moves, and then wrong answers, come back until they are right."""

from dataclasses import dataclass

from brandeln_nb.exercises.path import PATH
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import UNTRIED, Record
from brandeln_nb.render.scene import Heading, Scene, Words
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Actions
from brandeln_nb.screens.exercise.state import InSet, Mistake, Retry, from_set
from brandeln_nb.screens.screen import Outcome, Screen
from brandeln_nb.screens.table import judging

ACTIONS: Actions["BetweenMistakes"] = Actions()


@dataclass(frozen=True, kw_only=True)
class BetweenMistakes(judging.Searching):
    """The coach looks through a game. With no `search`, nothing is left to ask."""

    asked: tuple[InSet | Mistake, ...]
    search: str = ""  # The code of that game.

    actions = ACTIONS

    def for_next_learner(self) -> Screen:
        return next_mistake(self.record, (), self.translator)

    def restorable(self, record: Record, copy: Record) -> Reason | None:
        n = len(copy.saved_games.keys() - record.games.keys())
        return Reason("games.remembered", {"n": n}) if n else None

    def scene(self) -> Scene:
        games, left = self.record.first_plays, len(_moves(self.record) + _exercises(self.record))
        key = "left" if left else "none_left" if games or self.asked else "no_games"
        unsearched = max(1, len(games.keys() - self.record.mistakes.keys()))
        told = self.translator.say(
            f"practice.{'searching' if self.search else key}", n=left, games=unsearched
        )
        return Scene(
            Words(told, actions=ACTIONS.offered(self, "mistakes_again") if left else []),
            question=Heading(self.translator.word("action", "mistakes")),
            tick=0 if self.search else None,
        )


def next_mistake(
    record: Record, asked: tuple[InSet | Mistake, ...], translator: Translator
) -> Screen:
    """A game is searched only when the mistakes that are already known have been asked."""
    due = [each for each in _moves(record) if each not in asked]
    unsearched = [code for code in record.first_plays if code not in record.mistakes]
    if not due and unsearched:
        return BetweenMistakes(translator=translator, asked=asked, search=unsearched[0])
    listed = (*asked, *(due or (each for each in _exercises(record) if each not in asked)))
    if listed == asked:
        return BetweenMistakes(translator=translator, asked=asked)
    return from_set(Retry(listed, len(asked)), translator)


def _moves(record: Record) -> list[InSet | Mistake]:
    searched = (code for code in record.first_plays if code in record.mistakes)
    return [Mistake(code, n) for code in searched for n in record.mistakes[code].value]


def _exercises(record: Record) -> list[InSet | Mistake]:
    """The course's exercises that were first answered wrongly, and have not been put right."""
    return [
        InSet(lesson, n)
        for lesson in (map(shipped, ("class", *PATH)) if record.answers else ())
        for n, question in enumerate(each.question for each in lesson.exercises.values())
        if (first := record.answers.get(question.tag, UNTRIED).first)
        and question.tag not in record.mistakes
        and not question.is_right(first)
    ]


@ACTIONS.add(when=lambda state: not state.search, main=True)
def mistakes_again(state: BetweenMistakes, _: object) -> Screen:
    return next_mistake(state.record, (), state.translator)


@ACTIONS.add(when=lambda state: state.search, needs_current_revision=True)
def tick(state: BetweenMistakes, _: object) -> Screen | Outcome[BetweenMistakes]:
    """Each tick does a piece of the search. Once the mistakes are saved, the next goes on."""
    if state.search in state.record.mistakes or state.search not in state.record.first_plays:
        return next_mistake(state.record, state.asked, state.translator)
    return judging.further(state, state.search)
