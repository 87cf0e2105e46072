"""The score sheet, lines, notes and marks."""

import json

import pytest
import traitlets

from brandeln_nb import Game, Lesson, Study, Table, solve
from brandeln_nb.i18n import Translator
from brandeln_nb.players.perfect import perfect_card
from tests.screens.presses import asked, buttons, offered, reply, send, shown, tick_on
from tests.support import play_randomly

DEAL = Game.deal("mozart")
PLAY = DEAL.play("3 pass pass pass hearts QS")
FINISHED = play_randomly(PLAY)
ENDING = Game.ending(
    {"S": "JH AS", "W": "AH 9C", "N": "KS TC", "E": "QS QC"},
    declarer="S",
    bid=4,
    trump="H",
    taken=2,
)


def cells(scene):
    return [cell for row in scene["study"]["rows"] for cell in row["cells"]]


def lines(scene):
    return [(line["button"]["label"], line["result"]) for line in scene["study"]["lines"]]


def follow(table, n):
    return send(table, "line", shown(table)["study"]["lines"][n]["button"]["value"])


def write(table, text):
    return send(table, "note", [shown(table)["study"]["note"]["button"]["value"], text])


def south(scene):
    return scene["ledger"]["rows"][2][1]


def test_the_sheet_is_on_the_toolbar_unless_a_lesson_hides_something():
    def switches(scene):
        return [button["action"] for button in scene["timeline"]["switches"]]

    table = Table(FINISHED)
    assert ("study" in shown(table), switches(shown(table))) == (False, ["open_hands", "sheet"])
    hiding = shown(Table(FINISHED, hide="aids"))
    assert switches(hiding) == ["open_hands"]
    assert "sheet" in [button["action"] for button in hiding["tools"]["buttons"]]


def test_the_sheet_has_every_move_in_its_seats_column_and_each_leads_there():
    table = Table(FINISHED, open_hands=True)
    sheet = cells(send(table, "sheet", True))
    assert ["NESW"[cell["column"]] for cell in sheet] == [s for s, _ in FINISHED.board.history]
    for flag, role in ("lead", "leader"), ("won", "winner"):
        seats = ["NESW"[cell["column"]] for cell in sheet if cell.get(flag)]
        assert seats == [getattr(trick, role) for trick in FINISHED.tricks]
    for n, cell in enumerate(sheet, 1):
        send(table, cell["button"]["action"], cell["button"]["value"])
        assert table.game == FINISHED.at(n)


def test_the_sheet_shows_no_card_that_is_still_hidden():
    def sheet(game):
        table = Table(Study(game).with_line(game.at(7).play(game.at(7).legal_moves[-1])))
        return json.dumps(send(table, "sheet", True)["study"], ensure_ascii=False)

    text, spelled = sheet(FINISHED), Translator().card
    unseen = [card for seat in "NEW" for card in DEAL.hands[seat]]
    assert [c for c in unseen if spelled(c) in text or Translator().card_name(c) in text] == []
    assert [c for c in unseen if f" {c}" in text] == []
    assert all(spelled(card) in text for card in DEAL.hands["S"])


def test_another_move_keeps_the_old_line_and_the_ledger_counts_one_and_says_which():
    table = Table(ENDING, players="beginner")
    table.play("AS", "JH")
    lost = table.game
    send(table, "again")
    table.play("JH", "AS")
    won, scene = table.game, send(table, "sheet", True)
    assert table.study.lines == (lost, won)
    assert lines(scene) == [
        ("Main line", "You pay 12 · You did not make Four"),
        ("Trick 1: J♥", "You win 12 · You made Four · counts"),
    ]
    follow(table, 0)
    assert table.game == lost.at(1)
    scene = send(table, "seek", 99)
    assert (table.game, south(scene)) == (lost, 12)
    assert (
        scene["ledger"]["caption"]
        == "Of the ways this deal was played, the one with J♥ in trick 1 counts."
    )
    follow(table, 1)
    send(table, "promote")
    assert table.study.lines == (won, lost)
    send(table, "delete_line")
    assert "Are you sure?" in asked(table)
    assert lines(reply(table, "Yes, delete it")) == []
    assert (table.study.lines, south(send(table, "seek", 99))) == ((lost,), -12)


def lost_then_won():
    hands = {"S": "JH AS", "W": "KS TC", "N": "AH 9C", "E": "QS QC"}
    table = Table(Game.ending(hands, declarer="S", bid=4, trump="H", taken=2), players="beginner")
    for line in ("AS", "JH"), ("JH", "AS"):
        send(table, "again")
        table.play(*line)
    send(table, "sheet", True)
    return table


