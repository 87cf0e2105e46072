"""How a deal could go on, and where it turned, with all hands known."""

from brandeln_nb.players.levels import by_rules_of_thumb
from brandeln_nb.rules.auction import PASS
from brandeln_nb.rules.board import AUCTION, TRUMPS
from brandeln_nb.rules.cards import Card, arranged
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import Seat
from brandeln_nb.solver import exact


def after_auction(game: Game, quiet: Seat | None = None) -> Game:
    """Once the rules of thumb have ended the auction and named trumps. `quiet` bids no further."""
    while game.to_move and game.phase in (AUCTION, TRUMPS):
        passes = game.phase is AUCTION and game.to_move is quiet
        game = game.play(PASS if passes else by_rules_of_thumb(game.view(game.to_move)))
    return game


def played_out(game: Game, quiet: Seat) -> Game:
    """To the end, with perfect play."""
    game = after_auction(game, quiet)
    return game.play(*exact.best_line(game)) if game.to_move else game


def saving_cards(before: Game, card: Card) -> list[Card]:
    """If this card throws the result away for its side, the cards that would have kept it."""
    makes = exact.card_makes(before.board, before.hands)
    wish = before.to_move is before.declarer
    saving = [] if makes[card] is wish else [other for other in makes if makes[other] is wish]
    return list(arranged(saving, before.trump))
