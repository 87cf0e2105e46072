"""Home, the path, a lesson's closing card, and taking all progress to another computer."""

import json
import os

import pytest

from brandeln_nb import Game, Lesson, Study, Table
from brandeln_nb.course import answers
from brandeln_nb.exercises.path import PARTS, PATH
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.i18n.translator import LANGUAGES, catalogue
from brandeln_nb.progress.changes import Answered
from brandeln_nb.progress.keeper import current_keeper
from tests.screens.presses import Browser, children, reply, send, shown, tick_on, upload
from tests.screens.table.test_my_games import act_on, listed, paste
from tests.screens.table.test_practice import LOST, lose, mistakes

DEAL = Game.deal("mozart")


@pytest.fixture(autouse=True)
def _in_a_course(folder):
    (folder / "00-start-here.ipynb").touch()


def solve(*lessons, but=0):
    keeper = current_keeper()
    for lesson in lessons:
        questions = list(shipped(lesson).questions.values())[but:]
        keeper.apply(Answered(question, question.solution) for question in questions)
        for name in () if questions else shipped(lesson).names("table"):
            send(Lesson(lesson).table(name), "seek", 99)
    keeper.save()
    keeper.notify()


def links(widget):
    return [(link["path"], link.get("main", False)) for link in shown(widget)["form"]["links"]]


def answer_wrongly(name="first-trick"):
    quiz = Lesson("trump-order").exercise(name)
    question = shipped("trump-order").exercises[name].question
    return send(quiz, "pick", str(next(c for c in question.cards if c != question.winning)))


def test_a_newcomer_sees_no_home_and_chooses_between_the_first_lesson_and_playing():
    start = Lesson("start-here")
    home = Browser().show(start.go_on())
    send(start.table("first-trick"), "move", "AC")
    assert "form" not in shown(Browser().show(home))
    assert links(start.progress()) == [("01-pack-and-deal.ipynb", True), ("play.ipynb", False)]


def test_home_keeps_up_with_the_learner_and_follows_the_path():
    home = Lesson("start-here").go_on()
    answer_wrongly()
    others = [("play.ipynb", False), ("practise.ipynb", False)]
    assert links(home) == [("02-trump-order.ipynb#continue", True), *others]
    solve("trump-order")
    assert links(home)[0] == ("03-follow-suit.ipynb", True)
    numbers = [[row["path"][:2] for row in part["lessons"]] for part in shown(home)["form"]["path"]]
    rules = [f"0{n}" for n in range(1, 8)]
    assert numbers == [rules, ["09", "14", "10", "12", "13"], ["08", "11", "15"]]
    assert [part.get("current") for part in shown(home)["form"]["path"]] == [2, None, None]


def test_the_course_is_finished_once_the_model_deals_have_been_seen_to_their_ends():
    solve(*PARTS["rules"], *PARTS["playing_well"][:-1])
    home, card = Lesson("start-here").go_on(), Lesson("model-deals").progress()
    assert links(home)[0] == ("13-model-deals.ipynb", True)
    assert shown(card)["question"]["text"] == "3 deals are still to be seen to the end."
    solve("model-deals")
    for each in home, card:
        assert shown(each)["question"]["title"] == "You have finished the course!"
    solve(*PARTS["extras"])
    assert links(home) == [("play.ipynb", True), ("practise.ipynb", False)]


def test_a_finished_lesson_ends_in_one_card_with_one_next_button():
    card = Lesson("trump-order").progress()
    answer_wrongly()
    solve("trump-order", but=1)
    assert shown(card)["question"]["text"] == "1 exercise is still open."
    assert [button["value"] for button in shown(card)["form"]["lead"]] == ["unsolved"]
    solve("trump-order")
    can_do, at_once = shown(card)["question"]["text"].splitlines()
    assert can_do.startswith("You can now put the cards in order")
    assert at_once == "You had 6 of 7 right at once."
    assert links(card) == [("03-follow-suit.ipynb", True)]


