from itertools import permutations

import pytest

from tests.screens.presses import answer, buttons, send, shown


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
    assert shown(sample.exercise(name))["question"]["solved"] == "Solved"


def test_every_right_order_is_accepted(sample):
    question = sample._exercise_set.exercises["order"].question
    right = {" ".join(each) for each in permutations(question.cards) if question.is_right(each)}
    assert right == {"JH 7H AH AC KS", "JH 7H AH KS AC"}


@pytest.mark.parametrize("name", ["order", "winner", "playable", "calls"])
def test_no_aid_gives_the_answer_away(sample, name):
    scene = shown(sample.exercise(name))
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
    assert sample._keeper.read().answers == {}


def test_an_exercise_changes_language_on_the_spot(sample):
    assert (
        "Denk an deine Pflicht"
        in send(sample.exercise("playable"), "language", "de")["question"]["text"]
    )


@pytest.mark.parametrize("name", ["order", "winner", "playable", "calls", "payout"])
def test_a_projected_exercise_shows_its_answer_on_the_cards_and_stores_nothing(
    sample, folder, name
):
    quiz = sample.exercise(name)
    before = send(quiz, "present", True)
    *_, scene = (send(quiz, "hint") for _ in range(3))
    assert scene["verdict"] == "right"
    assert scene["felt"] != before["felt"]
    assert send(quiz, "present", False)["felt"] == before["felt"]
    assert list(folder.iterdir()) == []


def test_a_projected_exercise_shows_nobodys_name_or_marks(sample):
    quiz = sample.exercise("winner")
    send(quiz, "name", "Pupil A")
    send(quiz, "pick", "9H")
    scene = send(quiz, "present", True)
    assert (scene["question"]["solved"], scene.get("learner"), scene.get("verdict")) == (
        "",
        None,
        None,
    )
    assert send(quiz, "present", False)["question"]["solved"] == "Solved"
