import pytest

from brandeln_nb.classroom.check import check
from brandeln_nb.exercises.exercise import KINDS
from brandeln_nb.exercises.exercise_set import open_exercise_set, read_exercise_set
from brandeln_nb.exercises.shipped import shipped, shipped_names
from brandeln_nb.i18n import Translator
from tests.support import EXAMPLE, ROOT


def test_the_example_among_the_notebooks_is_sound_and_has_every_kind():
    example = open_exercise_set(ROOT / "notebooks/teacher/example.toml")
    assert check(example, Translator())[0] == "8 exercises are sound."
    assert {each.fields.keys["kind"] for each in example.exercises.values()} == set(KINDS)


def test_the_examples_explanation_of_its_ending_is_true():
    goal = read_exercise_set(EXAMPLE).exercises["ending"].question
    assert goal.good_cards(goal.game) == ["7D"]
    assert goal.game.play("AC").legal_moves == ("AD",)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("bid = 5", "bid = 6", "Exercise 'ending': The goal cannot be reached"),
        ("bid = 5", "bid = 3", "Exercise 'ending': The goal cannot be missed"),
        ("TC 7C AS", "TC KH AS", r"Exercise 'duty': .* stands twice"),
        ("# Who pays", '[table.t]\nsead = "a"\n#', "Table 't': There is no key 'sead'"),
        ("# Who pays", '[picture.p]\ncards = "8H"\n#', "Picture 'p': .* without eights"),
        (
            "# Who pays",
            '[exercise.x]\nkind = "order"\ncards = "TS AD 7S KS"\ntrump = "S"\n#',
            "Exercise 'x': It asks the same as 'order'",
        ),
        (EXAMPLE, "version = 1", "has no exercises"),
    ],
    ids=["too hard", "too easy", "illegal", "table", "picture", "twins", "empty"],
)
def test_a_fault_is_told_with_its_exercise_and_cause(old, new, fault):
    with pytest.raises(ValueError, match=fault):
        check(read_exercise_set(EXAMPLE.replace(old, new)), Translator())


def test_no_two_shipped_sheets_could_be_taken_for_each_other():
    tags = [frozenset(shipped(name).questions) for name in shipped_names()]
    tags = [each for each in tags if each]
    assert len(set(tags)) == len(tags)


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ('[table.t]\nseed = 1\nnotes = {3 = {en = "a", ger = "b"}}', "language 'ger'"),
        ('[picture.p]\ncards = "JH"\ncaptions = [{eng = "a"}]', "language 'eng'"),
        ('[table.t]\nseed = 1\nmoves = "mord clubs"\nnotes = {31 = "a"}', "31 can never .* 30"),
        ('[table.t]\nseed = 1\nnotes = {99 = "a"}', "note 99 can never be shown"),
    ],
)
def test_a_text_that_nobody_would_see_is_a_fault(more, fault):
    with pytest.raises(ValueError, match=fault):
        check(read_exercise_set(f"{EXAMPLE}\n{more}"), Translator())


def test_a_note_on_the_very_last_move_is_sound():
    table = '[table.t]\nseed = 1\nmoves = "mord clubs"\nnotes = {30 = "a"}'
    assert (
        check(read_exercise_set(f"{EXAMPLE}\n{table}"), Translator())[0] == "6 exercises are sound."
    )