def test_a_line_that_is_played_to_its_end_again_counts_although_a_computer_ends_it():
    table = lost_then_won()
    send(table, "again")
    for card in ("AS", "JH"):
        send(table, "move", card)
        scene = tick_on(table)
    assert (table.game.board.history[-1][0], table.game.payouts["S"]) == ("W", -12)
    assert (south(scene), scene["note"]) == (-12, "")


def test_the_payout_of_a_line_that_is_only_looked_at_says_where_the_tokens_come_from():
    table = lost_then_won()
    follow(table, 0)
    scene = send(table, "seek", 99)
    assert south(scene) == 12
    assert scene["note"].endswith("the one with J♥ in trick 1 counts.")


def test_after_the_counted_line_is_deleted_the_ledger_stays_on_one_line():
    game = Game.ending(
        {"S": "JH AS 7D", "W": "AH 9C KD", "N": "KS TC AD", "E": "QS QC 9D"},
        declarer="S",
        bid=4,
        trump="H",
        taken=2,
    )
    table = Table(game, players="beginner")
    for line in ("AS",), ("JH", "AS"), ("7D",):
        send(table, "again")
        table.play(*line)
        while table.game.to_move:
            table.play(table.game.legal_moves[0])
    send(table, "sheet", True)
    send(table, "delete_line")
    reply(table, "Yes, delete it")
    assert [line.payouts["S"] for line in table.study.lines] == [-12, 12]
    for n in range(2):
        follow(table, n)
        assert south(send(table, "seek", 99)) == -12


def test_a_half_typed_note_is_saved_and_holds_the_computers_until_it_is_finished():
    table = Table(PLAY, players="beginner")
    send(table, "sheet", True)
    send(table, "move", "KS")
    scene = send(table, "note_draft", [table.game.code, "I l", ""])
    assert (scene["tick"], scene["study"]["note"]["holds_up"]) == (None, True)
    assert table.study.note(table.game) == "I l"
    assert send(table, "note", [table.game.code, "I lead low.", "I l"])["tick"] > 0
    assert table.study.note(table.game) == "I lead low."


def test_a_card_that_was_pressed_while_a_note_was_being_saved_is_played():
    table = Table(PLAY)
    pressed_on = send(table, "sheet", True)["revision"]
    write(table, "Now the king.")
    send(table, "move", "KS", revision=pressed_on)
    assert table.game == PLAY.play("KS")


def test_a_verdict_on_the_lost_line_leaves_the_won_retry_and_its_tokens():
    lost = Game.from_code("BG1-6TB0G-VB1TY-403A5-0SGVX-XP8T2-T0CY1-P4")
    table = Table(lost, players="beginner")
    assert south(send(table, "seek", 99)) == -12
    send(table, "review")
    tick_on(table)
    won = best_retry(lost)
    send(table, "open", won.at(-1).code)
    table.play(*won.moves[-1:] if won.at(-1).to_move == "S" else ())
    assert table.game.payouts["S"] == 12
    assert "“Four”" in send(table, "reviewed", lost.moves.index("4"))["note"]
    assert table.study.lines == (lost, table.study.lines[1])
    assert south(send(table, "seek", 99)) == 12
    assert south(send(table, "next_deal")) == 12


def best_retry(lost):
    """From the last position at which South could still make it."""
    played = (lost.at(n) for n in reversed(range(len(lost.moves))) if lost.at(n).phase == "play")
    game = next(g for g in played if g.to_move == "S" and max(solve(g).values()) >= 4)
    while game.to_move:
        game = game.play(perfect_card(game))
    return game


def test_a_note_is_styled_text_that_follows_pack_and_language():
    table = Table(PLAY)
    send(table, "sheet", True)
    scene = write(table, "**Keep** [%card JH] in [%suit clubs] <b>")
    assert scene["words"]["note"] == [
        {"text": "Keep", "style": "b"},
        {"text": " ", "style": ""},
        {"text": "J♥", "style": ""},
        {"text": " in clubs <b>", "style": ""},
    ]
    send(table, "pack", "german")
    assert send(table, "language", "de")["note"] == "Keep U♥ in Eichel <b>"
    assert table.study.note(PLAY).startswith("**Keep**")
    assert send(table, "move", "KS")["note"] == ""


