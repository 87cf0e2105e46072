import random

from brandeln_nb import Game, Table, solve
from brandeln_nb.coach import advice
from tests.support import with_hidden_cards_moved
from tests.widgets.presses import offered, send, shown, tick_on

PLAY = Game.deal("mozart").play("pass", "3", "pass", "pass", "clubs")
ENDING = Game.ending(
    {"S": "JH AS", "W": "AH 9C", "N": "KS TC", "E": "QS QC"},
    declarer="S",
    bid=4,
    trump="H",
    taken=2,
)


def values(scene):
    return {card["face"]: card["value"] for card in scene["cards"] if "value" in card}


def test_a_hint_comes_in_three_steps_and_ignores_the_hidden_cards():
    def hints(game):
        table = Table(game)
        return [send(table, "hint")["note"] for _ in range(3)]

    steps = hints(PLAY)
    assert [step[:11] for step in steps] == ["Hint 1 of 3", "Hint 2 of 3", "Hint 3 of 3"]
    assert steps == hints(with_hidden_cards_moved(PLAY, "S", random.Random(1)))


def test_a_hint_goes_when_the_move_is_made():
    table = Table(PLAY)
    send(table, "hint")
    assert send(table, "move", "AC")["note"] == ""


def test_values_are_shown_only_with_open_hands():
    table = Table(PLAY)
    assert values(send(table, "values", True)) == {}
    send(table, "open_hands", True)
    assert values(send(table, "values", True)) == {c: str(n) for c, n in solve(PLAY).items()}
    assert values(send(table, "open_hands", False)) == {}


def test_a_lesson_that_hides_the_aids_has_no_coach():
    table = Table(PLAY, hide="aids")
    assert "hint" not in offered(shown(table))
    assert send(table, "hint")["note"] == ""


def test_a_review_shows_its_progress_and_leads_back_to_try_again():
    table = Table(ENDING, players="beginner")
    table.play("AS", "JH")
    lost = table.game
    assert "0 of 2 moves" in send(table, "review")["review"]["title"]
    first, forced, turn = tick_on(table)["review"]["buttons"]
    assert [first["grade"], forced["grade"]] == [advice.judge(lost, 0).grade, "forced"]
    assert "J♥" in send(table, "reviewed", turn["value"])["note"]
    send(table, "retry")
    assert (table.game, shown(table)["timeline"]["more"]) == (ENDING, False)
    table.play("JH", "AS")
    assert table.game.payouts["S"] == 12
    assert "review" in offered(shown(table))


def test_the_next_deal_ends_the_review():
    table = Table(Game.deal("mozart").play(*["pass"] * 4))
    send(table, "seek", 99)
    send(table, "review")
    assert "review" in tick_on(table)
    assert "review" not in send(table, "next_deal")
