import pytest

from brandeln_nb.exercises.drills import DRILLS, start_drill
from brandeln_nb.progress.changes import Answered
from brandeln_nb.progress.record import Record


def questions(topic, n, record):
    drill, found = start_drill(topic, "7"), []
    for _ in range(n):
        drill, exercise = drill.next_question(record.misses)
        found.append(exercise.question)
    return found


@pytest.mark.parametrize("topic", DRILLS)
def test_a_drill_repeats_from_its_seed_and_reaches_every_case(topic):
    asked = questions(topic, 60, Record())
    assert asked == questions(topic, 60, Record())
    assert {question.case for question in asked} == set(DRILLS[topic][1])
    assert all(question.is_right(question.solution) for question in asked)


def test_a_drill_leans_to_what_the_learner_got_wrong():
    def plain_ones(record):
        return [each for each in questions("trump-order", 100, record) if each.case == "plain"]

    record = Record()
    before = plain_ones(record)
    for question in before[:3]:
        wrong = (next(card for card in question.cards if card != question.winning),)
        record = Answered(question, wrong, in_drill=True).to_record(record, 0)
    assert len(plain_ones(record)) > 3 * len(before)
