import pytest

from brandeln_nb import best_line, practice, solve
from brandeln_nb.coach.advice import decisions
from brandeln_nb.rules.auction import TRICKS_NEEDED

ROLES = ["declarer", "defender", "beggar", "catcher"]


def south_wins(game):
    """After each legal card, with perfect play."""
    needed = TRICKS_NEEDED[game.bid] or 1
    return {(value >= needed) == (game.declarer == "S") for value in solve(game).values()}


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("rules", ["pierer-1857", "meyers-1905"])
def test_south_has_the_role_and_can_win_or_lose(role, rules):
    game = practice(role, rules, rules=rules)
    assert (game.phase, game.to_move, str(game.rules)) == ("play", game.declarer, rules)
    assert not game.board.plays
    assert (game.declarer == "S") == (role in ("declarer", "beggar"))
    assert (game.bid == "bettel") == (role in ("beggar", "catcher"))
    assert (True in south_wins(game)) if game.declarer == "S" else south_wins(game) == {True}
    line = game.play(*best_line(game))
    turns = [line.at(n) for n in decisions(line, "S") if line.at(n).phase == "play"]
    assert {True, False} in map(south_wins, turns)


def test_a_seed_fixes_the_deal_and_neighbouring_seeds_differ():
    assert practice("declarer", 1) == practice(" Declarer ", "1")
    assert len({practice("declarer", seed) for seed in (*range(6), None, None)}) == 8


@pytest.mark.parametrize("role", ["dealer", None, ["beggar"]])
def test_an_unknown_role_is_refused_with_the_known_ones(role):
    with pytest.raises(ValueError, match=", ".join(ROLES)):
        practice(role)
