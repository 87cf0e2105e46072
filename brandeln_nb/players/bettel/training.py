"""Learns `weights.json` by self-play, from nothing.

    python -m brandeln_nb.players.bettel.training

Each deal is played a few times, with cards drawn by their scores. The cards of a play that went
better for their side than the others gain weight (REINFORCE, with AdaGrad's step sizes).
"""

import json
import zlib
from collections import defaultdict
from functools import lru_cache
from math import exp, sqrt
from random import Random

from brandeln_nb.players.bettel import play, policy

SEED, DEALS, PLAYS = 1857, 400_000, 4
_CARD_STEP, _HAND_STEP = 0.5, 0.1
# Training uses every hand with this chance of Bettel, and this share of the others, so that a hand
# that was rated too low can recover.
_WORTH_BEGGING, _SHARE_OF_OTHERS = 0.3, 0.03
_NEGLIGIBLE = 2  # Weights up to so many units are left out of the file.

# A choice holds the side (1 for the beggar, else -1), each card's features and odds, and the index
# of the card that was played.
_Choice = tuple[int, list[list[str]], list[float], int]


@lru_cache(maxsize=200_000)
def _features(suit: policy.SuitView) -> list[tuple[int, list[str]]]:
    return list(policy.features(suit))


class Learner:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed).random
        self.weights: dict[str, float] = defaultdict(float)
        self.squares: dict[str, float] = defaultdict(lambda: 1.0)
        self.choices: list[_Choice] = []

    def learn_from_one_deal(self, hand_step: float) -> None:
        hands = self._deal()
        plays = []
        for _ in range(PLAYS):
            self.choices = []
            plays.append((play.is_made(hands, play.PublicFacts(), self._choose), self.choices))
        share = sum(made for made, _ in plays) / PLAYS
        error = share - self._chance(hands[0])
        for name in policy.hand_features(hands[0], self.weights):
            self.weights[name] += hand_step * error
        if 0 < share < 1:
            for made, choices in plays:
                for choice in choices:
                    self._reward(choice, made - share)

    def _deal(self) -> list[int]:
        while True:
            pack = [1 << card for card in range(28)]
            beggar = self._draw(pack)
            if self._chance(beggar) >= _WORTH_BEGGING or self.random() < _SHARE_OF_OTHERS:
                return [beggar, self._draw(pack), self._draw(pack), sum(pack)]

    def _draw(self, pack: list[int]) -> int:
        return sum(pack.pop(int(self.random() * len(pack))) for _ in range(7))

    def _chance(self, hand: int) -> float:
        names = policy.hand_features(hand, self.weights)
        return 1 / (1 + exp(-sum(self.weights[name] for name in names)))

    def _choose(self, task: str, seat: int, *seen: int) -> int:
        cards, named, odds, weight = [], [], [], self.weights.__getitem__
        for start, suit in policy.suit_views(task, seat, *seen):
            for rank, names in _features(suit):
                cards.append(start + rank)
                named.append(names)
                odds.append(exp(sum(map(weight, names))))
        chosen, draw = 0, self.random() * sum(odds)
        while (draw := draw - odds[chosen]) > 0 and chosen < len(cards) - 1:
            chosen += 1
        self.choices.append((-1 if seat else 1, named, odds, chosen))
        return cards[chosen]

    def _reward(self, choice: _Choice, gain: float) -> None:
        side, named, odds, chosen = choice
        total = sum(odds)
        for n, names in enumerate(named):
            slope = side * gain * ((n == chosen) - odds[n] / total)
            for name in names:
                self.squares[name] += slope * slope
                self.weights[name] += _CARD_STEP * slope / sqrt(self.squares[name])


def learn(deals: int = DEALS, seed: int = SEED) -> dict[str, int]:
    learner = Learner(seed)
    for done in range(deals):
        learner.learn_from_one_deal(_HAND_STEP * (1 - done / deals))
    rounded = {name: round(policy.UNIT * weight) for name, weight in learner.weights.items()}
    return {name: weight for name, weight in rounded.items() if abs(weight) > _NEGLIGIBLE}


def fingerprint() -> dict[str, int]:
    """Checksums a short training run. It is saved with the weights, to show when they are stale."""
    return {"fingerprint": zlib.crc32(json.dumps(learn(300), sort_keys=True).encode())}


if __name__ == "__main__":
    text = json.dumps(learn() | fingerprint(), indent=0, sort_keys=True, separators=(",", ":"))
    policy.WEIGHTS.write_text(text + "\n", "utf-8")
