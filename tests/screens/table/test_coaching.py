import random

from brandeln_nb import Game, Table, advise, review, solve
from tests.screens.presses import faces, offered, send, shown, tick_on
from tests.support import with_hidden_cards_moved

PLAY = Game.deal("mozart").play("pass", "3", "pass", "pass", "clubs")
LOST = Game.from_code("BG1-6TB0G-VB1TY-403A5-0SGVX-XP8T2-T0CY1-P4")
ENDING = Game.ending(
    {"S": "JH AS", "W": "AH 9C", "N": "KS TC", "E": "QS QC"},
    declarer="S",
    bid=4,
    trump="H",
    taken=2,
)


def values(scene):
    return {card["face"]: card["value"] for card in scene["cards"] if "value" in card}


def pointed(scene):
    return {card["face"] for card in scene["cards"] if card.get("pointed")}


def reviewed(game):
    table = Table(game)
    send(table, "seek", 99)
    send(table, "review")
    tick_on(table)
    return table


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


def test_a_hint_is_what_advise_says_and_marks_its_cards_and_links_to_its_lesson(tmp_path):
    game = LOST.at(6)
    table, advice = Table(game), advise(game.view("S"))
    assert pointed(send(table, "hint")) == set()
    send(table, "hint")
    scene = send(table, "hint")
    assert scene["note"] == f"Hint 3 of 3: {advice.reason}"
    assert "Draw trumps" in advice.reason
    assert advice.move in pointed(scene)
    assert "link" not in scene
    (tmp_path / "00-start-here.ipynb").touch()
    link = send(table, "hint")["link"]
    assert link == {"label": "More in the lesson “Card play”", "path": "09-card-play.ipynb"}
    assert pointed(send(table, "move", advice.move)) == set()


def test_a_review_shows_its_progress_and_leads_back_to_try_again():
    table = Table(ENDING, players="beginner")
    table.play("AS", "JH")
    assert "0 of 2 moves" in send(table, "review")["review"]["title"]
    [moment, _] = tick_on(table)["review"]["buttons"]
    assert "J♥" in send(table, "reviewed", moment["value"])["note"]
    send(table, "retry")
    assert (table.game, shown(table)["timeline"]["more"]) == (ENDING, False)
    table.play("JH", "AS")
    assert table.game.payouts["S"] == 12
    assert "review" in offered(shown(table))


def test_a_review_opens_with_what_decided_the_deal_and_its_costliest_moments():
    scene = shown(reviewed(LOST))
    assert scene["note"].startswith("You lost Four. The deal turned in trick 4, when you played 7♣")
    labels = [button["label"] for button in scene["review"]["buttons"]]
    assert labels == ["✗ Trick 1: 7♦", "✗ Trick 4: 7♣", "All my moves"]


def test_the_score_sheet_has_every_grade_and_only_a_real_choice_can_be_retried():
    table, verdicts = reviewed(LOST), review(LOST, "S")
    rows = send(table, "all_grades", True)["study"]["rows"]
    graded = [cell["button"] for row in rows for cell in row["cells"] if "grade" in cell["button"]]
    assert [button["grade"] for button in graded] == [verdict.grade for verdict in verdicts]
    scenes = [send(table, button["action"], button["value"]) for button in graded]
    assert [scene["note"] for scene in scenes] == [verdict.reason for verdict in verdicts]
    retried = [v.move for v, s in zip(verdicts, scenes, strict=True) if "retry" in offered(s)]
    assert retried == ["4", "spades", "7D", "JS", "7C", "9C"]


def test_a_mistake_comes_with_two_lines_that_are_open_and_do_not_count():
    table = reviewed(LOST)
    send(table, "reviewed", 6)
    assert len(faces(send(table, "refutation"))) == 28
    assert table.game == LOST.at(7)
    assert "brings you +12 tokens after" in send(table, "better_line")["note"]
    assert table.game.moves[6] in ("7S", "JS")
    scene = send(table, "seek", 99)
    assert (table.game.payouts["S"], scene["ledger"]["rows"][2][1]) == (12, -12)
    assert (table.study.lines[0], len(table.study.lines)) == (LOST, 3)
    assert faces(send(table, "retry")) == set(LOST.at(6).hands["S"])
    assert table.game == LOST.at(6)


def test_each_line_keeps_its_review():
    table = Table(ENDING, players="beginner")
    notes = []
    for moves in (("AS", "JH"), ("JH", "AS")):
        send(table, "seek", 0)
        table.play(*moves)
        send(table, "review")
        notes.append(tick_on(table)["note"])
    assert [note[:13] for note in notes] == ["You lost Four", "You made Four"]
    send(table, "line", " ".join(table.study.lines[0].moves))
    elsewhere = (
        "This line is only being looked at. "
        "Of the ways this deal was played, the one with J♥ in trick 1 counts."
    )
    assert send(table, "seek", 99)["note"] == f"{notes[0]} {elsewhere}"


def test_moves_that_were_given_are_not_graded():
    table = Table(LOST.at(23), players="beginner")
    while table.game.to_move:
        table.play(table.game.legal_moves[0])
    assert "0 of 3 moves" in send(table, "review")["review"]["title"]


def test_the_next_deal_ends_the_review():
    table = Table(Game.deal("mozart").play(*["pass"] * 4))
    send(table, "seek", 99)
    send(table, "review")
    assert "review" in tick_on(table)
    assert "review" not in send(table, "next_deal")
