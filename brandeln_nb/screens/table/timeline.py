"""A deal as the steps that a learner walks through."""

from typing import Literal, NamedTuple

from brandeln_nb.rules.board import AUCTION, OVER
from brandeln_nb.rules.deal import Draw, packets
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import Seat

Kind = Literal["welcome", "draw", "seats", "ready", "packet", "start", "move", "full", "won", "pay"]


class Step(NamedTuple):
    """ "full" is a trick's fourth card, still on the table; "won" gathers the trick."""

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
    for move in line.moves:
        before, game = game, game.play(move)
        if len(before.trick) == 3:
            steps += [Step("full", game), Step("won", game)]
        else:
            steps.append(Step("move", game))
    if game.phase is OVER and with_payout:
        steps.append(Step("pay", game))
    return tuple(steps)
