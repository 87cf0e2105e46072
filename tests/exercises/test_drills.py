from functools import partial
from itertools import islice

import pytest

from brandeln_nb.exercises.drills import DRILLS, drill
from brandeln_nb.progress.record import Record
from brandeln_nb.progress.keeper import keeper_of


@pytest.mark.parametrize("topic", DRILLS)
def test_a_drill_repeats_from_its_seed_and_reaches_every_case(topic, folder):
    one, other = (drill(topic, "7", keeper_of(folder)) for _ in range(2))
    questions = [next(one).question for _ in range(60)]
    assert questions == [next(other).question for _ in range(60)]
    assert {question.case for question in questions} == set(DRILLS[topic][1])
    assert all(question.is_right(question.solution) for question in questions)


def test_a_drill_leans_to_what_the_learner_got_wrong(folder):
    def share_of_plain():
        exercises = islice(drill("trump-order", "7", keeper_of(folder)), 100)
        return [each.question for each in exercises if each.question.case == "plain"]

    before = share_of_plain()
    for question in before[:3]:
        wrong = (next(card for card in question.cards if card != question.winning),)
        keeper_of(folder).change(partial(Record.practise, question=question, answer=wrong))
    assert len(share_of_plain()) > 3 * len(before)
