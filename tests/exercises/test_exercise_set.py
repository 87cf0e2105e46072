import re
import tomllib
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb import Game, Lesson
from brandeln_nb.exercises.exercise import KINDS
from brandeln_nb.exercises.exercise_set import (
    EXERCISE_CODE,
    exercise_set_from_code,
    read_exercise_set,
)
from brandeln_nb.exercises.files import decode
from brandeln_nb.exercises.shipped import shipped, shipped_names
from brandeln_nb.i18n import Translator, errors
from tests.support import ROOT, SAMPLE

TEXT = SAMPLE.read_text("utf-8")
SHEET = read_exercise_set(TEXT)


# The sample and its code stand as release 247d7e0 had them.
def test_a_version_1_file_opens_for_good_with_the_same_tags_and_answers():
    assert {tag: " ".join(q.solution) for tag, q in SHEET.questions.items()} == {
        "K37RF": "JH 7H AH KS AC",
        "X5GH9": "9H",
        "Z4FJD": "JH 9H",
        "PZQJA": "pass hold 6 bettel mord",
        "91BF6": "defenders 4 12",
        "CD55B": "JH AH TC QS AS 9C KS QC",
    }


def test_a_version_1_exercise_code_opens_for_good():
    code = (ROOT / "tests" / "exercises" / "sample-code.txt").read_text("utf-8")
    assert exercise_set_from_code(code).top.keys == SHEET.top.keys


def test_an_exercise_code_survives_a_mail():
    code = SHEET.code.lower().replace("-", "–")
    quoted = "\n> ".join(code[i : i + 61] for i in range(0, len(code), 61))
    assert exercise_set_from_code(f"Hello,\n> {quoted}\nSee you").questions == SHEET.questions
    assert Lesson(f"Code: {code}")._exercise_set.questions == SHEET.questions


def test_different_shipped_questions_never_share_a_tag():
    questions = [each.question for n in shipped_names() for each in shipped(n).exercises.values()]
    assert len({each.tag for each in questions}) == len({each.signature for each in questions})


def test_rewording_or_retyping_an_exercise_keeps_its_tag():
    changed = TEXT.replace("Who wins?", "Well?").replace("9H JH AS TD", "10♦, as, j♥, 9h")
    assert list(read_exercise_set(changed).questions) == list(SHEET.questions)


def test_a_short_file_in_utf_8_is_never_misread():
    texts = [Game.deal(seed).code.replace("-", "\xad") for seed in range(40)]
    assert [decode(text.encode()) for text in texts] == texts


def test_a_file_that_mixes_two_encodings_is_still_read():
    assert decode("A–B–C ".encode() + "Zoë".encode("cp1252")).endswith("C Zoë")
    assert decode("title = '„groß“'\n".encode("cp1252")) == "title = '„groß“'\n"


