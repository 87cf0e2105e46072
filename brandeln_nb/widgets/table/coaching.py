"""The coach at the table: hints, each card's value, and the review of a finished deal."""

from dataclasses import dataclass, field

from brandeln_nb.coach import advice
from brandeln_nb.i18n import Translator
from brandeln_nb.render.felt import Part, button, hint_buttons
from brandeln_nb.rules.auction import BETTEL
from brandeln_nb.rules.board import PLAY
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.view import View
from brandeln_nb.solver.exact import solve
from brandeln_nb.widgets.table.state import TableState

TURN = "turn"


@dataclass
class Review:
    """Judges one move on each tick of the browser, which so shows the progress."""

    line: Game
    wanted: list[int]
    turn: tuple[int, Reason] | None
    judged: list[advice.Judgement] = field(default_factory=list)
    chosen: object = None

    @property
    def done(self) -> bool:
        return len(self.judged) == len(self.wanted)

    @property
    def stops(self) -> dict[object, tuple[int, Reason]]:
        """For each button, the number of moves made there and what the coach says."""
        stops: dict[object, tuple[int, Reason]] = {str(j.n): (j.n, j.why) for j in self.judged}
        return stops | {TURN: self.turn} if self.turn and self.done else stops

    def row(self, translator: Translator) -> Part:
        buttons = [
            self._button(
                f"{translator.move(j.move)} {translator.word('grade', j.grade)}", str(j.n), j.grade
            )
            for j in self.judged
        ]
        if TURN in self.stops:
            buttons.append(self._button(translator.say("review.turn"), TURN, TURN))
        key = "review.done" if self.done else "review.busy"
        title = translator.say(key, n=len(self.judged), total=len(self.wanted))
        return {"title": title, "buttons": buttons}

    def _button(self, label: str, stop: str, grade: str) -> Part:
        return button(label, "reviewed", stop, grade=grade, on=stop == self.chosen)


@dataclass
class Coaching:
    asked: View | None = None
    hints: tuple[Reason, ...] = ()
    given: int = 0
    values: bool = False
    review: Review | None = None

    def press(self, state: TableState, action: object, value: object) -> TableState | None:
        """The sitting to show, or None if the press is nothing that the coach offers."""
        review = self._review(state)
        if action == "hint" and (view := _mover(state)):
            if view != self.asked:
                self.asked, self.hints, self.given = view, advice.hint(view), 0
            self.given = min(self.given + 1, len(self.hints))
        elif action == "values" and isinstance(value, bool) and _has_values(state):
            self.values = value
        elif action == "review" and self._can_review(state):
            line = state.step.game
            wanted = [
                n for seat in state.people or (Seat.SOUTH,) for n in advice.decisions(line, seat)
            ]
            self.review = Review(line, sorted(wanted), advice.turning_point(line))
        elif action == "tick" and review and not review.done:
            review.judged.append(advice.judge(review.line, review.wanted[len(review.judged)]))
        elif action == "reviewed" and review and isinstance(value, str) and value in review.stops:
            review.chosen = value
            return state.with_line(review.line).seek_turn(review.stops[value][0])
        elif action == "retry" and self._stop(state):
            return _retry(state)
        else:
            return None
        return state

    def dress(self, scene: Part, state: TableState, translator: Translator) -> Part:
        def action(name: str, value: object = None, **more: object) -> Part:
            return button(translator.word("action", name), name, value, **more)

        if _has_values(state):
            scene["switches"].append(action("values", value=not self.values, on=self.values))
            if self.values and state.step.to_move and state.step.game.phase is PLAY:
                _write_values(scene, state.step.game, translator)
        if (view := _mover(state)) and not state.note:
            given = self.given if view == self.asked else 0
            scene["actions"] += hint_buttons(given, translator)
            if given:
                hint = self.hints[given - 1].sentence(translator)
                note = f"{translator.say('quiz.hint', n=given)} {hint}\n{scene['note']}"
                scene |= {"story": "", "note": note.strip()}
        if self._can_review(state):
            scene["centre"]["buttons"].append(action("review"))
        elif state.step.kind == "pay" and not state.hide:
            # The button stays, or the focus would jump from it to "Next deal".
            scene["centre"]["buttons"].append(action("review") | {"on": True})
        if review := self._review(state):
            scene["review"] = review.row(translator)
            scene["tick"] = scene["tick"] if review.done else 0
        if why := self._stop(state):
            scene |= {
                "story": "",
                "prompt": "",
                "note": why.sentence(translator),
                "actions": [action("retry", main=True)],
            }
        return scene

    def _review(self, state: TableState) -> Review | None:
        """It stays while the learner tries other lines, until the next deal."""
        if self.review and self.review.line.at(0) != state.steps[0].game:
            self.review = None
        return self.review

    def _can_review(self, state: TableState) -> bool:
        reviewed = self.review and self.review.line == state.step.game
        return state.step.kind == "pay" and not (reviewed or state.hide)

    def _stop(self, state: TableState) -> Reason | None:
        """What the coach says, if the table stands at the move chosen in the review."""
        review = self.review
        if not review or review.chosen not in review.stops or state.match.game != review.line:
            return None
        n, why = review.stops[review.chosen]
        return why if state.index == state.seek_turn(n).index else None


def _mover(state: TableState) -> View | None:
    """Where a lesson hides something, the coach would give it away."""
    seat = state.person_to_move
    helped = seat in state.shown and not (state.hide or state.predicting)
    return state.step.game.view(seat) if seat and helped else None


def _has_values(state: TableState) -> bool:
    return len(state.shown) == 4 and not (state.hide or state.predicting)


def _write_values(scene: Part, game: Game, translator: Translator) -> None:
    bettel = game.bid is BETTEL
    values = {card: "✗✓"[n] if bettel else str(n) for card, n in solve(game).items()}
    for card in scene["cards"]:
        if card["key"] in values:
            card["value"] = values[card["key"]]
            if "button" in card:
                card["button"]["label"] += f": {card['value']}"
    legend = translator.say("review.bettel" if bettel else "review.values", who=game.declarer)
    scene["note"] = f"{scene['note']}\n{legend}".strip()
    scene["reading"].append(
        ", ".join(f"{translator.card_name(c)}: {n}" for c, n in values.items()) + "."
    )


def _retry(state: TableState) -> TableState:
    """From a person's move: this one, or the last before a computer's."""
    game = state.step.game
    history = game.board.history
    own = [n for n, (seat, _) in enumerate(history) if seat in state.people]
    if own and not state.person_to_move:
        game = game.at(own[-1])
    return state.with_line(game).seek_turn(len(game.moves))
