import pytest

from brandeln_nb import Lesson
from brandeln_nb.exercises.exercise_set import read_exercise_set
from tests.screens.presses import send, shown, tick_on


def test_a_wrong_line_is_played_out_and_the_slip_is_named(sample):
    puzzle = sample.exercise("play")
    puzzle.play("AS", "JH")
    assert "slipped away when you played A♠, in trick 1" in shown(puzzle)["story"]
    send(puzzle, "again")
    for card in ("JH", "AS"):
        send(puzzle, "move", card)
        tick_on(puzzle)
    assert shown(puzzle)["verdict"] == "right"


@pytest.mark.parametrize(
    ("action", "value"), [("level", "random"), ("open", "mozart"), ("values", True), ("save", None)]
)
def test_a_puzzle_keeps_its_position_and_its_opponents(sample, action, value):
    puzzle = sample.exercise("play")
    before = shown(puzzle)
    assert send(puzzle, action, value) == before


def test_a_losing_card_counts_once_whether_it_is_taken_back_or_played_out(sample):
    puzzle = sample.exercise("play")
    for cards in ["AS"], ["AS", "JH"], ["JH", "AS"]:
        send(puzzle, "seek", 0)
        puzzle.play(*cards)
    [attempts] = sample._keeper.read().answers.values()
    assert (attempts.first[0], attempts.best[0], attempts.tries) == ("AS", "JH", 2)


def test_on_a_projector_the_forward_key_plays_the_solution_for_nobody(sample, folder):
    puzzle = sample.exercise("play")
    scene = send(puzzle, "present", True)
    while scene["timeline"]["more"]:
        scene = send(puzzle, "seek", scene["timeline"]["step"] + 1)
    assert (scene["verdict"], puzzle.game.moves[0]) == ("right", "JH")
    send(puzzle, "present", False)
    assert (puzzle.game.moves, list(folder.iterdir())) == ((), [])


LONG = """
version = 1
[exercise.long]
kind = "play"
hands = { S = "JH AS 7C 9C", W = "AH TC 9D 7D", N = "KS JC TD JD", E = "QS QC QD KD" }
declarer = "S"
bid = 4
trump = "hearts"
taken = 2
hint = "Who could trump your ace?"
"""


def test_an_ending_is_right_once_it_is_settled_and_counts_as_one_whole_line():
    lesson = Lesson(read_exercise_set(LONG, "long"))
    puzzle, goal = lesson.exercise("long"), lesson._exercise_set.exercises["long"].question
    puzzle.play("JH")
    assert not shown(puzzle).get("verdict")
    puzzle.play("AS")
    assert (shown(puzzle)["verdict"], puzzle.game.phase) == ("right", "play")
    [attempts] = lesson._keeper.read().answers.values()
    assert goal.is_right(attempts.best)
    for _ in range(2):
        puzzle.play(puzzle.game.legal_moves[0])
    [attempts] = lesson._keeper.read().answers.values()
    assert (shown(puzzle)["verdict"], attempts.tries) == ("right", 1)


def test_the_authors_hint_is_for_the_first_position_only():
    puzzle = Lesson(read_exercise_set(LONG, "long")).exercise("long")
    assert "Who could trump your ace?" in send(puzzle, "hint")["note"]
    puzzle.play("JH")
    assert "You need 1 more trick out of 3." in send(puzzle, "hint")["note"]
