from brandeln_nb import Lesson
from tests.screens.presses import answer, send, shown
from tests.support import SAMPLE


def test_the_pager_opens_at_the_first_unsolved_exercise(sample):
    answer(sample.exercise("order"), "JH", "7H", "AH", "AC", "KS")
    pager = sample.exercises()
    assert shown(pager)["question"]["title"].startswith("Exercise 2 of 6")
    assert send(pager, "next_page")["question"]["title"] == "Exercise 3 of 6"


def test_the_pager_keeps_the_language_and_pack_that_the_learner_chose(sample):
    pager = sample.exercises()
    send(pager, "language", "de")
    send(pager, "pack", "german")
    scene = send(pager, "next_page")
    assert scene["pager"]["title"] == "Aufgabe"
    assert (
        scene["question"]
        == shown(Lesson(SAMPLE, language="de", pack="german").exercise("winner"))["question"]
    )
    assert pager._art["pack"] == "german"
