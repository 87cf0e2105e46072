"""Brandeln as a PettingZoo environment, for agents that learn. It needs the extra `rl`."""

from random import Random
from typing import Any, ClassVar

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'{error}. In the project\'s folder: pip install ".[rl]"') from error

from brandeln_nb.rules.auction import BIDS, HOLD, PASS
from brandeln_nb.rules.board import Move
from brandeln_nb.rules.cards import SUITS, Card
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.ruleset import Rules, read_rules
from brandeln_nb.rules.seats import ROUND_FROM, SEATS
from brandeln_nb.rules.view import View

__all__ = ["env"]

# Trained agents depend on these orders, so they never change.
_CARDS = [Card(rank + suit) for suit in "CSHD" for rank in "AKQJT97"]
_MOVES: tuple[Move, ...] = (*_CARDS, PASS, HOLD, *BIDS, *SUITS)
_PARTS = {  # Each part of an observation, with its shape. Seats are counted from one's own.
    "hand": (28,),
    "dealer": (4,),
    "declarer": (4,),
    "bid": (6,),
    "trump": (4,),
    "calls": (4, 3, 7),  # A seat; bid, held or passed; the bid that then stood, or none.
    "played": (4, 28),
    "trick": (28,),
    "order": (7, 28),  # A trick's number, and its cards.
    "won": (4, 7),
}
_Observation = dict[str, Any]


def env(rules: str | Rules = "pierer-1857", render_mode: str | None = None) -> Any:
    """Makes an environment in which an episode is one deal, and the reward is its payout."""
    return OrderEnforcingWrapper(_Brandeln(read_rules(rules), render_mode))


class _Brandeln(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {
        "name": "brandeln_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }
    moves = _MOVES

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f"`render_mode` is None or 'ansi', not {render_mode!r}.")
        self.render_mode, self._rules, self._chance = render_mode, rules, Random()
        self.possible_agents = [str(seat) for seat in SEATS]
        size = sum(int(np.prod(shape)) for shape in _PARTS.values())
        self.action_spaces = {agent: spaces.Discrete(len(_MOVES)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(observation=_bits(size), action_mask=_bits(len(_MOVES)))
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance = Random(int(seed))
        dealer = SEATS[int(self._chance.random() * len(SEATS))]
        self.game = Game.deal(str(self._chance.random()), dealer, self._rules)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = str(self.game.to_move)

    def observe(self, agent: str) -> _Observation:
        view = self.game.view(agent)
        mask = np.array([move in view.legal_moves for move in _MOVES], np.int8)
        return {"observation": _encode(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action not in self.action_spaces[self.agent_selection]:
            raise ValueError(f"An action is a number from 0 to {len(_MOVES) - 1}, not {action!r}.")
        assert action is not None
        self.game = self.game.play(_MOVES[action])
        if payouts := self.game.payouts:
            self.rewards = {str(seat): tokens for seat, tokens in payouts.items()}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = str(self.game.to_move)

    def render(self) -> str | None:
        """Shows all four hands, so it is for people and not for agents."""
        return repr(self.game) if self.render_mode else None

    def close(self) -> None:
        pass


def _bits(size: int) -> spaces.Box:
    return spaces.Box(0, 1, (size,), np.int8)


def _encode(view: View) -> Any:
    parts = {name: np.zeros(shape, np.int8) for name, shape in _PARTS.items()}
    place, card_number = ROUND_FROM[view.seat].index, _CARDS.index
    parts["hand"][[card_number(card) for card in view.hand]] = 1
    parts["trick"][[card_number(card) for card in view.trick]] = 1
    parts["dealer"][place(view.dealer)] = 1
    if view.declarer and view.bid:
        parts["declarer"][place(view.declarer)] = parts["bid"][BIDS.index(view.bid)] = 1
    if view.trump:
        parts["trump"][SUITS.index(view.trump)] = 1
    standing = len(BIDS)
    for seat, call in view.board.calls:
        standing = BIDS.index(call) if call in BIDS else standing
        parts["calls"][place(seat), 2 if call is PASS else int(call is HOLD), standing] = 1
    for n, (seat, card) in enumerate(view.board.plays):
        parts["played"][place(seat), card_number(card)] = 1
        parts["order"][n // len(SEATS), card_number(card)] = 1
    for n, trick in enumerate(view.tricks):
        parts["won"][place(trick.winner), n] = 1
    return np.concatenate([part.ravel() for part in parts.values()])