def test_a_note_lands_on_the_position_at_which_it_was_typed():
    table = Table(PLAY)
    position = send(table, "sheet", True)["study"]["note"]["button"]["value"]
    send(table, "move", "KS")
    send(table, "note", [position, "Late."])
    assert (table.study.note(PLAY), table.study.note(table.game)) == ("Late.", "")


def test_the_texts_of_the_notes_argument_stay_literal():
    assert shown(Table(PLAY, notes={6: "**[%card JH]**"}))["note"] == "**[%card JH]**"


def test_a_note_that_can_never_be_shown_gives_a_warning():
    with pytest.warns(UserWarning, match="note at 9 can never be shown: this deal ends by move 8"):
        Table(ENDING, notes={8: "The end.", 9: "Too late."})


def test_cards_are_pointed_at_but_never_a_hidden_one():
    def pointed(scene):
        return {card["key"] for card in scene["cards"] if card.get("pointed")}

    table = Table(PLAY)
    assert "move" not in offered(send(table, "point", True))
    for card in ("QS", "AC", "KC", "AC", "JC"):
        scene = send(table, "mark", card)
    assert pointed(scene) == {"QS", "KC"}
    assert scene["reading"][-1] == "Look at queen of spades, king of clubs."
    assert "[%mark QS KC JC]" in table.study.text


def test_paused_computers_wait_and_their_open_cards_can_be_played():
    table = Table(PLAY.play("KS"), open_hands=True)
    scene = send(table, "pause", True)
    assert scene["tick"] is None
    assert {b["value"] for b in buttons(scene) if b["action"] == "move"} == set(PLAY.hands["W"])
    send(table, "move", "JS")
    assert send(table, "play_on")["tick"] > 0
    assert table.game == PLAY.play("KS JS")


def test_the_study_is_observable_and_read_only():
    study = Study(FINISHED).with_line(DEAL.play("pass")).with_note(DEAL, "Look.")
    table, seen = Table(study), []
    table.observe(lambda change: seen.append(change.new), "study")
    assert (table.study, shown(table)["note"]) == (study, "Look.")
    table.play("4")
    assert len(seen[-1].lines) == 3
    assert send(table, "as_text", True)["study"]["form"]["output"]["text"] == table.study.text
    with pytest.raises(traitlets.TraitError):
        table.study = study


def test_every_line_of_a_large_study_can_be_reached():
    study = Study(FINISHED)
    for seed in range(30):
        study = study.with_line(play_randomly(FINISHED.at(6 + seed % 9), seed))
    table, reached, waiting = Table(study, open_hands=True), set(), [" ".join(FINISHED.moves)]
    while waiting:
        reached.add(moves := waiting.pop())
        for cell in cells(send(table, "line", moves)):
            if cell.get("forks"):
                listed = send(table, "seek", cell["button"]["value"])["study"]["lines"]
                assert len(listed) <= 12
                waiting += {line["button"]["value"] for line in listed} - reached - {*waiting}
    assert len(reached) == len(study.lines) > 20


def test_a_lesson_file_holds_a_study(folder):
    study = Study(FINISHED).with_note(DEAL, "Watch [%suit clubs].")
    (folder / "mine.toml").write_text(f"[table.a]\nstudy = '''\n{study.text}'''")
    table = Lesson("mine.toml", pack="german").table("a")
    assert (table.study, shown(table)["note"]) == (study, "Watch acorns.")
    (folder / "mine.toml").write_text("[table.a]\nstudy = 'whole-dael'")
    with pytest.raises(ValueError, match="Did you mean 'whole-deal'"):
        Lesson("mine.toml").table("a")


def viewing_the_variation():
    """East makes Brandel in the main line, and fails at Mord in the line that is looked at."""
    mord = play_randomly(DEAL.play("mord hearts"))
    table = Table(DEAL)
    send(table, "open", Study(FINISHED).with_line(mord).text)
    send(table, "line", " ".join(mord.moves))
    return table


def test_the_line_that_the_ledger_shows_is_the_one_that_the_match_carries_on():
    table = viewing_the_variation()
    send(table, "seek", 99)
    assert send(table, "open", "haydn")["ledger"]["rows"][1][1] == FINISHED.payouts["E"]


def test_a_reload_does_not_make_a_line_count_that_was_only_looked_at():
    viewing_the_variation()
    send(table := Table(DEAL), "resume")
    assert table.game.bid == "mord"
    assert send(table, "seek", 99)["ledger"]["rows"][1][1] == FINISHED.payouts["E"]
