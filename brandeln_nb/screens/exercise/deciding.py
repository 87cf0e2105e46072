"""The table for one move with the other hands hidden, in a drill or in My mistakes."""

from dataclasses import dataclass, replace
from typing import Any, Self

from brandeln_nb.coach.ideas.idea import Said
from brandeln_nb.exercises.decision import Decision
from brandeln_nb.exercises.exercise import Exercise
from brandeln_nb.render.scene import Scene, Words, Worth, WorthPanel
from brandeln_nb.rules.board import Move, read_move
from brandeln_nb.screens.actions import Actions, hint_button
from brandeln_nb.screens.exercise.state import NAVIGATION, ExerciseState, Retry
from brandeln_nb.screens.screen import Outcome
from brandeln_nb.screens.table import coach, narration
from brandeln_nb.screens.table import scene as table_scene
from brandeln_nb.screens.table.actions import IN_AN_EXERCISE
from brandeln_nb.screens.table.felt import TableFelt
from brandeln_nb.screens.table.modes import Visibility
from brandeln_nb.screens.table.setup import read_setup
from brandeln_nb.screens.table.state import TableState

ASKING: Actions[Any] = Actions(NAVIGATION)
PLAYING_ON: Actions[Any] = Actions(NAVIGATION | IN_AN_EXERCISE)


@dataclass(frozen=True, kw_only=True)
class Deciding(ExerciseState, TableState):
    answer: Move | None = None
    playing_on: bool = False

    @classmethod
    def of(cls, exercise: Exercise, **fields: Any) -> Self:
        decision = exercise.question
        assert isinstance(decision, Decision)
        setup = read_setup(decision.game, decision.seat)
        return cls.new(setup, exercise=exercise, **fields).asking()

    @property
    def actions(self) -> Actions[Any]:
        return PLAYING_ON if self.playing_on else ASKING

    @property
    def decision(self) -> Decision:
        assert isinstance(self.exercise.question, Decision)
        return self.exercise.question

    def asking(self) -> Self:
        """Shows the position of the question, with only the learner's hand face up."""
        game, seat = self.decision.game, self.decision.seat
        deal = self.deal.at_turn(game, len(game.moves))
        visibility = Visibility(revealed=frozenset([seat]))
        state = replace(self, playing_on=False, visibility=visibility)
        return state.showing(deal)

    def restarted(self) -> Self:
        return replace(self.as_given(), hints=0, answer=None).asking()

    def scene(self) -> Scene:
        return self._playing_scene() if self.playing_on else self._asking_scene()

    @property
    def _said(self) -> Said | None:
        if self.answer:
            return self.decision.explain(self.answer)
        return self.decision.hint_steps[self.hints - 1] if self.hints else None

    def _asking_scene(self) -> Scene:
        said, translator = self._said, self.addressing
        mover, marked = None if self.answer else self.decision.view, said.cards if said else ()
        felt = TableFelt(self, mover, plays_cards=False, marked=marked).felt([], with_ledger=False)
        words = self._verdict_words(self.answer) if self.answer else self._question_words()
        return Scene(
            replace(words, link=said and coach.link_to_lesson(said.lesson, translator)),
            self.decision.game.phase,
            self.heading(),
            felt=replace(felt, worth=self._worth_panel() if self.answer else None),
        )

    def _question_words(self) -> Words:
        view, translator = self.decision.view, self.addressing
        prompt = "" if self.hints else narration.prompt(view, frozenset(), translator)
        return self.words("", prompt, None, [hint_button(self.hints, self)])

    def _verdict_words(self, answer: Move) -> Words:
        """There is no second try, so the last hint goes, and a wrong answer leads on too."""
        verdict, translator = self.decision.mark((answer,)), self.addressing
        parts = [
            translator.say("quiz.right" if verdict.right else "decision.wrong"),
            verdict.why.sentence(translator),
        ]
        if isinstance(self.series, Retry) and self.series.missed:
            parts.append(translator.say("practice.comes_back"))
        actions = [*ASKING.offered(self, "see_all"), *self.next_step(right=True)]
        return Words(
            " ".join(parts), verdict="right" if verdict.right else "wrong", actions=actions
        )

    def _worth_panel(self) -> WorthPanel:
        decision, translator = self.decision, self.translator
        bars = [
            Worth(
                translator.say("decision.bar", move=move),
                decision.worth[move],
                translator.format_field(decision.worth[move], "signed"),
                accepted=move in decision.accepted,
                chosen=move == self.answer,
            )
            for move in decision.ranked
        ]
        return WorthPanel(translator.say("decision.worth"), bars)

    def _playing_scene(self) -> Scene:
        table = TableFelt(self, self.mover)
        actions = [*PLAYING_ON.buttons("side", self), *self.next_step(not self.deal.game.to_move)]
        words = Words(table_scene.story(table), table_scene.prompt(table), actions=actions)
        heading = replace(self.heading(), text=self.translator.say("decision.playing_on"))
        return table_scene.exercise_scene(table, words, heading)


@ASKING.add(
    when=lambda state: not state.answer,
    takes=lambda state: state.decision.game.legal_moves,
    needs_current_revision=True,
)
def move(state: Deciding, chosen: str) -> Outcome[Deciding]:
    """Takes the move as the answer. The learner has only one try."""
    return replace(state, answer=read_move(chosen)).answered((chosen,))


@ASKING.add(when=lambda state: not state.answer)
def hint(state: Deciding, _: object) -> Outcome[Deciding]:
    return state.hinted()


@ASKING.add(when=lambda state: state.answer)
def see_all(state: Deciding, _: object) -> Deciding:
    everybody = frozenset(state.deal.game.hands)
    return replace(state, playing_on=True, visibility=Visibility(True, revealed=everybody))


@PLAYING_ON.add(place="side")
def to_answer(state: Deciding, _: object) -> Deciding:
    return state.asking()
