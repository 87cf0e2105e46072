"""From Play to the standings, and the controls around a match."""

from dataclasses import replace

import pytest

from brandeln_nb import Game, Lesson, Match, Table, player
from brandeln_nb.players.levels import choose_without_bettel
from tests.screens.presses import buttons, send, shown, tick_on
from tests.screens.table.test_saved import play_to_the_end, restarted

LOW_SEED, LOW_HAND = next(
    (seed, view)
    for seed, view in enumerate(Game.deal(seed, "E").view("S") for seed in range(200))
    if player("beginner").choose(view) == player().choose(view) == "bettel"
)


def main_buttons(scene):
    return [button for button in buttons(scene) if button.get("main")]


def main_actions(table):
    return [button["action"] for button in main_buttons(shown(table))]


def standings(tokens, number=4, seats="S"):
    thrown_in = Game.deal(1).play("pass pass pass pass")
    table = Table(replace(Match(thrown_in, "a", number), _carried=tokens), seats)
    send(table, "seek", 99)
    send(table, "standings")
    return table


def test_the_main_button_and_the_cards_lead_through_four_deals_to_the_standings():
    table, pressed = Table(players="beginner"), []
    assert (shown(table)["phase"], main_actions(table)) == ("deal", ["play"])
    while "standings" not in (scene := tick_on(table))["centre"]:
        if scene["phase"] == "play":
            send(table, "move", table.game.legal_moves[0])
            continue
        [main] = main_buttons(scene)
        after = send(table, main["action"], main.get("value"))
        assert after["phase"] != "deal"
        pressed += [main["action"]] * (main["action"] != "move")
    assert pressed == ["play", "next_deal", "next_deal", "next_deal", "standings"]
    assert main_actions(restarted(Table)) == ["play"]
    assert send(table, "more_deals")["ledger"]["title"] == "Tokens · deal 5/8"


@pytest.mark.parametrize(
    ("tokens", "seats", "title", "outcome"),
    [
        ((-3, -3, 9, -3), "S", "You win the match", "win"),
        ((9, -3, -3, -3), "S", "North wins the match", "loss"),
        ((6, -6, 6, -6), "S", "You and North share the win", "win"),
        ((6, -6, 6, -6), "NS", "North and South share the win", "win"),
        ((9, -3, -3, -3), "", "North wins the match", None),
        ((0, 0, 0, 0), "S", "The match is a draw", None),
    ],
)
def test_the_standings_name_the_winners(tokens, seats, title, outcome):
    centre = shown(standings(tokens, seats=seats))["centre"]
    assert (centre["title"], centre.get("outcome")) == (title, outcome)


def test_a_longer_match_ends_with_its_round_and_a_new_one_starts_from_zero():
    assert main_actions(standings((9, -3, -3, -3), number=7)) == ["next_deal"]
    send(table := standings((9, -3, -3, -3), number=8), "new_match")
    assert [tokens for _, tokens, _ in send(table, "skip")["ledger"]["rows"]] == [0] * 4


def test_friends_come_back_to_their_seats_and_going_on_is_the_main_button():
    table = Table()
    for action, value in (("friends", None), ("seat", "E"), ("seat", "N"), ("play", None)):
        send(table, action, value)
    again = restarted(Table)
    assert main_actions(again) == ["resume"]
    send(again, "resume")
    state = again._controller.screen
    assert (state.deal.people, state.deals_quickly, again.game) == (("E", "S"), True, table.game)


def test_todays_deal_comes_from_the_date():
    table = Table()
    table._controller.run(lambda s: s.actions["today"].run(replace(s, now=1772452800), None))
    assert table.game == Match.start("2026-03-02").game


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_a_computer_that_may_not_bid_bettel_makes_another_legal_call(level):
    assert choose_without_bettel(player(level), LOW_HAND) in set(LOW_HAND.legal_moves) - {"bettel"}


def test_only_a_table_with_no_game_and_no_players_holds_bettel_back_until_it_is_switched_on():
    def held_back(table):
        return "do not bid Bettel" in shown(table)["story"]

    assert [held_back(Table()), held_back(Table(players="club"))] == [True, False]
    send(Table(), "bettel", True)
    assert not held_back(restarted(Table))


def test_a_newcomer_is_not_led_to_bettel_and_a_hint_says_what_it_is():
    table = Table(Game.deal(LOW_SEED, "E"))
    [main] = main_buttons(send(table, "skip"))
    assert main["value"] != "bettel"
    for _ in range(3):
        scene = send(table, "hint")
    assert "Bettel is a promise to take no trick" in scene["note"]


def test_the_fast_speed_is_remembered():
    usual = send(table := Table(), "play")["tick"] or send(table, "move", "pass")["tick"]
    assert send(table, "speed", "fast")["tick"] < usual
    assert restarted(Table)._controller.screen.speed == "fast"


def test_more_has_at_most_sixteen_controls_and_clearing_is_under_tools():
    send(table := Table(), "play")
    forms = shown(table)["more"], shown(table)["settings"]
    pressed = [b for form in forms for row in (*form["rows"], form) for b in row["buttons"]]
    boxes = sum(len(form["fields"]) for form in forms)
    assert len(pressed) + 2 * boxes + 1 <= 16  # A box has a button, and the browser adds Tools.
    assert "someone_else" in [button["action"] for button in pressed]
    assert [button["action"] for button in table._shown["frame"]["tools"]] == ["clear"]


def test_a_lessons_table_ends_with_continue():
    play_to_the_end(table := Lesson("start-here").table("first-trick"))
    assert main_actions(table) == ["onward"]
