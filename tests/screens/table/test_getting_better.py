"""What a learner's choices cost, and which of them count."""

from dataclasses import replace

import pytest

from brandeln_nb import Game, Table
from brandeln_nb.coach import cost
from brandeln_nb.coach.advice import judge
from brandeln_nb.coach.cost import Cost
from brandeln_nb.players import values
from brandeln_nb.progress import formats, trend
from brandeln_nb.progress.changes import MOST_FIRST_LINES, CardsSeen, LearnerOpened, MoveMade
from brandeln_nb.progress.first_line import FirstLine
from brandeln_nb.progress.keeper import current_keeper
from brandeln_nb.progress.record import Dated, Record
from brandeln_nb.screens.table import judging
from tests.course.test_home import load, on_another_computer, saved_file
from tests.screens.presses import children, send, shown, tick_on
from tests.screens.table.test_coaching import LOST
from tests.screens.table.test_saved import restarted

# South has three choices left from here, and the one after 18 moves is a mistake.
CHOICES = tuple(
    n
    for n in range(10, len(LOST.moves))
    if LOST.board.history[n][0] == "S" and cost.is_choice(cost.view_before(LOST, n))
)
START = CHOICES[0]


def computers(view):
    return (
        LOST.moves[len(view.moves)]
        if LOST.moves[: len(view.moves)] == view.moves
        else view.legal_moves[0]
    )


def table_at_start(**options):
    return Table(LOST.at(START), players=computers, **options)


def play(table, moves=7):
    for _ in range(moves):
        if table.game.to_move:
            send(table, "move", computers(table.game.view("S")))
            tick_on(table)
    return table


def reloaded():
    table = restarted(table_at_start)
    send(table, "resume")
    return table


def first_line():
    return current_keeper().read().first_lines[LOST.at(0).code].value


def figures(table):
    send(table, "games")
    return tick_on(table)["blocks"][0]


def with_costs(*deals):
    lines = {str(n): Dated(n, FirstLine(costs=tuple(costs))) for n, costs in enumerate(deals)}
    return Record(first_lines=lines, id="AAAAAA")


def test_the_review_and_my_games_give_the_cost_of_the_mistakes_alone():
    table, judged = play(table_at_start()), [judge(LOST, n) for n in CHOICES]
    lost = sum(each.cost for each in judged if each.grade == "mistake")
    assert 0 < sum(each.grade == "mistake" for each in judged) < len(CHOICES)
    html = figures(table)["html"]
    assert f"Declaring: {lost / len(CHOICES):.2f}." in html
    assert f"only 1 deal, with {len(CHOICES)} choices" in html
    send(table, "close")
    send(table, "review")
    assert tick_on(table)["note"].endswith(f"Your choices cost {lost:.1f} tokens.")


@pytest.mark.parametrize("first", ["review", "games"])
def test_one_search_serves_the_costs_and_my_mistakes(first, monkeypatch):
    table = play(table_at_start())
    send(table, first)
    tick_on(table)
    assert first_line().costs == tuple(
        cost.cost_of(cost.view_before(LOST, n), LOST.moves[n]) for n in CHOICES
    )
    monkeypatch.delattr(judging, "further")
    table = restarted(Table)
    assert send(table, "games")["tick"] is None
    send(table, "mistakes")
    assert children(table)[0].game == LOST.at(18)
    assert current_keeper().read().mistakes[LOST.code].value == (18,)


def test_a_move_after_a_hint_is_left_out_even_after_a_reload():
    table = play(table_at_start(), 1)
    send(table, "hint")
    hinted = len(table.game.moves)
    play(reloaded())
    assert hinted in CHOICES
    assert first_line().counted == tuple(n for n in CHOICES if n != hinted)


@pytest.mark.parametrize(
    ("action", "value"), [("open_hands", True), ("as_text", True), ("save", None)]
)
def test_no_move_counts_once_the_other_hands_were_seen(action, value):
    send(play(table_at_start(), 1), action, value)
    play(reloaded())
    assert (first_line().counted, first_line().finished) == ((START,), LOST.code)


def test_no_move_counts_after_the_projector():
    table = play(table_at_start(), 1)
    send(table, "present", True)
    send(table, "present", False)
    play(table)
    assert first_line().counted == (START,)


@pytest.mark.parametrize("options", [{"open_hands": True}, {"notes": {START: "Lead a trump."}}])
def test_a_table_that_gives_the_answer_away_does_not_count(options):
    table = table_at_start(**options)
    send(table, "open_hands", False)
    assert "Play a deal to its end, without hints" in figures(play(table))["html"]


