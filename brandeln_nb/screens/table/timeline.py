"""A deal as the steps that a learner walks through."""

from typing import Literal, NamedTuple

from brandeln_nb.rules.board import AUCTION, OVER
from brandeln_nb.rules.deal import Draw, packets
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import Seat

Kind = Literal["welcome", "draw", "seats", "ready", "packet", "start", "move", "full", "won", "pay"]


class Step(NamedTuple):
    """At "full", a trick's fourth card is still on the table. At "won", the trick is gathered."""

    kind: Kind
    game: Game
    number: int = 0  # Rounds drawn, or packets dealt.

    @property
    def dealing(self) -> bool:
        return self.kind in ("welcome", "draw", "seats", "ready", "packet")

    @property
    def to_move(self) -> Seat | None:
        return None if self.dealing or self.kind == "full" else self.game.to_move


def timeline(line: Game, draw: Draw | None, with_payout: bool) -> tuple[Step, ...]:
    game = line.at(0)
    steps = []
    if draw:
        steps += [Step("welcome", game)]
        steps += [Step("draw", game, n + 1) for n in range(len(draw.rounds))]
        steps += [Step("seats", game, len(draw.rounds))]
    if game.phase is AUCTION:
        steps += [Step("ready", game)]
        steps += [Step("packet", game, n + 1) for n in range(len(packets(game.dealer)))]
    steps.append(Step("start", game))
    return extended(tuple(steps), line, with_payout)


def extended(steps: tuple[Step, ...], line: Game, with_payout: bool) -> tuple[Step, ...]:
    """Adds the steps of the moves that `line` has after the last of `steps`."""
    game, more = steps[-1].game, []
    for move in line.moves[len(game.moves) :]:
        before, game = game, game.play(move)
        full = len(before.trick) == 3
        more += [Step("full", game), Step("won", game)] if full else [Step("move", game)]
    if game.phase is OVER and with_payout:
        more.append(Step("pay", game))
    return (*steps, *more)
