"""Makes the computer player of each level, and checks the players that users bring."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from brandeln_nb.players.heuristics import bidding, card_play
from brandeln_nb.players.styles import CLUB, EXPERT
from brandeln_nb.players.thinking import Thinker, ThinkerWithoutBettel
from brandeln_nb.rules.auction import BETTEL
from brandeln_nb.rules.board import AUCTION, PLAY, Move
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.view import View

LEVELS = ("random", "beginner", "club", "expert")
DEFAULT_LEVEL = "club"
_LEVEL_NAMES = ", ".join(map(repr, LEVELS))
_STYLES = {"club": CLUB, "expert": EXPERT}


@dataclass(frozen=True, repr=False)
class Player:
    """A player has no memory: its choice depends only on its level, its seed and the view."""

    level: str
    seed: str

    def choose(self, view: View) -> Move:
        """Returns a legal move for the seat whose view this is."""
        check_turn(view)
        if self.level == "random":
            moves = sorted(view.legal_moves)
            return moves[seed_for(self.seed, view) % len(moves)]
        if self.level == "beginner":
            return by_rules_of_thumb(view)
        return Thinker(view, _STYLES[self.level], seed_for(self.seed, view)).choose()

    def __call__(self, view: View) -> Move:
        return self.choose(view)

    def __repr__(self) -> str:
        return f"player({self.level!r}, seed={self.seed!r})"


def by_rules_of_thumb(view: View) -> Move:
    if view.phase is PLAY:
        return card_play.card(view)
    return bidding.call(view) if view.phase is AUCTION else bidding.trumps(view)


def choose_without_bettel(computer: Player, view: View) -> Move:
    """Returns the player's usual move or, if that is a bid of Bettel, its best other call."""
    if (move := computer.choose(view)) is not BETTEL:
        return move
    if style := _STYLES.get(computer.level):
        return ThinkerWithoutBettel(view, style, seed_for(computer.seed, view)).choose()
    return bidding.call_without_bettel(view)


def player(level: str = DEFAULT_LEVEL, seed: str | int | None = 0) -> Player:
    """Makes a computer player. "random" makes any legal move; "beginner" follows rules of thumb.

    "club" tries its moves on deals that fit what it has seen. "expert" tries more deals, and
    prefers those that explain the others' calls and cards.
    """
    name = level.strip().casefold() if isinstance(level, str) else None
    if name not in LEVELS:
        raise ValueError(f"Unknown level {level!r}. The levels are {_LEVEL_NAMES}.")
    return Player(name, read_seed(seed))


def as_chooser(player_like: object) -> Callable[[View], object]:
    """Turns a level, an object with `.choose` or a function into a function of a view."""
    if isinstance(player_like, str):
        return player(player_like).choose
    if isinstance(player_like, type):
        name = player_like.__name__
        raise ValueError(f"{name} is a class, not a player. Make one with {name}().")
    chooser = getattr(player_like, "choose", player_like)
    if not callable(chooser):
        raise ValueError(
            f"A player is a level ({_LEVEL_NAMES}), an object with .choose(view), "
            f"or a function of a view, not {type(player_like).__name__}."
        )
    return chooser


def check_turn(view: object) -> None:
    if not isinstance(view, View):
        raise ValueError(
            f"A player is given a view, not a {type(view).__name__}, so that it cannot see "
            "hidden cards. Pass game.view(game.to_move)."
        )
    if not view.to_move:
        raise ValueError("The deal is over, so there is no move to choose.")
    if view.to_move is not view.seat:
        raise ValueError(
            f"It is {view.to_move.name.title()}'s turn, but this is {view.seat.name.title()}'s "
            "view. Pass game.view(game.to_move)."
        )


def seed_for(seed: str, view: View) -> int:
    """Hashes the seed and the view with SHA-256, because `hash` varies between runs."""
    text = " ".join([f"{seed}:{view.seat}", *sorted(view.hand), "/", *view.moves])
    return int.from_bytes(sha256(text.encode()).digest())
