"""A player who sees every hand."""

from typing import NamedTuple

from brandeln_nb.players.heuristics import card_play
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.view import View
from brandeln_nb.solver.exact import natural, solve


def perfect_card(game: Game) -> Card:
    values = solve(game)
    assert game.to_move
    best = (max if game.to_move is game.declarer else min)(values.values())
    equals = sorted(card for card in values if values[card] == best)
    return natural(game.board, equals, card_play.card(game.view(game.to_move)))


class PerfectPlayer(NamedTuple):
    """Plays the cards of one deal perfectly, knowing all its hands."""

    deal: Game

    def choose(self, view: View) -> Card:
        return perfect_card(self.deal.at(0).play(*view.moves))
