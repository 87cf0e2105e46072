"""The class deal: from a pupil's first finished line to the report's ranking."""

import csv
import io

from brandeln_nb import Game, Lesson, Teacher
from brandeln_nb.classroom.report.report_text import as_csv, as_text
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.codes import HandIn
from brandeln_nb.progress.formats import changed_entries, with_entries
from brandeln_nb.progress.record import Dated, Record
from brandeln_nb.rules.game_code import GAME_CODE
from tests.classroom.made_up import answering, class_game, pupil, report_on
from tests.screens.presses import children, faces, send, shown, tick_on

WON, PASSED, LOST = class_game("4"), class_game("pass"), class_game("mord")


def play(table, line):
    send(table, "skip")
    while tick_on(table) and table.game.to_move:
        send(table, "move", line.moves[len(table.game.moves)])
    assert table.game == line


def handed_in(lesson):
    box = lesson.hand_in()
    send(box, "name", "Pupil 01")
    scene = send(box, "hand_in_mine")
    return scene["story"], scene["form"]["output"]["text"]


def playing(name, game, minutes=0):
    return pupil(name, minutes=minutes)._replace(game=game.code)


def ranking(*hand_ins):
    [marked] = report_on(*hand_ins).exercise_sets
    return [(each.name, each.place, each.tokens, each.unranked) for each in marked.ranking]


def test_a_hand_in_carries_the_first_finished_line_and_no_retry():
    lesson = Lesson("class")
    story, code = handed_in(lesson)
    assert "not played the deal" in story
    assert code.startswith("BH2")
    table = lesson.table("deal")
    play(table, LOST)
    send(table, "start_again")
    play(table, WON)
    story, code = handed_in(lesson)
    assert "not played the deal" not in story
    assert HandIn.from_code(code).game == LOST.code


def test_another_deal_under_the_same_name_gets_a_first_line_of_its_own():
    text = '[exercise.a]\nkind = "payout"\ndeclarer = "S"\nbid = 3\ntaken = 5\n[table.deal]\n'
    for seed in ("mozart", "haydn"):
        lesson = Lesson.from_text(f'{text}seed = "{seed}"\ndealer = "E"\nplayers = "beginner"')
        table = lesson.table("deal")
        send(table, "skip")
        while tick_on(table) and table.game.to_move:
            send(table, "move", table.game.legal_moves[0])
        assert HandIn.from_code(handed_in(lesson)[1]).game == table.game.code


def test_the_earlier_line_wins_a_merge():
    first, retry = (Record(finished_tables={"class/deal": Dated(t, str(t))}) for t in (1, 2))
    assert first.merged(retry, {}) == retry.merged(first, {}) == first


def test_a_finished_table_of_an_earlier_release_stays_finished():
    entries = {"finished:class/deal": [1.0, True]}
    record = with_entries(Record(), entries)
    assert record.finished_tables == {"class/deal": Dated(1, "")}
    assert changed_entries(Record(), record) == entries


def test_version_3_opens_for_good():
    hand_in = HandIn.from_code(
        "BH3-FTVG8-0V7NK-X4WQB-K6X14-SDRDQ-83845-ERS7N-RVF3X-2XX1A-G22ZH-VFJXB-KBC39-08WP9-"
        "A8W6D-YY0SP-84JN0-4ZSWR-K083C-D5R7A-M081M-TAMCG-9HAAK"
    )
    assert hand_in == answering("Pupil 01")._replace(learner="7ZK0MA", game=hand_in.game)
    assert hand_in.game == "BG1-1FRXQ-SENSN-P1MG4-EB4N4-E36ZF-0CV4A-44S5"


def test_a_game_lengthens_a_code_by_at_most_six_groups():
    assert len(playing("Pupil 01", WON).code) - len(pupil("Pupil 01").code) <= 6 * len("-AAAAA")


def test_equal_tokens_share_a_place():
    games = {"A": LOST, "B": WON, "C": PASSED, "D": WON}
    assert ranking(*(playing(name, game) for name, game in games.items())) == [
        ("B", 1, 18, ""),
        ("D", 1, 18, ""),
        ("C", 3, -5, ""),
        ("A", 4, -24, ""),
    ]


def test_each_game_that_is_not_ranked_says_why():
    assert ranking(
        playing("A", class_game("mord", others="random")),
        playing("B", Game.deal("mozart").play(*["pass"] * 4)),
        playing("C", WON.at(9)),
        pupil("D"),
        pupil("E")._replace(game=GAME_CODE.seal(2**200 - 1)),
        playing("F", LOST),
    ) == [
        ("F", 1, -24, ""),
        ("A", None, None, "other_players"),
        ("B", None, None, "other_deal"),
        ("C", None, None, "no_game"),
        ("D", None, None, "no_game"),
        ("E", None, None, "unreadable"),
    ]


def test_of_several_hand_ins_the_first_game_counts():
    assert ranking(pupil("A"), playing("A", LOST, 1), playing("A", WON, 2)) == [("A", 1, -24, "")]


def test_the_csv_gains_columns_after_those_that_it_had():
    def rows(*hand_ins):
        text = as_csv(report_on(*hand_ins), Translator()).decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text)))

    before, now = rows(pupil("A"), pupil("B")), rows(playing("A", LOST), pupil("B"))
    assert [row[:-4] for row in now] == before
    assert [row[-4:] for row in now] == [
        ["Place", "Tokens", "The deal", "Game code"],
        ["1", "-24", "South failed at Mord", LOST.code],
        ["", "", "No finished game", ""],
    ]


def test_the_text_has_the_ranking():
    text = as_text(report_on(playing("A", WON)), Translator())
    assert text.splitlines()[-1].split() == ["A", "1", "+18", "South", "made", "Six"]


def test_a_pupils_game_opens_for_the_projector_without_a_name():
    panel = Teacher().report()
    send(panel, "write", ["paste", f"{playing('<b>A', LOST).code} {playing('B', WON).code}"])
    send(panel, "make")
    *_, table, games = tick_on(panel)["blocks"]
    assert "&lt;b&gt;A" in table["html"]
    assert [button["label"] for button in games["buttons"]] == ["B", "<b>A"]
    assert "<b>A" not in str(send(panel, "show_game", games["buttons"][1]["value"]))
    [child] = children(panel)
    assert (child.game, len(faces(shown(child)))) == (LOST.at(0), 28)
    send(child, "present", True)
    send(child, "seek", shown(child)["timeline"]["last"])
    assert child.game == LOST
