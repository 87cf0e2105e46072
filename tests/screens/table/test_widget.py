import sys

import pytest
import traitlets

from brandeln_nb import Game, IllegalMove, Match, Table, player
from tests.screens.presses import offered, send, shown, tick_on
from tests.support import play_randomly

DEAL = Game.deal("mozart")  # East is forehand.
BRANDEL = DEAL.play("3", "pass", "pass", "pass", "hearts", "QS")  # South must play KS.
FINISHED = play_randomly(BRANDEL)


def test_a_table_with_no_game_starts_with_the_draw_and_plays_a_whole_match():
    table = Table()
    assert offered(shown(table)) == {"play", "today", "friends", "practise", "draw", "bettel"}
    for number in (1, 2):
        table.play()
        while table.game.to_move:
            table.play(player("beginner").choose(table.game.view("S")))
        assert shown(table)["ledger"]["title"].endswith(f"{number}/4")
        dealer = table.game.dealer
        assert send(table, "next_deal")["phase"] == "deal"
        assert table.game.dealer == "NESWN"["NESW".index(dealer) + 1]


def test_the_ledger_changes_at_the_payout_and_carries_over():
    table = Table(FINISHED, seats="")
    table.play()
    paid = list(FINISHED.payouts.values())
    totals = lambda: [row[1] for row in shown(table)["ledger"]["rows"]]  # noqa: E731
    assert totals() == paid
    last = shown(table)["timeline"]["last"]
    send(table, "seek", last - 1)
    assert totals() == [0, 0, 0, 0]
    send(table, "seek", last)
    send(table, "next_deal")
    assert totals() == paid


def test_an_unstarted_or_finished_game_opens_at_the_deal_and_any_other_at_its_latest_move():
    assert shown(Table(DEAL))["phase"] == shown(Table(FINISHED))["phase"] == "deal"
    assert Table(FINISHED).game == DEAL
    assert Table(BRANDEL).game == BRANDEL


def test_play_makes_the_computers_moves_before_and_after():
    table = Table(DEAL, players=lambda view: "pass")
    table.play("4")
    assert table.game.moves == ("pass", "4", "pass", "pass")


def test_nothing_changes_on_a_refusal():
    table = Table(BRANDEL)
    scene = shown(table)
    with pytest.raises(IllegalMove, match="do not hold"):
        table.play("KS", "JH")
    assert (table.game, shown(table)) == (BRANDEL, scene)


def test_the_game_is_observable_and_read_only():
    table, seen = Table(BRANDEL), []
    table.observe(lambda change: seen.append(change.new), "game")
    send(table, "move", "KS")
    assert seen == [BRANDEL.play("KS")]
    with pytest.raises(traitlets.TraitError):
        table.game = DEAL


def test_the_recorded_move_keeps_what_followed_and_another_begins_a_variation():
    table = Table(FINISHED)
    send(table, "skip")
    last = tick_on(table)["timeline"]["last"]
    assert send(table, "move", "pass")["timeline"]["last"] == last
    step = send(table, "seek", shown(table)["timeline"]["step"] - 1)["timeline"]["step"]
    assert send(table, "move", "5")["timeline"]["last"] == step + 1
    assert table.game == DEAL.play("3", "5")


def test_computers_move_only_on_a_tick_at_the_end_of_the_line():
    table = Table(BRANDEL.play("KS"))
    last = shown(table)["timeline"]["last"]
    assert send(table, "seek", last - 2)["tick"] is None
    assert send(table, "tick")["timeline"]["step"] == last - 2
    assert send(table, "seek", last)["tick"] > 0
    send(table, "tick")
    assert len(table.game.trick) == 3


def test_autoplay_replays_a_finished_game_to_the_payout():
    table = Table(FINISHED)
    send(table, "autoplay", True)
    assert not tick_on(table)["timeline"]["autoplay"]
    assert table.game == FINISHED


def test_a_settled_deal_offers_to_play_out_the_rest():
    table = Table(DEAL.play("mord", "hearts", "7C"), players="beginner")
    assert "play_out" not in offered(shown(table))
    send(table, "move", "AC")
    assert "can no longer be made" in tick_on(table)["story"]
    assert "pays 8 tokens to each" in send(table, "play_out")["story"]


def test_notes_show_only_on_the_line_that_they_speak_of():
    table = Table(FINISHED, notes={1: "Pass here.", 2: "Good."})
    table.play()
    assert shown(table)["note"] == "Pass here."
    assert send(table, "move", "6")["note"] == ""
    assert send(table, "rejoin")["note"] == "Pass here."
    assert send(table, "move", "pass")["note"] == "Good."


@pytest.mark.parametrize("broken", [lambda view: 1 / 0, lambda view: "JH"])
def test_a_player_that_fails_is_named_on_the_table_and_play_goes_on(broken):
    table = Table(DEAL, players={"E": broken})
    table.play()
    assert shown(table)["story"].startswith("East's player failed")
    assert table.game.to_move == "S"


def test_an_error_in_an_observer_is_shown_on_the_table_and_play_goes_on():
    table = Table(BRANDEL)
    table.observe(lambda change: 1 / 0, "game")
    scene = send(table, "move", "KS")
    assert "ZeroDivisionError" in scene["story"]
    assert scene["tick"] > 0


def test_a_stale_or_out_of_turn_move_changes_nothing():
    table = Table(BRANDEL)
    send(table, "move", "KS", revision=0)
    assert table.game == BRANDEL
    send(table, "move", "KS")
    send(table, "move", "AS")
    assert table.game == BRANDEL.play("KS")


@pytest.mark.parametrize("seats", ["NS", "n, s", "north south", ["S", "N"]])
def test_seats_are_read_as_people_write_them(seats):
    table = Table(DEAL, seats=seats, players=lambda view: "pass")
    table.play()
    assert table.game.to_move == "S"
    table.play("pass")
    assert table.game.to_move == "N"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "mozart"}, "takes a game, a match or a study"),
        ({"seats": "SX"}, "not a seat"),
        ({"players": "genius"}, "Unknown level"),
        ({"notes": {"five": "x"}}, "number of moves"),
        ({"hide": "cards"}, "Cannot hide"),
    ],
)
def test_a_bad_option_names_its_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        Table(**options)


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match="open_hand"):
        Table(open_hand=True)


def test_where_widgets_do_not_run_there_is_a_picture_and_text():
    data, _ = Table(Match.start("a"))._repr_mimebundle_()
    assert data["text/html"].startswith('<img src="data:image/svg+xml')
    assert "South: " in data["text/plain"]
    assert "North: " not in data["text/plain"] + data["text/html"]
    assert "application/vnd.jupyter.widget-view+json" in data


def test_a_player_that_calls_exit_is_reported_like_any_other_failure():
    table = Table(Game.deal("mozart"), players=lambda view: sys.exit("no more"))
    table.play()
    assert table.game.to_move == "S"
    assert "SystemExit: no more" in shown(table)["story"]
