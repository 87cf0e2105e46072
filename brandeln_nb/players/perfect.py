"""A player who sees every hand."""

from brandeln_nb.players.heuristics import card_play
from brandeln_nb.rules.cards import STRENGTH, Card
from brandeln_nb.rules.game import Game
from brandeln_nb.solver.exact import solve


def perfect_card(game: Game) -> Card:
    """A best card. Among equals, the one that the rules of thumb choose, or else the lowest."""
    values = solve(game)
    assert game.to_move
    best = (max if game.to_move is game.declarer else min)(values.values())
    natural = card_play.card(game.view(game.to_move))
    equals = sorted(card for card in values if values[card] == best)
    return natural if natural in equals else min(equals, key=STRENGTH[game.trump].__getitem__)
