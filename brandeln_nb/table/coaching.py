"""The coach at the table: hints, each card's value, and the review of a finished deal."""

from dataclasses import dataclass, field

from brandeln_nb.rules.auction import BETTEL
from brandeln_nb.rules.board import PLAY
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.view import View, board_of
from brandeln_nb.strategy import coach
from brandeln_nb.strategy.solver import solve
from brandeln_nb.table.felt import Part, button, hint_buttons
from brandeln_nb.table.sitting import Sitting
from brandeln_nb.words import Voice

TURN = "turn"


@dataclass
class Review:
    """Judges one move on each tick of the browser, which so shows the progress."""

    line: Game
    wanted: list[int]
    turn: tuple[int, Reason] | None
    judged: list[coach.Judgement] = field(default_factory=list)
    chosen: object = None

    @property
    def done(self) -> bool:
        return len(self.judged) == len(self.wanted)

    @property
    def stops(self) -> dict[object, tuple[int, Reason]]:
        """For each button, the number of moves made there and what the coach says."""
        stops: dict[object, tuple[int, Reason]] = {str(j.n): (j.n, j.why) for j in self.judged}
        return stops | {TURN: self.turn} if self.turn and self.done else stops

    def row(self, voice: Voice) -> Part:
        buttons = [
            self._button(f"{voice.move(j.move)} {voice.word('grade', j.grade)}", str(j.n), j.grade)
            for j in self.judged
        ]
        if TURN in self.stops:
            buttons.append(self._button(voice.say("review.turn"), TURN, TURN))
        key = "review.done" if self.done else "review.busy"
        title = voice.say(key, n=len(self.judged), total=len(self.wanted))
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

    def press(self, sitting: Sitting, action: object, value: object) -> Sitting | None:
        """The sitting to show, or None if the press is nothing that the coach offers."""
        review = self._review(sitting)
        if action == "hint" and (view := _mover(sitting)):
            if view != self.asked:
                self.asked, self.hints, self.given = view, coach.hint(view), 0
            self.given = min(self.given + 1, len(self.hints))
        elif action == "values" and isinstance(value, bool) and _has_values(sitting):
            self.values = value
        elif action == "review" and self._can_review(sitting):
            line = sitting.step.game
            wanted = [
                n for seat in sitting.people or (Seat.SOUTH,) for n in coach.decisions(line, seat)
            ]
            self.review = Review(line, sorted(wanted), coach.turning_point(line))
        elif action == "tick" and review and not review.done:
            review.judged.append(coach.judge(review.line, review.wanted[len(review.judged)]))
        elif action == "reviewed" and review and isinstance(value, str) and value in review.stops:
            review.chosen = value
            return sitting.with_line(review.line).seek_turn(review.stops[value][0])
        elif action == "retry" and self._stop(sitting):
            return _retry(sitting)
        else:
            return None
        return sitting

    def dress(self, scene: Part, sitting: Sitting, voice: Voice) -> Part:
        def action(name: str, value: object = None, **more: object) -> Part:
            return button(voice.word("action", name), name, value, **more)

        if _has_values(sitting):
            scene["switches"].append(action("values", value=not self.values, on=self.values))
            if self.values and sitting.step.to_move and sitting.step.game.phase is PLAY:
                _write_values(scene, sitting.step.game, voice)
        if (view := _mover(sitting)) and not sitting.note:
            given = self.given if view == self.asked else 0
            scene["actions"] += hint_buttons(given, voice)
            if given:
                hint = self.hints[given - 1].sentence(voice)
                note = f"{voice.say('quiz.hint', n=given)} {hint}\n{scene['note']}"
                scene |= {"story": "", "note": note.strip()}
        if self._can_review(sitting):
            scene["centre"]["buttons"].append(action("review"))
        elif sitting.step.kind == "pay" and not sitting.hide:
            # The button stays, or the focus would jump from it to "Next deal".
            scene["centre"]["buttons"].append(action("review") | {"on": True})
        if review := self._review(sitting):
            scene["review"] = review.row(voice)
            scene["tick"] = scene["tick"] if review.done else 0
        if why := self._stop(sitting):
            scene |= {
                "story": "",
                "prompt": "",
                "note": why.sentence(voice),
                "actions": [action("retry", main=True)],
            }
        return scene

    def _review(self, sitting: Sitting) -> Review | None:
        """It stays while the learner tries other lines, until the next deal."""
        if self.review and self.review.line.at(0) != sitting.steps[0].game:
            self.review = None
        return self.review

    def _can_review(self, sitting: Sitting) -> bool:
        reviewed = self.review and self.review.line == sitting.step.game
        return sitting.step.kind == "pay" and not (reviewed or sitting.hide)

    def _stop(self, sitting: Sitting) -> Reason | None:
        """What the coach says, if the table stands at the move chosen in the review."""
        review = self.review
        if not review or review.chosen not in review.stops or sitting.match.game != review.line:
            return None
        n, why = review.stops[review.chosen]
        return why if sitting.index == sitting.seek_turn(n).index else None


def _mover(sitting: Sitting) -> View | None:
    """Where a lesson hides something, the coach would give it away."""
    seat = sitting.person_to_move
    helped = seat in sitting.shown and not (sitting.hide or sitting.predicting)
    return sitting.step.game.view(seat) if seat and helped else None


def _has_values(sitting: Sitting) -> bool:
    return len(sitting.shown) == 4 and not (sitting.hide or sitting.predicting)


def _write_values(scene: Part, game: Game, voice: Voice) -> None:
    bettel = game.bid is BETTEL
    values = {card: "✗✓"[n] if bettel else str(n) for card, n in solve(game).items()}
    for card in scene["cards"]:
        if card["key"] in values:
            card["value"] = values[card["key"]]
            if "button" in card:
                card["button"]["label"] += f": {card['value']}"
    legend = voice.say("review.bettel" if bettel else "review.values", who=game.declarer)
    scene["note"] = f"{scene['note']}\n{legend}".strip()
    scene["reading"].append(
        ", ".join(f"{voice.card_name(c)}: {n}" for c, n in values.items()) + "."
    )


def _retry(sitting: Sitting) -> Sitting:
    """From a person's move: this one, or the last before a computer's."""
    game = sitting.step.game
    history = board_of(game).history
    own = [n for n, (seat, _) in enumerate(history) if seat in sitting.people]
    if own and not sitting.person_to_move:
        game = game.at(own[-1])
    return sitting.with_line(game).seek_turn(len(game.moves))
