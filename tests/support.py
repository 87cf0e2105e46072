"""Reference cases and ways to make games, for all tests."""

import json
import random
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

from hypothesis import strategies as st

from brandeln_nb import Game, IllegalMove, Rules

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "tests" / "exercises" / "sample.toml"
# The teachers' example as the first release shipped it: an exercise of each of its six kinds.
with ZipFile(ROOT / "tests" / "cases" / "course-247d7e0.zip") as _course:
    EXAMPLE = _course.read("teacher/example.toml").decode()
STATED = SAMPLE.with_name("stated.toml")
ALL_RULES = [Rules(must_trump=m, overtake=o) for m in (True, False) for o in ("bettel", "always")]


def cases(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def dealt(case):
    rules = case["rules"] if isinstance(case["rules"], str) else Rules(**case["rules"])
    return Game.deal(case["seed"], case["dealer"], rules)


def play_randomly(game, seed=0, moves=99):
    """Passes often, or nearly every auction would end in Mord."""
    chance = random.Random(seed)
    for _ in range(moves):
        if not game.legal_moves:
            break
        passes = game.phase == "auction" and chance.random() < 0.6
        game = game.play("pass" if passes else chance.choice(game.legal_moves))
    return game


def random_ending(seed, size, rules="pierer-1857"):
    chance = random.Random(seed)
    pack = chance.sample([rank + suit for suit in "CSHD" for rank in "AKQJT97"], 4 * size)
    bid = chance.choice(["3", "4", "5", "6", "bettel", "bettel", "mord"])
    return Game.ending(
        {seat: pack[i::4] for i, seat in enumerate("NESW")},
        declarer=chance.choice("NESW"),
        bid=bid,
        trump=None if bid == "bettel" else chance.choice("CSHD"),
        leader=chance.choice("NESW"),
        taken=0 if bid == "bettel" else chance.randint(0, 7 - size),
        rules=rules,
    )


def with_hidden_cards_moved(game, seat, chance):
    """The same moves, after as many swaps of cards unseen by `seat` as leave them legal."""
    start = game.at(0)
    for _ in range(20):
        hands = {s: list(hand) for s, hand in game.at(0).hands.items()}
        one, other = chance.sample([s for s in "NESW" if s != seat], 2)
        if not (game.hands[one] and game.hands[other]):
            continue
        for giver, taker in [(one, other), (other, one)]:
            card = chance.choice(game.hands[giver])
            hands[giver].remove(card)
            hands[taker].append(card)
        with suppress(IllegalMove):
            game = _restarted(start, hands).play(*game.moves)
    return game


def _restarted(start, hands):
    if start.phase == "auction":
        return Game.from_hands(hands, start.dealer, start.rules)
    facts = {name: getattr(start, name) for name in ("declarer", "bid", "trump", "dealer", "rules")}
    return Game.ending(hands, leader=start.to_move, taken=start.board.taken, **facts)


_seeds, _rules = st.integers(0, 10**6), st.sampled_from(ALL_RULES)
starts = st.builds(Game.deal, _seeds, st.sampled_from("NESW"), _rules) | st.builds(
    random_ending, _seeds, st.integers(1, 7), _rules
)
positions = st.builds(play_randomly, starts, _seeds, st.integers(0, 42))
finished_games = st.builds(play_randomly, starts, _seeds)
