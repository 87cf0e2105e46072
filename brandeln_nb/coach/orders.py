"""Searches for a deal of a wanted kind. It tries seeds, so a class can copy a find's number."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.players.levels import DEFAULT_LEVEL, player
from brandeln_nb.players.perfect import perfect_card
from brandeln_nb.rules.auction import BETTEL, MORD, PASS, Bid
from brandeln_nb.rules.board import AUCTION, PLAY
from brandeln_nb.rules.cards import SUITS, TRUMP_ORDER, Suit
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import IllegalMove
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.view import View
from brandeln_nb.solver.exact import declarer_tricks, makes_bettel

MOST_DEALS = 1500  # The rarest wish, a Mord that can be made, fits about one deal in 250.
SOUTH = Seat.SOUTH

Wish = Callable[[Game], Game | None]  # From a fresh deal, the game wished for, if it fits.


class Find(NamedTuple):
    seed: int
    game: Game


def order(wish: str, first: int, most: int = MOST_DEALS) -> Find:
    """The first deal that suits South, from the seed `first` on."""
    return search(WISHES[wish], first, most)


def search(
    wish: Wish, first: int, most: int, dealer: str = "N", rules: str | Rules = "pierer-1857"
) -> Find:
    for seed in range(first, first + most):
        if game := wish(Game.deal(seed, dealer, rules)):
            return Find(seed, game)
    raise input_error("deals.none", n=most)


class OrderedDealPlayer(NamedTuple):
    """Plays an ordered deal's cards perfectly. Calls and other deals go to the usual player."""

    deal: Game

    def choose(self, view: View) -> object:
        with suppress(IllegalMove):
            game = self.deal.at(0).play(*view.moves)
            if game.phase is PLAY and game.view(view.seat) == view:
                return perfect_card(game)
        return player(DEFAULT_LEVEL).choose(view)


def _declared(game: Game, bid: Bid, *trump: Suit) -> Game:
    while game.phase is AUCTION:
        game = game.play(bid if game.to_move is SOUTH else PASS)
    return game.play(*trump)


def _bettel(game: Game) -> Game | None:
    return _declared(game, BETTEL) if makes_bettel(game.hands, SOUTH) else None


def _top_trumps(game: Game) -> Game | None:
    hand = game.hands[SOUTH]
    fits = any(all(rank + suit.letter in hand for rank in TRUMP_ORDER[:2]) for suit in SUITS)
    return game if fits else None


def _mord(game: Game, wanted: int) -> Game | None:
    tricks = {suit: declarer_tricks(game.hands, SOUTH, suit, game.rules) for suit in SUITS}
    best = max(tricks, key=tricks.__getitem__)
    return _declared(game, MORD, best) if tricks[best] == wanted else None


WISHES: dict[str, Wish] = {
    "bettel": _bettel,
    "top_trumps": _top_trumps,
    "mord_fails": lambda game: _mord(game, 6),
    "mord": lambda game: _mord(game, 7),
}
