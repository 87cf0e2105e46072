from brandeln_nb import Lesson
from tests.screens.presses import answer, send, shown
from tests.support import SAMPLE


def test_the_pager_opens_at_the_first_unsolved_exercise(sample):
    answer(sample.exercise("order"), "JH", "7H", "AH", "AC", "KS")
    pager = sample.exercises()
    (_, _, forward), (page,) = (box.children for box in pager.children)
    assert shown(page)["question"]["title"].startswith("Exercise 2 of 6")
    forward.click()
    assert shown(pager.children[1].children[0])["question"]["title"] == "Exercise 3 of 6"


def test_the_pager_keeps_the_language_and_pack_that_the_learner_chose(sample):
    controls, page = sample.exercises().children
    send(page.children[0], "language", "de")
    send(page.children[0], "pack", "german")
    controls.children[-1].click()
    assert controls.children[-1].description == "Weiter"
    assert repr(page.children[0]) == repr(
        Lesson(SAMPLE, language="de", pack="german").exercise("winner")
    )
