"""Says what decided a deal, and picks the few moves that are worth a second look."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from brandeln_nb.coach.advice import Judgement
from brandeln_nb.coach.ideas.idea import say
from brandeln_nb.coach.lines import saving_cards
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import read_seat

MOST_MOMENTS = 3
LEAST_COST = 0.5  # A mistake that costs fewer tokens is shown only if it changed the result.


class Summary(NamedTuple):
    said: tuple[Reason, ...]
    moments: tuple[Judgement, ...]


def summary(game: Game, judged: Sequence[Judgement], seats: Iterable[str]) -> Summary:
    """Sums up a finished deal for these seats. `judged` must hold all their moves."""
    if not (payouts := game.payouts):
        raise ValueError("The deal is not over, so it cannot be summed up yet.")
    people, history = [read_seat(seat) for seat in seats], game.board.history
    own = [each for each in judged if history[each.n][0] in people]
    turning_point = _turning_point(game)
    moments = [
        each
        for each in own
        if (each.better and each.n == turning_point)
        or (each.grade == "mistake" and each.cost >= LEAST_COST)
    ]
    moments.sort(key=lambda each: (-each.cost, each.n != turning_point, each.n))
    said = [_explain_result(game, turning_point)]
    if mistakes := [each for each in moments if each.grade == "mistake"]:
        said.append(_explain_mistake(game, mistakes[0]))
    elif len(people) == 1 and own:
        part = _part_in_result(own, turning_point, payouts[people[0]])
        said.append(say(f"summary.{part}", who=people[0]))
    elif moments:
        said.append(say("summary.unlucky_turn", who=history[moments[0].n][0]))
    if len(people) == 1 and own:
        cost = round(sum(each.cost for each in own if each.grade == "mistake"), 1)
        said.append(say("summary.cost" if cost else "summary.no_cost", who=people[0], tokens=cost))
    return Summary(tuple(said), tuple(moments[:MOST_MOMENTS]))


def _turning_point(game: Game) -> int | None:
    """Counts the moves before the last card that changed the result of perfect play."""
    for n, move in reversed(list(enumerate(game.moves))):
        if isinstance(move, Card) and saving_cards(game.at(n), move):
            return n
    return None


def _explain_result(game: Game, turning_point: int | None) -> Reason:
    facts = {"declarer": game.declarer, "bid": game.bid}
    if not game.bid:
        return say("summary.thrown_in")
    if turning_point is None:
        return say("summary.made" if game.board.made else "summary.failed", **facts)
    before, card = game.at(turning_point), Card(game.moves[turning_point])
    return say(
        "summary.given" if game.board.made else "summary.lost",
        who=before.to_move,
        card=card,
        n=_trick_number(before),
        better=saving_cards(before, card),
        **facts,
    )


def _trick_number(game: Game) -> int:
    return len(game.tricks) + 1


def _explain_mistake(game: Game, mistake: Judgement) -> Reason:
    before = game.at(mistake.n)
    facts = {"who": before.to_move, "move": mistake.move, "better": mistake.better}
    return say(f"summary.mistake_{before.phase}", n=_trick_number(before), **facts)


def _part_in_result(own: list[Judgement], turning_point: int | None, tokens: int) -> str:
    """Picks the message for a seat that made no mistake large enough to be shown."""
    grades = {each.grade for each in own}
    if any(each.n == turning_point for each in own):
        return "unlucky_turn"
    if "mistake" in grades:
        return "small"
    if tokens >= 0:
        return "sound"
    return "unlucky" if "unlucky" in grades else "helpless"
