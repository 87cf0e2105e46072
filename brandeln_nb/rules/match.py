"""Several deals in a row, with a moving dealer and a ledger of tokens."""

from dataclasses import dataclass, replace
from typing import Any

from brandeln_nb.rules.deal import Draw, draw, read_seed
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import LEFT_OF, SEATS, Seat


@dataclass(frozen=True)
class Match:
    """Begin with `Match.start`. Like a game, a match never changes: each step gives a new one."""

    game: Game
    _seed: str
    number: int = 1
    _carried: tuple[int, ...] = (0, 0, 0, 0)
    _drawn: bool = False

    @classmethod
    def start(cls, seed: str | int | None = None, rules: str | Rules = "pierer-1857") -> "Match":
        """Draw for seats and deal. A seed fixes the draw and every deal."""
        text = read_seed(seed)
        return cls(Game.deal(text, draw(text).dealer, rules), text, _drawn=True)

    @property
    def ledger(self) -> dict[Seat, int]:
        """Each seat's tokens, with the present deal counted once it is over."""
        payouts = self.game.payouts or {}
        return {s: n + payouts.get(s, 0) for s, n in zip(SEATS, self._carried, strict=True)}

    def play(self, *moves: str | int) -> "Match":
        """Make moves in the present deal."""
        return replace(self, game=self.game.play(*moves))

    def next_deal(self) -> "Match":
        """Played or thrown in, the deal moves one seat to the left."""
        if self.game.payouts is None:
            raise ValueError("This deal is not over yet. Play it out before the next one.")
        number = self.number + 1
        game = Game.deal(f"{self._seed[:900]} {number}", LEFT_OF[self.game.dealer], self.game.rules)
        return Match(game, self._seed, number, tuple(self.ledger.values()))

    def __repr__(self) -> str:
        ledger = ", ".join(f"{seat} {tokens:+}" for seat, tokens in self.ledger.items())
        return f"Deal {self.number}. Ledger: {ledger}.\n{self.game}"


def draw_for_seats(match: Match) -> Draw | None:
    """The draw for seats, if one came just before the present deal."""
    return draw(match._seed) if match._drawn else None


def with_deal(match: Match, game: Game) -> Match:
    """Other cards at the same match. The ledger stays, and counts a deal that is over."""
    match = match.next_deal() if match.game.payouts else match
    return replace(match, game=game, _drawn=False)


def match_to_data(match: Match) -> list[Any]:
    """As a learner's record keeps it."""
    return [match.game.code, match._seed, match.number, list(match._carried), match._drawn]


def match_from_data(data: list[Any]) -> Match:
    code, seed, number, (north, east, south, west), drawn = data
    carried = int(north), int(east), int(south), int(west)
    return Match(Game.from_code(code), read_seed(seed), int(number), carried, bool(drawn))