@pytest.mark.parametrize(
    ("section", "keys", "cause"),
    [
        ("table", "seed = 1\nhide = true", "Cannot hide 'True'"),
        ("table", 'seed = 1\nopen_hands = "false"', "must be true or false"),
        ("picture", 'cards = "JH 7H"\ncaptions = "top, next"', "must be a list"),
        ("picture", 'cards = "JH JH"', "twice"),
    ],
)
def test_a_faulty_table_or_picture_is_refused_with_the_cause(section, keys, cause):
    lesson = Lesson(read_exercise_set(f"[{section}.a]\n{keys}").code)
    with pytest.raises(ValueError, match=cause):
        getattr(lesson, section)("a")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_as_editors_save_it_gives_the_same_exercises(encoding):
    curled = TEXT.replace('= "', "= “").replace('"', "”").replace("\n", "\r\n")
    assert read_exercise_set(decode(curled.encode(encoding))).top.keys == SHEET.top.keys


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 2", "version 2, from a newer release"),
        ('kind = "order"', 'kind = "oder"', "Exercise 'order': .* Did you mean 'order'"),
        ("AH 7H KS AC JH", "AH 8H", "Exercise 'order': .*without eights"),
        ("JS AS 9H KS", "JS AS 9H", "Exercise 'winner': 'trick' needs 4 cards, not 3"),
        ("9H JH AS TD", "9H KC", "Exercise 'playable': The king of clubs .* twice"),
        ("3 5 pass pass", "3 hold", r"Exercise 'calls': Move 2 \(hold\): Brandel cannot be held"),
        ("taken = 6", "taken = 8", "Exercise 'payout': 'taken' is a number of tricks"),
        ("leader =", "laeder =", "Did you mean 'leader'"),
        ("taken = 6", "taken =", "cannot be read.*\nLine 35: taken ="),
        ('"Who wins?"\ntrick = "JS', '"„Stechen“"\ntrick = JS', "quotation mark.*\nLine 13"),
        ("exercise.order", "exercise.Übung 1", "only the letters a to z"),
        ('"Denk an deine Pflicht."', "3", "Exercise 'playable': .*text"),
        ("taken = 6", "#" * 200_000, "too large"),
        ("taken = 6", "taken = " + "[" * 5000 + "]" * 5000, "nested more than 20 levels"),
        ("taken = 6", "taken = " + "{a = " * 30 + "1" + "}" * 30, "nested more than 20 levels"),
        ("taken = 6", "taken" + ".a" * 3000 + " = 6", r"Line \d+ has a key of more than 20 parts"),
        ("taken = 6", "taken" + " . 'a'.“b.”" * 1500 + " = 6", "key of more than 20 parts"),
        ("exercise.order", "exercise" + ".a" * 3000, "key of more than 20 parts"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_is_refused_with_the_exercise_and_the_cause(old, new, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        read_exercise_set(TEXT.replace(old, new))
    german = errors.error_message(raised.value, Translator(language="de"))
    assert not re.search(r"\b(Exercise|the|is|not)\b", german)


@pytest.mark.parametrize(("taken", "cause"), [(1, "cannot be reached"), (3, "cannot be missed")])
def test_a_goal_must_be_open_to_success_and_to_failure(taken, cause):
    question = (
        read_exercise_set(TEXT.replace("taken = 2", f"taken = {taken}")).exercises["play"].question
    )
    with pytest.raises(ValueError, match=cause):
        question.validate()


LINES = [line for line in TEXT.splitlines() if " = " in line]
KEYS = sorted(
    {
        "version",
        "title",
        "exercise",
        "kind",
        "why",
        *(k for kind in KINDS.values() for k in kind.keys),
    }
)
VALUES = [line.partition(" = ")[2] for line in LINES]
VALUES += [
    '""',
    "-1",
    "1.5",
    "nan",
    "true",
    "[]",
    "[[1]]",
    "{}",
    "{a = {}}",
    "{S = 1}",
    "2026-01-01",
]


@given(st.sampled_from(LINES), st.sampled_from([None, *KEYS]), st.sampled_from(VALUES))
def test_any_slip_in_a_file_gives_exercises_or_a_value_error(line, key, value):
    typed = f"{line}\n{key} = {value}" if key else f"{line.partition(' = ')[0]} = {value}"
    try:
        exercise_set = read_exercise_set(TEXT.replace(line, typed, 1))
    except ValueError:
        return
    assert list(exercise_set.exercises) == list(tomllib.loads(TEXT)["exercise"])
    assert all(len(tag) == 5 for tag in exercise_set_from_code(exercise_set.code).questions)


@given(st.integers(0, 2**300))
def test_a_sound_checksum_over_nonsense_is_no_exercise_code(number):
    with pytest.raises(ValueError, match="exercise code"):
        exercise_set_from_code(EXERCISE_CODE.seal(number))


@pytest.mark.parametrize("depth", [30, 900, 50_000])
def test_a_code_with_a_deeply_nested_value_is_refused_with_the_cause(depth):
    packed = zlib.compress(b'{"table":{"a":' + b"[" * depth + b"]" * depth + b"}}")
    with pytest.raises(ValueError, match="nested more than 20 levels"):
        exercise_set_from_code(EXERCISE_CODE.seal(int.from_bytes(packed)))


def test_a_lesson_tells_a_code_of_any_kind_from_a_file_name():
    with pytest.raises(ValueError, match="not an exercise code"):
        Lesson("BG1-20G38-F40AR-QTKDQ-HT09B-MNB")
    with pytest.raises(ValueError, match="Cannot read bx1-trump"):
        Lesson("bx1-trump-order.toml")
