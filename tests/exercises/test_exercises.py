from functools import partial
from itertools import islice, permutations

import pytest

from brandeln_nb import Lesson
from brandeln_nb.exercises.drills import DRILLS, drill
from brandeln_nb.progress.record import Record
from brandeln_nb.progress.store import progress_in
from tests.support import SAMPLE
from tests.widgets.presses import answer, buttons, send, tick_on


@pytest.mark.parametrize(
    ("name", "wrong", "why", "right"),
    [
        ("order", "JH AH 7H AC KS", "so 7♥ beats A♥", "JH 7H AH KS AC"),
        ("winner", "AS", "9♥ is a trump, so it beats A♠", "9H"),
        ("playable", "AS", "so you must trump", "9H JH"),
        ("playable", "JH", "Any one of your trumps will do", "JH 9H"),
        ("calls", "pass 4", "must be higher than Five", "pass hold 6 bettel mord"),
        ("payout", "0_defenders 1_6 2_18", "count for nothing", "0_defenders 1_4 2_12"),
    ],
)
def test_a_wrong_answer_gets_the_reason_and_a_right_one_counts(sample, name, wrong, why, right):
    def marked(picks):
        return answer(sample.exercise(name), *(pick.replace("_", " ") for pick in picks.split()))

    scene = marked(wrong)
    assert (scene["verdict"], scene["question"]["solved"]) == ("wrong", "")
    assert why in scene["story"]
    assert marked(right)["verdict"] == "right"
    assert sample.exercise(name)._scene["question"]["solved"] == "Solved"


def test_every_right_order_is_accepted(sample):
    question = sample._exercise_set.exercises["order"].question
    right = {" ".join(each) for each in permutations(question.cards) if question.is_right(each)}
    assert right == {"JH 7H AH AC KS", "JH 7H AH KS AC"}


@pytest.mark.parametrize("name", ["order", "winner", "playable", "calls"])
def test_no_aid_gives_the_answer_away(sample, name):
    scene = sample.exercise(name)._scene
    assert not any(card.get("marked") or card.get("trump") for card in scene["cards"])
    assert not any("refusal" in button or button.get("dim") for button in buttons(scene))
    assert not (scene.get("order") or {}).get("ranks")


def test_hints_go_from_the_rule_to_where_to_look_to_the_answer(sample):
    quiz = sample.exercise("winner")
    rule, look, solution = (send(quiz, "hint")["note"] for _ in range(3))
    assert "The highest trump wins" in rule
    assert look.endswith("Look at the hearts.")
    assert solution.endswith("The answer is 9♥.")


def test_an_answer_with_too_few_cards_is_told_so(sample):
    assert "there is more" in answer(sample.exercise("playable"), "JH")["prompt"]
    assert answer(sample.exercise("playable"), "JH", "AS")["prompt"] == ""


def test_an_unfinished_answer_is_not_counted(sample):
    assert "Finish your answer" in answer(sample.exercise("order"), "JH")["story"]
    assert sample._progress.read().answers == {}


def test_a_wrong_line_is_played_out_and_the_slip_is_named(sample):
    puzzle = sample.exercise("play")
    puzzle.play("AS", "JH")
    assert "slipped away when you played A♠, in trick 1" in puzzle._scene["story"]
    send(puzzle, "again")
    for card in ("JH", "AS"):
        send(puzzle, "move", card)
        tick_on(puzzle)
    assert puzzle._scene["verdict"] == "right"


@pytest.mark.parametrize(
    ("action", "value"), [("level", "random"), ("open", "mozart"), ("values", True), ("save", None)]
)
def test_a_puzzle_keeps_its_position_and_its_opponents(sample, action, value):
    puzzle = sample.exercise("play")
    before = puzzle._scene
    assert send(puzzle, action, value) == before


def test_an_exercise_changes_language_on_the_spot(sample):
    assert (
        "Denk an deine Pflicht"
        in send(sample.exercise("playable"), "language", "de")["question"]["text"]
    )


def test_the_pager_opens_at_the_first_unsolved_exercise(sample):
    answer(sample.exercise("order"), "JH", "7H", "AH", "AC", "KS")
    pager = sample.exercises()
    (_, _, forward), (shown,) = (box.children for box in pager.children)
    assert shown._scene["question"]["title"].startswith("Exercise 2 of 6")
    forward.click()
    assert pager.children[1].children[0]._scene["question"]["title"] == "Exercise 3 of 6"


@pytest.mark.parametrize("topic", DRILLS)
def test_a_drill_repeats_from_its_seed_and_reaches_every_case(topic, folder):
    one, other = (drill(topic, "7", progress_in(folder)) for _ in range(2))
    questions = [next(one).question for _ in range(60)]
    assert questions == [next(other).question for _ in range(60)]
    assert {question.case for question in questions} == set(DRILLS[topic][1])
    assert all(question.is_right(question.solution) for question in questions)


def test_a_drill_leans_to_what_the_learner_got_wrong(folder):
    def share_of_plain():
        exercises = islice(drill("trump-order", "7", progress_in(folder)), 100)
        return [each.question for each in exercises if each.question.case == "plain"]

    before = share_of_plain()
    for question in before[:3]:
        wrong = (next(card for card in question.cards if card != question.winning),)
        progress_in(folder).change(partial(Record.practise, question=question, answer=wrong))
    assert len(share_of_plain()) > 3 * len(before)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Lesson("trump-oder"), "Did you mean 'trump-order'"),
        (lambda: Lesson(None), "no lesson None"),
        (lambda: Lesson("x" * 999), "no lesson 'xx"),
        (lambda: Lesson("auction").exercise(["a"]), "no exercise"),
        (lambda: Lesson("missing.toml"), "Cannot read missing.toml"),
        (lambda: Lesson("auction").drill("bids"), "no drill 'bids'"),
        (lambda: Lesson("auction").exercise("x"), "no exercise 'x'"),
        (lambda: Lesson("auction", language="fr"), "Unknown language 'fr'"),
    ],
)
def test_a_wrong_name_is_refused_with_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_the_pager_keeps_the_language_and_pack_that_the_learner_chose(sample):
    controls, page = sample.exercises().children
    send(page.children[0], "language", "de")
    send(page.children[0], "pack", "german")
    controls.children[-1].click()
    assert controls.children[-1].description == "Weiter"
    assert repr(page.children[0]) == repr(
        Lesson(SAMPLE, language="de", pack="german").exercise("winner")
    )


@pytest.mark.parametrize("title", ["auction", "start-here"])
def test_a_file_with_the_title_of_one_of_our_lessons_stands_alone(title, folder):
    exercise = '[exercise.a]\nkind = "payout"\nbid = 3\ntaken = 3'
    (folder / "mine.toml").write_text(f'title = "{title}"\n{exercise}')
    assert repr(Lesson("mine.toml").progress()) == f"{title}: 0 of 1 solved"