def test_after_the_rules_comes_a_match_unless_the_learner_has_played():
    solve("whole-deal")
    lose()  # A single deal is no match.
    assert links(Lesson("whole-deal").progress()) == [("play.ipynb", True)]
    send(Table(), "play")
    assert links(Lesson("whole-deal").progress()) == [("09-card-play.ipynb", True)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_says_what_a_learner_can_do_afterwards(language):
    assert set(catalogue(language)["can_do"]) == set(PATH)


def main_button(scene):
    [button] = [button for button in scene["actions"] if button.get("main")]
    return button["action"], button.get("value")


def test_a_right_answer_offers_the_next_step_and_the_last_one_leads_to_the_closing_card():
    assert [button["action"] for button in answer_wrongly()["actions"]] == ["hint"]
    quiz = Lesson("trump-order").exercise("first-trick")
    assert main_button(send(quiz, "pick", "7C")) == ("onward", None)
    solve("trump-order")
    assert main_button(shown(quiz)) == ("onward", "finish")


def test_a_puzzle_ends_with_try_again_and_next_beside_its_verdict():
    puzzles = Lesson("puzzles").exercises()
    goal = next(iter(shipped("puzzles").exercises.values())).question

    def play(choose):
        while not tick_on(puzzles).get("verdict"):
            send(puzzles, "move", choose(puzzles.game))
        return shown(puzzles)

    lost = play(lambda game: min(game.legal_moves, key=lambda c: c in goal.good_cards(game)))
    assert [button["label"] for button in lost["actions"]] == ["Try again", "Next"]
    assert main_button(lost) == ("again", None)
    send(puzzles, "again")
    assert main_button(play(lambda game: goal.good_cards(game)[0])) == ("next_page", None)
    assert send(puzzles, "next_page")["question"]["title"].startswith("Exercise 2 ")


def test_practise_gathers_the_drills_the_puzzles_the_roles_and_my_mistakes():
    page = Lesson("start-here").practise()
    rows = shown(page)["form"]["rows"]
    assert [(row["buttons"][0]["action"], len(row["buttons"])) for row in rows] == [
        ("drill", 5),
        ("drill", 2),
        ("puzzles", 1),
        ("role", 4),
        ("mistakes", 1),
    ]
    for press, title in (("drill", "payout"), "Drill: payout"), (("puzzles",), "Exercise 1 of 32"):
        send(page, *press)
        assert shown(children(page)[0])["question"]["title"].startswith(title)
        assert (send(page, "to_practice")["form"]["rows"], children(page)) == (rows, [])


def test_my_mistakes_asks_a_wrongly_answered_exercise_until_it_is_right_at_once():
    def asked_again():
        send(page := Lesson("start-here").practise(), "mistakes")
        return children(page)

    answer_wrongly()
    send(Lesson("trump-order").exercise("first-trick"), "pick", "7C")
    [quiz] = asked_again()
    wrong = next(card["face"] for card in shown(quiz)["cards"] if card["face"] != "7C")
    assert [send(quiz, "pick", card)["verdict"] for card in (wrong, "7C")] == ["wrong", "right"]
    answer_wrongly("second-trick")
    [quiz] = asked_again()
    assert main_button(send(quiz, "pick", "7C")) == ("next_page", None)
    assert send(quiz, "next_page")["question"]["title"].startswith("Once more, 2 of 2")
    assert shown(asked_again()[0])["question"]["title"].startswith("Once more, 1 of 1")


def saved_file():
    home = Lesson("start-here").go_on()
    text = send(home, "save_progress")["download"]["text"]
    assert "download" not in send(home, "downloaded")
    return text.encode()


def load(data):
    return upload(Lesson("start-here").progress(), "load_file", ("progress.json", data))["story"]


def on_another_computer(folder):
    (folder / "other").mkdir()
    os.chdir(folder / "other")


def test_one_file_carries_answers_games_notes_mistakes_and_settings(folder):
    answer_wrongly()
    table = lose()
    send(mistakes(table), "move", "JS")
    send(table, "pack", "german")
    paste(Table(), Study(DEAL).with_note(DEAL, "Größer.").text)
    record, data = current_keeper().read(), saved_file()
    on_another_computer(folder)
    send(Lesson("trump-order").exercise("first-trick"), "pick", "7C")
    assert load(data) == "The file is loaded: 0 answers and 2 games were new here."
    loaded = current_keeper().read()
    assert (loaded.games, loaded.mistakes, loaded.pack) == (record.games, record.mistakes, "german")
    assert shown(Lesson("trump-order").exercise("first-trick"))["question"]["solved"]
    assert mistakes(Table()).game == LOST.at(18)


def test_a_game_that_was_annotated_on_two_computers_keeps_both_notes(folder):
    paste(table := Table(), Study(DEAL.play("3")).text)
    first = saved_file()
    send(table, "note", [DEAL.code, "At home."])
    at_home = saved_file()
    on_another_computer(folder)
    load(first)
    act_on(table := Table(), 0, 0)
    send(table, "note", [DEAL.play("3").code, "At school."])
    load(at_home)
    table = Table()
    assert len(listed(table)) == 1
    act_on(table, 0, 0)
    assert [table.study.note(game) for game in (DEAL, DEAL.play("3"))] == ["At home.", "At school."]


def test_another_pupils_file_opens_their_record_and_adds_nothing_to_ours(folder):
    send(Table(), "name", "Pupil A")
    answer_wrongly()
    data = saved_file()
    on_another_computer(folder)
    send(table := Table(), "name", "Pupil B")
    load(data)
    assert (current_keeper().read().name, current_keeper().read().answered) == ("Pupil A", 1)
    send(table, "someone_else")
    reply(table, "Pupil B")
    assert current_keeper().read().answered == 0


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:-30], "damaged"),
        (lambda data: b"", "damaged"),
        (lambda data: b"\x89PNG\r\n\x1a\n\xff", "damaged"),
        (lambda data: json.dumps({"cells": [], "nbformat": 4}).encode(), "not made by"),
        (lambda data: b"[" * 100_000, "damaged"),
        (lambda data: data.replace(b'"version":3', b'"version":4'), "newer release"),
        (lambda data: data + b" " * 10**6, "more than 1 MB"),
    ],
    ids=["cut", "empty", "picture", "notebook", "deep", "newer", "huge"],
)
def test_a_bad_file_gets_a_clear_message_and_changes_nothing(folder, monkeypatch, damage, cause):
    monkeypatch.setattr(answers, "LARGEST_FILE", 10**6)
    answer_wrongly()
    data = damage(saved_file())
    on_another_computer(folder)
    told = load(data)
    assert (cause in told, told.endswith("Nothing was changed.")) == (True, True)
    assert list((folder / "other").iterdir()) == []
