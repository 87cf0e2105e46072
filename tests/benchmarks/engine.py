"""Moves a second over random whole deals, beside RLCard's bridge and OpenSpiel's Oh Hell.

    pip install -e ".[bench]"
    python -m tests.benchmarks.engine

Every engine deals, lists the legal moves and makes one at random until the deal is over, and
then pays out. Dealing is timed, but only the players' moves are counted.
"""

import argparse
import platform
import random
import re
import statistics
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from brandeln_nb import Game

# Plays one whole deal and gives its number of moves.
Deal = Callable[[random.Random], int]


def brandeln() -> Deal:
    def deal(chance: random.Random) -> int:
        game, moves = Game.deal(chance.getrandbits(32)), 0
        while legal := game.legal_moves:
            game = game.play(chance.choice(legal))
            moves += 1
        assert game.payouts
        return moves

    return deal


def rlcard_bridge() -> Deal:
    """The bare game: RLCard's environment would also encode an observation at each move."""
    from rlcard.games.bridge.game import BridgeGame

    game = BridgeGame()
    game.np_random.seed(0)

    def deal(chance: random.Random) -> int:
        game.init_game()
        moves = 0
        while not game.is_over():
            game.step(chance.choice(game.judger.get_legal_actions()))
            moves += 1
        assert game.round.won_trick_counts
        return moves

    return deal


def open_spiel_oh_hell() -> Deal:
    """Four hands of seven cards, as in Brandeln."""
    import pyspiel

    game = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 7})

    def deal(chance: random.Random) -> int:
        state, moves = game.new_initial_state(), 0
        for _ in ("number of tricks", "dealer"):
            state.apply_action(chance.choice(state.legal_actions()))
        # One shuffle spares it a list of chance outcomes for each card. The last is the trump.
        for card in chance.sample(range(52), 4 * 7 + 1):
            state.apply_action(card)
        while legal := state.legal_actions():
            state.apply_action(chance.choice(legal))
            moves += 1
        assert state.returns()
        return moves

    return deal


def moves_a_second(deal: Deal, chance: random.Random, seconds: float) -> float:
    """In CPU time, so that other work on the machine counts for little."""
    moves, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        moves += sum(deal(chance) for _ in range(20))
    return moves / spent


def processor() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return model[1] if model else platform.processor() or platform.machine()


def main() -> None:
    parser = argparse.ArgumentParser(description="Time random deals in three card game engines.")
    parser.add_argument("--rounds", type=int, default=15, help="turns that each engine gets")
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")
    try:
        peers = {"RLCard": rlcard_bridge(), "OpenSpiel": open_spiel_oh_hell()}
    except ModuleNotFoundError as error:
        raise SystemExit(f'{error}. Install the peers: pip install -e ".[bench]"') from None
    engines = {"Brandeln": brandeln(), **peers}
    chance = random.Random(0)
    rates: dict[str, list[float]] = {name: [] for name in engines}
    for deal in engines.values():
        moves_a_second(deal, chance, 0.1)  # Warm up.
    # Short turns in rotation, so that a slow spell of the machine hits all alike.
    for _ in range(rounds):
        for name, deal in engines.items():
            rates[name].append(moves_a_second(deal, chance, 0.25))

    print(f"{processor()}, Python {platform.python_version()}")
    print(f"RLCard {version('rlcard')}, OpenSpiel {version('open_spiel')}")
    for name, measured in rates.items():
        print(f"{name:10} {statistics.median(measured):9,.0f} moves a second")
    for name in peers:
        ratios = [ours / peer for ours, peer in zip(rates["Brandeln"], rates[name], strict=True)]
        print(
            f"Brandeln / {name}: {statistics.median(ratios):.2f}x "
            f"(rounds from {min(ratios):.2f} to {max(ratios):.2f})"
        )


if __name__ == "__main__":
    main()
