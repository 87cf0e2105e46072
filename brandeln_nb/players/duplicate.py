"""One game of a tournament: how it is played, and what is kept of it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message
from brandeln_nb.players.levels import player
from brandeln_nb.players.seating import Seating
from brandeln_nb.rules.board import read_move
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.rules.view import View

Chooser = Callable[[View], Any]


class Failure(NamedTuple):
    """Records a move that raised or was illegal. `code` is the position before it."""

    code: str
    error: str


class ChooserFailed(Exception):
    """Its message is the whole reason why a player made no move."""


class Result(NamedTuple):
    """How one player fared in one game."""

    player: str
    deal: int
    seat: str
    code: str
    declarer: str | None
    bid: str | None
    trump: str | None
    made: bool | None
    tokens: int
    failures: tuple[Failure, ...]


@dataclass
class SeatedGame:
    """A game in progress, with the players who sit at it."""

    deal: int
    names: Seating
    game: Game
    translator: Translator
    failures: list[tuple[str | None, Failure]] = field(default_factory=list)

    @property
    def mover(self) -> str | None:
        assert self.game.to_move
        return self.names[SEATS.index(self.game.to_move)]

    def move(self, chooser: Chooser) -> None:
        assert self.game.to_move
        view = self.game.view(self.game.to_move)
        try:
            # `play` alone would take a line of moves, and so let a player move for the others.
            self.game = self.game.play(read_move(chooser(view)))
        except (Exception, SystemExit) as error:  # A pupil's player may raise anything.
            whose = self.translator.say("standings.opponent") + " " if self.mover is None else ""
            failure = Failure(self.game.code, whose + explain(error, self.translator))
            self.failures.append((self.mover, failure))
            # With the beginner's move, a player that always fails would score like one.
            self.game = self.game.play(player("random").choose(view))

    def results(self) -> Iterator[Result]:
        """Yields each ranked player's result. It lists an unranked opponent's failures too."""
        game, payouts = self.game, self.game.payouts
        assert payouts
        declarer, bid, trump = (x and str(x) for x in (game.declarer, game.bid, game.trump))
        contract = declarer, bid, trump, game.board.made
        for seat, name in zip(SEATS, self.names, strict=True):
            if name is not None:
                failures = tuple(each for whose, each in self.failures if whose in (name, None))
                yield Result(
                    name, self.deal, str(seat), game.code, *contract, payouts[seat], failures
                )


def explain(error: BaseException, translator: Translator) -> str:
    if isinstance(error, ChooserFailed):
        return str(error)
    return f"{type(error).__name__}: {error_message(error, translator)}"


def play_out(tables: Sequence[SeatedGame], choosers: dict[str | None, Chooser]) -> list[Result]:
    for table in tables:
        while table.game.to_move:
            table.move(choosers[table.mover])
    return [result for table in tables for result in table.results()]
