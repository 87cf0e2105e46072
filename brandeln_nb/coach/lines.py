"""Plays deals on with all hands known, and finds the cards that change their result."""

from brandeln_nb.players.levels import by_rules_of_thumb
from brandeln_nb.rules.auction import PASS
from brandeln_nb.rules.board import AUCTION, PLAY, TRUMPS
from brandeln_nb.rules.cards import Card, arranged
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import Seat
from brandeln_nb.solver import exact


def after_auction(game: Game, passing_seat: Seat | None = None) -> Game:
    """Finishes the auction and names trumps by the rules of thumb. `passing_seat` only passes."""
    while game.to_move and game.phase in (AUCTION, TRUMPS):
        passes = game.phase is AUCTION and game.to_move is passing_seat
        game = game.play(PASS if passes else by_rules_of_thumb(game.view(game.to_move)))
    return game


def played_out(game: Game, passing_seat: Seat) -> Game:
    """Finishes the auction by the rules of thumb, and then plays every card perfectly."""
    return played_perfectly(after_auction(game, passing_seat))


def played_perfectly(game: Game) -> Game:
    """Plays the remaining cards perfectly. A game with no card to play now is returned as it is."""
    return game.play(*exact.best_line(game)) if game.phase is PLAY else game


def saving_cards(before: Game, card: Card) -> list[Card]:
    """Lists the cards that would have won for this side, if the card played loses for it."""
    makes = exact.card_makes(before.board, before.hands)
    wins = [other for other in makes if makes[other] is (before.to_move is before.declarer)]
    return [] if card in wins else list(arranged(wins, before.trump))
