"""Ranks the pupils by the tokens that they won in the lesson's deal."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from brandeln_nb.course.class_deal import class_deal
from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.progress.codes import HandIn
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import Seat


class DealResult(NamedTuple):
    name: str
    game: Game | None = None
    tokens: int | None = None
    place: int | None = None  # Pupils with equal tokens share a place.
    unranked: str = ""  # Why it has no place, as a key under [ranking] in the catalogue.


def rank(exercise_set: ExerciseSet, hand_ins: Sequence[HandIn]) -> list[DealResult]:
    """Lists the best first, and the unranked last. It is empty if no hand-in has a game."""
    if not any(hand_in.game for hand_in in hand_ins):
        return []
    setup = class_deal(exercise_set)

    @cache  # Many pupils reach the same position, and a strong player takes time.
    def computers_move(position: Game, seat: Seat) -> object:
        assert setup
        return setup.players[seat](position.view(seat))

    def result(hand_in: HandIn) -> DealResult:
        if not hand_in.game:
            return DealResult(hand_in.name, unranked="no_game")
        try:
            game = Game.from_code(hand_in.game)
        except ValueError:
            return DealResult(hand_in.name, unranked="unreadable")
        if not setup or game.at(0) != setup.match.game:
            return DealResult(hand_in.name, game, unranked="other_deal")
        if game.payouts is None:
            return DealResult(hand_in.name, game, unranked="no_game")
        position, [own_seat] = setup.match.game, setup.people
        for seat, move in game.board.history:
            if position.board.made is not None:  # No later card changes the payout.
                break
            if seat != own_seat and move != computers_move(position, seat):
                return DealResult(hand_in.name, game, unranked="other_players")
            position = position.play(move)
        return DealResult(hand_in.name, game, game.payouts[own_seat])

    results = list(map(result, hand_ins))
    scores = sorted((each.tokens for each in results if each.tokens is not None), reverse=True)
    placed = (
        each if each.tokens is None else each._replace(place=scores.index(each.tokens) + 1)
        for each in results
    )
    return sorted(placed, key=lambda each: (not each.place, each.place or 0, not each.game))
