"""Random questions on one rule. Hard cases, and those that were missed, come up more often."""

from collections.abc import Callable, Mapping
from itertools import count
from random import Random
from typing import Any, NamedTuple

from brandeln_nb.exercises.bank.drill import BankDrill
from brandeln_nb.exercises.bank.entries import TOPICS
from brandeln_nb.exercises.exercise import Exercise, read_exercise
from brandeln_nb.exercises.fields import Fields, unknown
from brandeln_nb.rules.auction import BIDS
from brandeln_nb.rules.board import AUCTION
from brandeln_nb.rules.cards import PACK, SUITS
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import SEATS

Keys = dict[str, Any]


def _random_trick(chance: Random) -> Keys:
    suits = chance.sample(SUITS, 3)
    cards = chance.sample([card for card in PACK if card.suit in suits], 4)
    return {
        "kind": "winner",
        "trick": cards,
        "trump": suits[0],
        "leader": chance.choice(SEATS).value,
    }


def _random_turn(chance: Random) -> Keys:
    cards, played = chance.sample(PACK, 9), chance.randint(1, 3)
    hand = cards[3 : 3 + chance.randint(4, 6)]
    return {
        "kind": "playable",
        "trick": cards[:played],
        "hand": hand,
        "trump": chance.choice(SUITS),
    }


def _random_auction(chance: Random) -> Keys:
    game = Game.deal(0, chance.choice(SEATS))
    for _ in range(chance.randint(0, 6)):
        after = game.play(chance.choice(game.legal_moves[:3]))
        game = after if after.phase is AUCTION else game
    return {"kind": "calls", "dealer": game.dealer, "moves": list(game.moves)}


def _random_result(chance: Random) -> Keys:
    bid = chance.choice(BIDS)
    taken = chance.choice((0, 0, 1, 3)) if bid == "bettel" else chance.randint(1, 7)
    return {"kind": "payout", "bid": bid, "taken": taken, "declarer": chance.choice(SEATS).value}


# Each topic has a function that makes a position, and a starting weight for each of its cases.
DRILLS: dict[str, tuple[Callable[[Random], Keys], dict[str, int]]] = {
    "trump-order": (_random_trick, {"promoted": 3, "low_jack": 3, "trumped": 2, "plain": 1}),
    "follow-suit": (_random_turn, {"trump": 4, "follow": 3, "free": 1}),
    "overtaking": (lambda c: _random_turn(c) | {"trump": "none"}, {"overtake": 5, "too_low": 2}),
    "auction": (_random_auction, {"hold": 3, "later": 3, "fixed": 2, "open": 1}),
    "payout": (_random_result, {"overtricks": 3, "short": 3, "beggar": 2, "exact": 1}),
}


class Drill(NamedTuple):
    """A drill on a rule, after `n` questions."""

    topic: str
    random_state: tuple[Any, ...]
    n: int = 0

    def next_question(self, misses: Mapping[str, int]) -> tuple["Drill", Exercise]:
        (make, cases), chance = DRILLS[self.topic], Random()
        chance.setstate(self.random_state)
        weights = [n + 2 * misses.get(f"{self.topic}/{case}", 0) for case, n in cases.items()]
        [case] = chance.choices(list(cases), weights)
        drawn = (read_exercise(Fields(make(chance))) for _ in count())
        found = next(e for e in drawn if e.question.case == case and e.question.worth_drilling)
        return Drill(self.topic, chance.getstate(), self.n + 1), found


def start_drill(topic: str, seed: str) -> Drill | BankDrill:
    """A drill on a rule makes up its questions, and a drill of judgement takes the bank's."""
    if topic in TOPICS:
        return BankDrill(topic, seed)
    if topic not in list(DRILLS):
        raise unknown("drill", topic, [*DRILLS, *TOPICS])
    return Drill(topic, Random(seed).getstate())
