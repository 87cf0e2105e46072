"""Searches finished games for the costs of their choices and for mistakes, in short pieces.

The results are stored, and a review's verdicts are used too, so no game is searched twice.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from brandeln_nb.coach.advice import decisions
from brandeln_nb.coach.cost import Cost, cost_from, cost_of, think_a_little, view_before
from brandeln_nb.coach.ideas.fitting import is_choice
from brandeln_nb.coach.summary import LEAST_COST, MOST_MOMENTS
from brandeln_nb.progress.changes import Change, CostsFound, MistakesListed
from brandeln_nb.progress.record import Record
from brandeln_nb.rules.game import Game
from brandeln_nb.screens.screen import Outcome, Screen
from brandeln_nb.screens.table.coaching import Review


@dataclass(frozen=True, kw_only=True)
class Searching(Screen):
    """A screen that can search games."""

    # What has been found and is not stored yet, by the game just after each choice.
    costs: Mapping[Game, Cost] = field(default_factory=dict)


S = TypeVar("S", bound=Searching)


class _Search(NamedTuple):
    """What is not stored yet about one game. A choice is given as the game just after it."""

    code: str
    played: list[Game] | None  # For My mistakes: all choices of the finished line.
    counted: Mapping[str, list[Game]]  # For the costs, by the deal. One may have been taken back.

    @property
    def choices(self) -> list[Game]:
        return [*(self.played or ()), *(each for some in self.counted.values() for each in some)]

    def results(self, costs: Mapping[Game, Cost]) -> list[Change]:
        found: list[Change] = [
            CostsFound(deal, tuple(costs[each] for each in choices))
            for deal, choices in self.counted.items()
        ]
        if self.played is not None:
            costly = [each for each in self.played if costs[each].tokens >= LEAST_COST]
            costly.sort(key=lambda each: -costs[each].tokens)
            moves = tuple(len(each.moves) - 1 for each in costly[:MOST_MOMENTS])
            found.append(MistakesListed(self.code, moves))
        return found


def awaiting_costs(record: Record) -> list[str]:
    """The codes of the finished games whose costs are not worked out, the newest first."""
    waiting = (each for each in record.first_lines.values() if each.value.awaits_costs)
    return [each.value.finished for each in sorted(waiting, key=lambda each: -each.time)]


def further(state: S, code: str) -> Outcome[S]:
    """Does one piece of the search of the game with that code. The last one stores the results."""
    search = _search(state.record, code)
    if choice := next((each for each in search.choices if each not in state.costs), None):
        view = view_before(choice, len(choice.moves) - 1)
        if not think_a_little(view):
            return Outcome(state)
        state = replace(state, costs={**state.costs, choice: cost_of(view, choice.moves[-1])})
    return _stored_if_done(state, search)


def with_review(state: S, review: Review) -> Outcome[S]:
    """Takes over the verdicts of a finished review, if its game has yet to be searched."""
    line, search = review.line, _search(state.record, review.line.code)
    judged = {line.at(each.n + 1): each for each in review.judged}
    wanted = judged.keys() & search.choices
    costs = {c: cost_from(view_before(line, judged[c].n), judged[c]) for c in wanted}
    return _stored_if_done(replace(state, costs={**state.costs, **costs}), search)


def _stored_if_done(state: S, search: _Search) -> Outcome[S]:
    choices = set(search.choices)
    if not choices <= state.costs.keys():
        return Outcome(state)
    others = {choice: cost for choice, cost in state.costs.items() if choice not in choices}
    return Outcome(replace(state, costs=others), tuple(search.results(state.costs)))


def _search(record: Record, code: str) -> _Search:
    """A damaged game has no choices, so it does not hold up the search of the others."""
    played: list[Game] | None = None
    if code not in record.mistakes and (play := record.first_plays.get(code)):
        played = []
        with suppress(ValueError, TypeError):
            game = Game.from_code(code)
            own = [n for n in decisions(game, play.seat) if n >= int(play.moves_given)]
            played = [game.at(n + 1) for n in own if is_choice(view_before(game, n))]
    counted: dict[str, list[Game]] = {}
    for deal, (_, first) in record.first_lines.items():
        if first.finished == code and first.awaits_costs:
            counted[deal] = []
            with suppress(ValueError, IndexError):
                game = Game.from_code(deal).play(*first.moves)
                counted[deal] = [
                    game.at(n + 1) for n in first.counted if is_choice(view_before(game, n))
                ]
    return _Search(code, played, counted)
