"""What decided a deal, and the few moments that are worth a second look."""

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
_LEAST_COST = 0.5  # In expected tokens. A smaller mistake counts only if it turned the deal.


class Summary(NamedTuple):
    said: tuple[Reason, ...]
    moments: tuple[Judgement, ...]


def summary(game: Game, judged: Sequence[Judgement], seats: Iterable[str]) -> Summary:
    """`judged` holds all the moves of these seats."""
    if not (payouts := game.payouts):
        raise ValueError("The deal is not over, so it cannot be summed up yet.")
    people, history = [read_seat(seat) for seat in seats], game.board.history
    own = [each for each in judged if history[each.n][0] in people]
    turn = _turn(game)
    moments = [
        each
        for each in own
        if (each.better and each.n == turn)
        or (each.grade == "mistake" and each.cost >= _LEAST_COST)
    ]
    moments.sort(key=lambda each: (-each.cost, each.n != turn, each.n))
    said = [_story(game, turn)]
    if mistakes := [each for each in moments if each.grade == "mistake"]:
        said.append(_costliest(game, mistakes[0]))
    elif len(people) == 1 and own:
        said.append(say(f"summary.{_share(own, turn, payouts[people[0]])}", who=people[0]))
    elif moments:
        said.append(say("summary.unlucky_turn", who=history[moments[0].n][0]))
    return Summary(tuple(said), tuple(moments[:MOST_MOMENTS]))


def _turn(game: Game) -> int | None:
    """The number of moves before the last card that changed the result of perfect play."""
    for n, move in reversed(list(enumerate(game.moves))):
        if isinstance(move, Card) and saving_cards(game.at(n), move):
            return n
    return None


def _story(game: Game, turn: int | None) -> Reason:
    facts = {"declarer": game.declarer, "bid": game.bid}
    if not game.bid:
        return say("summary.thrown_in")
    if turn is None:
        return say("summary.made" if game.board.made else "summary.failed", **facts)
    before, card = game.at(turn), Card(game.moves[turn])
    return say(
        "summary.given" if game.board.made else "summary.lost",
        who=before.to_move,
        card=card,
        n=_trick(before),
        better=saving_cards(before, card),
        **facts,
    )


def _trick(game: Game) -> int:
    return len(game.tricks) + 1


def _costliest(game: Game, mistake: Judgement) -> Reason:
    before = game.at(mistake.n)
    facts = {"who": before.to_move, "move": mistake.move, "better": mistake.better}
    return say(f"summary.mistake_{before.phase}", n=_trick(before), **facts)


def _share(own: list[Judgement], turn: int | None, tokens: int) -> str:
    """One seat's part in the result, where it made no mistake worth a moment."""
    grades = {each.grade for each in own}
    if any(each.n == turn for each in own):
        return "unlucky_turn"
    if "mistake" in grades:
        return "small"
    if tokens >= 0:
        return "sound"
    return "unlucky" if "unlucky" in grades else "helpless"
