"""Finds a deal in which South has a chosen role, and the result depends on South's play."""

from random import Random

from brandeln_nb.coach.lines import after_auction
from brandeln_nb.coach.orders import SOUTH, search
from brandeln_nb.rules.auction import BETTEL
from brandeln_nb.rules.deal import read_seed
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.solver import exact

# Each role says whether South declares, and whether the bid is Bettel.
ROLES = {
    "declarer": (True, False),
    "defender": (False, False),
    "beggar": (True, True),
    "catcher": (False, True),
}
_MOST_DEALS = 10_000  # The rarest role, the beggar, fits about one deal in 50.


def practice(
    role: str, seed: str | int | None = None, *, rules: str | Rules = "pierer-1857"
) -> Game:
    """Finds a game before its first lead, with South in a role.

    The roles are "declarer", "defender", "beggar" and "catcher". With all hands known South's side
    wins, and South can throw that away. A seed gives the same deal within one release.
    """
    name = role.strip().casefold() if isinstance(role, str) else None
    if name not in ROLES:
        raise ValueError(f"Unknown role {role!r}. Choose from: {', '.join(ROLES)}.")

    def wish(game: Game) -> Game | None:
        game = after_auction(game)
        fits = game.bid and (game.declarer is SOUTH, game.bid is BETTEL) == ROLES[name]
        return game if fits and _depends_on_south(game) else None

    # The searches start far apart, because neighbouring seeds would otherwise find the same deal.
    first = int(Random(f"{name}:{read_seed(seed)}").random() * 2**48)
    return search(wish, first, _MOST_DEALS, SEATS[first % 4], rules).game


def _depends_on_south(game: Game) -> bool:
    """Tells whether South's side wins with perfect play, and South has a card that would lose."""
    declaring = game.declarer is SOUTH
    if any(exact.card_makes(game.board, game.hands).values()) is not declaring:
        return False
    for card in exact.best_line(game):
        if game.to_move is SOUTH and len({*exact.card_makes(game.board, game.hands).values()}) > 1:
            return True
        game = game.play(card)
    return False
