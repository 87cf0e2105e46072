import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from brandeln_nb import IllegalMove, player, sample_games
from brandeln_nb.rl import env


@pytest.mark.filterwarnings("ignore::UserWarning")  # It advises against masks and seats as names.
@pytest.mark.parametrize("rules", ["pierer-1857", "meyers-1905"])
def test_pettingzoos_own_tests_pass(rules):
    api_test(env(rules=rules), num_cycles=100)
    seed_test(lambda: env(rules=rules), num_cycles=100)


def test_an_agent_observes_its_view_and_nothing_else_and_earns_the_payout():
    table, seen = env(), {}
    for seed in range(8):
        table.reset(seed=seed)
        inner, earned = table.unwrapped, {}
        for agent in table.agent_iter():
            observed, reward, is_over, _, info = table.last()
            game, earned[agent] = inner.game, earned.get(agent, 0) + reward
            view = game.view(agent)
            allowed = {inner.moves[n] for n in np.flatnonzero(observed["action_mask"])}
            assert (allowed, info) == (set(view.legal_moves), {})
            assert seen.setdefault(observed["observation"].tobytes(), view) == view
            [inner.game] = sample_games(view, 1, seed)
            assert (table.observe(agent)["observation"] == observed["observation"]).all()
            inner.game = game
            table.step(None if is_over else inner.moves.index(player("random").choose(view)))
        assert earned == inner.game.payouts


def test_the_actions_and_the_observation_keep_their_order():
    table = env()
    table.reset(seed=0)
    moves = " ".join(table.unwrapped.moves)
    assert moves.startswith("AC KC QC JC TC 9C 7C AS")
    assert moves.endswith("7D pass hold 3 4 5 6 bettel mord clubs spades hearts diamonds")
    observed = table.last()[0]["observation"]
    hand = {table.unwrapped.moves[n] for n in np.flatnonzero(observed[:28])}
    assert hand == set(table.unwrapped.game.hands[table.agent_selection])
    assert (observed.shape, list(np.flatnonzero(observed[28:]))) == ((494,), [3])


def test_a_wrong_action_is_refused_and_changes_nothing():
    table = env(render_mode="ansi")
    table.reset(seed=0)
    before = table.render()
    with pytest.raises(IllegalMove):
        table.step(0)
    with pytest.raises(ValueError, match="from 0 to 39, not -1"):
        table.step(-1)
    assert table.render() == before != ""