def test_a_mistake_that_is_taken_back_counts_and_the_second_try_does_not():
    table = Table(LOST.at(18), players=computers)
    step = shown(table)["timeline"]["step"]
    play(table, 1)
    send(table, "seek", step)
    send(table, "move", "KC")
    tick_on(table)
    figures(play(table))
    assert first_line().finished != LOST.code
    assert [each.tokens for each in first_line().costs] == [round(judge(LOST, 18).cost, 2)]


def test_a_deal_counts_only_the_first_time_that_it_is_played():
    table = play(table_at_start())
    before = first_line()
    send(table, "start_again")
    send(table, "move", next(m for m in table.game.legal_moves if m != LOST.moves[START]))
    tick_on(table)
    play(table)
    assert (first_line(), len(current_keeper().read().games)) == (before, 2)


@pytest.mark.parametrize("moves", [1, 7])
def test_a_deal_that_an_earlier_release_stored_is_left_out(moves, folder):
    play(table_at_start(), moves)
    roster = current_keeper().progress.roster
    older = roster.replacing(roster.current, replace(roster.current, first_lines={}))
    (folder / "brandeln-progress.json").write_text(formats.whole_file(older, "AAAAAA"))
    block = figures(play(reloaded()) if moves == 1 else restarted(Table))
    assert len(current_keeper().read().games) == 1
    assert "Play a deal to its end, without hints" in block["html"]


def test_a_hint_in_mid_deal_travels_in_the_saved_file(folder):
    send(play(table_at_start(), 1), "hint")
    before, data = first_line(), saved_file()
    on_another_computer(folder)
    load(data)
    assert first_line() == before
    play(reloaded())
    finished = first_line()
    assert len(finished.counted) == len(CHOICES) - 1
    load(data)
    assert first_line() == finished


def test_a_merge_keeps_the_line_that_was_begun_first():
    early = Record(first_lines={"deal": Dated(1, FirstLine(closed=True))})
    late = Record(first_lines={"deal": Dated(2, FirstLine(("3",), (0,), finished="code"))})
    assert early.merged(late, {}) == late.merged(early, {}) == early


def test_deals_that_were_only_looked_at_push_out_no_counted_ones():
    record = MoveMade("played", LOST.at(1), 0, True).to_record(Record(), 0)
    for n in range(MOST_FIRST_LINES + 5):
        record = CardsSeen(str(n)).to_record(record, n + 1)
    assert ("played" in record.first_lines, len(record.first_lines)) == (True, MOST_FIRST_LINES + 1)


def test_a_tick_can_stop_after_one_trial_deal_and_the_values_stay_the_same(monkeypatch):
    view = cost.view_before(LOST, START)
    values._cached_thinker.cache_clear()
    at_once = values.move_values(view)
    values._cached_thinker.cache_clear()
    monkeypatch.setattr(cost, "SECONDS_A_PIECE", 0)
    pieces = 0
    while not cost.think_a_little(view):
        pieces += 1
    assert pieces == len(values.coach_for(view).comparison.deals) > 1
    assert values.move_values(view) == at_once


def test_a_press_that_crosses_a_piece_of_the_search_is_not_lost():
    table = play(table_at_start())
    seen = send(table, "games")
    send(table, "tick")
    delete = seen["form"]["listing"][0]["buttons"][1]
    assert "ask" in send(table, delete["action"], delete["value"], revision=seen["revision"])


def test_the_running_mean_forgets_old_deals_and_keeps_the_parts_apart():
    deals = [[Cost("bidding", 5)], *[[Cost("bidding"), Cost("defending", 1)]] * trend.RECENT_DEALS]
    bidding = trend.running_means(deals, "bidding")
    assert (bidding[:2], bidding[-2:]) == ([5, 2.5], [5 / trend.RECENT_DEALS, 0])
    assert trend.running_means(deals, "defending")[:2] == [None, 1]


@pytest.mark.parametrize(("language", "told"), [("en", "4.5 tokens"), ("de", "4,5 Marken")])
def test_ideas_of_one_name_add_up_to_the_costliest(language, told):
    record = with_costs(
        [Cost("declaring", 4, "draw_trumps"), Cost("bidding", 2, "count_sure")],
        [Cost("bidding", 2.5, "count_tricks"), Cost("bidding", 9, "of_a_later_release")],
    )
    current_keeper().apply([LearnerOpened(record, {})])
    block = figures(table := Table(language=language))
    assert (told in block["html"], "<img" in block["html"]) == (True, True)
    [button] = block["buttons"]
    assert button["value"] == "count_tricks"
    send(table, button["action"], button["value"])
    assert children(table)[0].game.phase == "auction"


def test_a_damaged_line_does_not_hold_up_the_search():
    damaged = FirstLine(("nonsense",), (0,), finished="BG1")
    record = Record(first_lines={Game.deal(1).code: Dated(1, damaged)}, id="AAAAAA")
    current_keeper().apply([LearnerOpened(record, {})])
    assert "Play a deal to its end" in figures(Table())["html"]
