"""The kinds `choice` and `number`, from the file to the report."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb import Game, Lesson
from brandeln_nb.classroom.check import check
from brandeln_nb.classroom.handouts.answer_key import answer_key
from brandeln_nb.classroom.handouts.worksheet import worksheet
from brandeln_nb.classroom.report.report_text import as_text
from brandeln_nb.exercises.exercise_set import exercise_set_from_code, read_exercise_set
from brandeln_nb.exercises.figures import read_figures, value_of
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Attempts
from brandeln_nb.render.paper import BOX
from tests.classroom.made_up import answering, report_on
from tests.classroom.test_handouts import cards, sections, words
from tests.screens.presses import faces, send, shown
from tests.support import STATED

TEXT = STATED.read_text("utf-8")
SHEET = read_exercise_set(TEXT)
GERMAN = Translator(language="de")
UNCERTAIN = ["1,000", "1.000", "1/0", "1 1/2", "1½", "1e9", "9" * 41]
UNCERTAIN += ["2⁴", "1¹/₂", "10₂", "②④", "㉔", "⒈5", "½2", "1⅟2", "25²%"]


def tags(old="", new=""):
    return list(read_exercise_set(TEXT.replace(old, new)).questions)


def test_the_tags_hold_for_good_and_through_rewording():
    assert tags() == ["SK8AV", "XTVEB"]
    for old, new in [("What", "Which"), ("Mord", "All"), ("0.01", "0.1"), ("0.25", '"1/4"')]:
        assert tags(old, new) == tags()


@pytest.mark.parametrize(
    ("old", "new"),
    [("mozart", "haydn"), ("[2, 3]", "[2]"), ("0.25", "0.5"), ("exercise.number", "exercise.b")],
)
def test_other_cards_another_answer_or_another_name_make_another_exercise(old, new):
    assert tags(old, new) != tags()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('question = "What would you bid?"', "", "'question' is missing"),
        ("[2, 3]", "[0]", "from 1 to 4"),
        ("[2, 3]", "[5]", "from 1 to 4"),
        ("[2, 3]", "[]", "from 1 to 4"),
        ("[2, 3]", "[true]", "from 1 to 4"),
        ("[2, 3]", "[1, 2, 3, 4]", "Every choice is right"),
        ('"Mord"', '" "', "none of them empty"),
        ('"Mord"', "7", "must be a text in quotes"),
        ("de =", "ger =", "language 'ger'"),
        ("0.25", "nan", "must be a number"),
        ("0.25", "1e300", "must be a number"),
        ("0.25", '"a few"', "not a number"),
        ("0.01", "-1", "less than 0"),
        ("tolerance = 0.01", 'seat = "N"', "Give the cards"),
    ],
)
def test_a_fault_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        check(read_exercise_set(TEXT.replace(old, new)), Translator())


@pytest.mark.parametrize("translator", [Translator(), GERMAN], ids=["en", "de"])
@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((each, 0.25) for each in ("0.25", "0,25", "25%", " 25 % ", "1/4", ",25", "0,250", "¼")),
        *((each, 1184040) for each in ("1,184,040", "1.184.040", "1 184 040", "+1184040")),
        ("−2,5", -2.5),
        ("２４", 24),
        ("１／４", 0.25),
        ("¹/₄", 0.25),
        ("-½", -0.5),
    ],
)
def test_a_number_is_read_as_people_write_it(typed, value, translator):
    assert value_of(read_figures(typed, translator)) == value


def test_three_decimals_are_read_only_with_the_languages_own_sign():
    assert read_figures("3.125", Translator()) == read_figures("3,125", GERMAN) == "3.125"
    with pytest.raises(ValueError, match="Write 3125 or"):
        read_figures("3.125", GERMAN)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("typed", UNCERTAIN)
def test_what_is_no_certain_number_is_asked_again_and_costs_no_try(typed, language):
    lesson = Lesson(STATED, language=language)
    scene = send(lesson.exercise("number"), "enter", typed)
    assert ("1000" if typed.endswith("000") else "1/4") in scene["story"]
    assert lesson._keeper.read().answers == {}


@pytest.mark.parametrize("typed", ["", "  "])
def test_an_empty_box_asks_for_a_number_and_costs_no_try(typed):
    lesson = Lesson(STATED)
    assert send(lesson.exercise("number"), "enter", typed)["story"] == "Type a number."
    assert lesson._keeper.read().answers == {}


def test_a_file_with_a_raised_digit_still_opens_but_fails_the_check():
    assert tags("0.25", '"2⁴"') == tags("0.25", "24")
    with pytest.raises(ValueError, match="'2⁴' is not a number"):
        check(read_exercise_set(TEXT.replace("0.25", '"2⁴"')), Translator())


def with_choices(choices):
    return read_exercise_set(
        f'[exercise.a]\nkind = "choice"\nquestion = "Which?"\nright = 1\nchoices = [{choices}]'
    )


@pytest.mark.parametrize(
    "choices",
    [
        '"Three", "Four", "Three"',
        '"No bid", "Four", " No \u00a0bid\u200b"',
        '"Grün", "Rot", "Gru\u0308n"',
        '"[%card QC]", "Four", "Q♣"',
        '"[%suit hearts]", "Four", "hearts"',
        '{en = "Pass", de = "Weiter"}, "Four", {en = "Go on", de = "Weiter"}',
    ],
)
def test_choices_that_look_the_same_still_open_but_the_check_names_both(choices):
    opened = exercise_set_from_code(with_choices(choices).code)
    assert opened.exercises["a"].question.is_right(("1",))
    with pytest.raises(ValueError, match=r"choices \(a\) and \(c\) look the same"):
        check(opened, Translator())


def test_choices_that_differ_in_a_capital_or_a_raised_digit_are_sound():
    assert check(with_choices('"True", "true", "24", "2⁴"'), Translator())[0].endswith("sound.")


@given(st.text("0123456789.,/%-+ ½e", max_size=9))
def test_whatever_is_typed_is_refused_or_can_be_marked(typed):
    try:
        answer = SHEET.exercises["number"].question.typed(typed, GERMAN)
    except ValueError:
        return
    assert SHEET.exercises["number"].question.fits(answer)


def test_a_number_counts_up_to_the_very_edge_of_its_tolerance():
    quiz = Lesson(STATED, language="de").exercise("number")
    assert "um 0,01 abweichen" in shown(quiz)["story"]
    assert [send(quiz, "enter", typed)["story"] for typed in ("0.2601", "23%", "0,26")] == [
        "✗ Noch nicht. 0,2601 ist zu groß.",
        "✗ Noch nicht. 23% ist zu klein.",
        "✓ Richtig. Das ist nah genug: Die Lösung ist 0,25.",
    ]


def test_any_right_choice_counts_and_only_the_seats_hand_is_sent():
    quiz = Lesson(STATED, pack="german").exercise("choice")
    scene = shown(quiz)
    labels = [button["label"] for button in scene["answer"]["buttons"]]
    assert labels == ["(a) Pass", "(b) Four <b>", "(c) Lead O♣", "(d) Mord"]
    assert faces(scene) == set(Game.deal("mozart").hands["S"])
    assert not any(card in json.dumps(scene) for card in Game.deal("mozart").hands["W"])
    verdicts = [send(quiz, "pick", n)["verdict"] for n in "1234"]
    assert verdicts == ["wrong", "right", "right", "wrong"]


@pytest.mark.parametrize(
    ("name", "second", "answer"),
    [("choice", "It is not (d).", "(b)"), ("number", "between 0 and 1.", "0.25")],
)
def test_a_projector_gives_the_hints_and_then_the_answer(name, second, answer, folder):
    quiz = Lesson(STATED).exercise(name)
    send(quiz, "present", True)
    _, look, last = (send(quiz, "hint") for _ in range(3))
    assert look["note"].endswith(second)
    assert (last["verdict"], answer in last["story"]) == ("right", True)
    assert list(folder.iterdir()) == []


def test_on_paper_there_is_the_hand_a_place_to_answer_and_a_key():
    choice, number = sections(worksheet(SHEET, GERMAN))
    assert (choice.count(BOX), len(cards(choice)), number.count('class="blank')) == (4, 7, 1)
    assert "Ost: Brandel" in words(choice)
    assert "0,25" not in number
    key = words(answer_key(SHEET, GERMAN))
    assert "(b) Four <b> oder (c) Lead QC." in key
    assert "0,25. Die Antwort darf um 0,01 abweichen. Seven of 28." in key


def test_the_report_counts_one_value_as_one_mistake_and_survives_a_forged_word():
    def pupil(name, choice, number):
        given = {"choice": (choice,), "number": (number,)}
        return answering(name, SHEET, **{k: Attempts(a, a, 1, 0) for k, a in given.items()})

    pupils = pupil("A", "1", "0.5"), pupil("B", "1", "1/2"), pupil("C", "3", "25%")
    report = report_on(*pupils, pupil("D", "99", "1/0"), files={"mine.toml": TEXT})
    assert [each.solved for each in report.exercise_sets[0].pupils] == [0, 0, 2, 0]
    text = as_text(report, GERMAN)
    assert "2-mal: (a) Passen." in text
    assert "2-mal: 0,5." in text


def with_reasons(lines):
    return read_exercise_set(TEXT.replace("choices =", f"{lines}\nchoices ="))


def test_a_wrong_choice_gives_its_authors_reason_and_keeps_its_tag():
    reasoned = with_reasons('why_not.4 = { en = "[%card QS] loses {it}.", de = "Zu hoch." }')
    assert list(reasoned.questions) == tags()
    question = exercise_set_from_code(reasoned.code).exercises["choice"].question
    said = question.mark(("4",)).why.sentence
    assert said(Translator()) == "It is not (d). Q♠ loses {it}."
    assert said(GERMAN) == "(d) ist es nicht. Zu hoch."
    assert question.mark(("1",)).why.sentence(Translator()) == "It is not (a)."


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ('why_not.5 = "No."', "from 1 to 4, such as why_not.2. It cannot be '5'"),
        ('why_not.en = "No."', "It cannot be 'en'"),
        ('why_not = "No."', "'why_not'"),
        ("why_not.1 = 3", "'why_not'"),
        ('why_not.2 = "No."', r"\(b\) counts as right"),
        ('why_not.1.xx = "No."', "language 'xx'"),
    ],
)
def test_check_names_a_reason_that_could_never_be_shown(lines, fault):
    with pytest.raises(ValueError, match=fault):
        check(with_reasons(lines), Translator())
