"""The shipped questions of judgement, how they are made, and how a drill picks them."""

from collections import Counter
from functools import cache

import pytest

from brandeln_nb import Game
from brandeln_nb.exercises.bank import making
from brandeln_nb.exercises.bank.drill import BankDrill
from brandeln_nb.exercises.bank.entries import LEVELS, TOPICS, bank
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.translator import LANGUAGES

each_topic = pytest.mark.parametrize("topic", TOPICS)


@cache
def decisions(topic):
    return [entry.decision for entry in bank(topic)]


def asked(drill, n, misses=None):
    found = []
    for _ in range(n):
        drill, exercise = drill.next_question(misses or {})
        found.append(exercise.question)
    return found


@each_topic
def test_the_bank_is_full_and_fits_todays_ideas(topic):
    """If an idea has changed, make the bank again: docs/strategy.md gives the command."""
    kinds = Counter(making.kind_of(each.view, each.best) for each in decisions(topic))
    assert kinds == making.WANTED[topic]
    assert len({entry.code for entry in bank(topic)}) >= 500
    assert making.with_levels(decisions(topic)) == list(bank(topic))
    for each in decisions(topic):
        assert tuple(each.worth) == tuple(each.game.legal_moves)
        assert making.is_explained(each)


@each_topic
def test_the_beginner_misses_at_least_a_fifth_of_the_hardest_level(topic):
    pairs = zip(bank(topic), decisions(topic), strict=True)
    hardest = [decision for entry, decision in pairs if entry.level == LEVELS]
    assert sum(map(making.fools_beginner, hardest)) >= len(hardest) / 5


@each_topic
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_answer_to_a_question_on_each_idea_is_told_an_idea(topic, language):
    translator = Translator("S", language)
    for decision in {each.case: each for each in decisions(topic)}.values():
        assert all(each.sentence(translator) for each in (decision.ask(), *decision.hints()))
        for move in decision.worth:
            right, why = decision.mark((move,))
            assert (right, "idea" in why.facts) == (move in decision.accepted, True)
            assert why.sentence(translator)


@each_topic
def test_todays_coach_gives_a_question_of_the_bank_the_same_values(topic):
    shipped = max(decisions(topic), key=lambda each: len(each.game.moves))
    share, errors = making.LOOKS[-1]
    coach = making.coach_with(share, shipped.view, making.SEED)
    assert making.clear_decision(shipped.game, coach, errors) == shipped


def test_a_close_choice_is_not_asked():
    game = Game.from_code("BG1-7B8P0-0RRNF-8PF6A-T43B0-0VPBD")
    coach = making.coach_with(1 / 6, game.view(game.to_move), "test")
    assert making.clear_decision(game, coach, errors=1) is None


@each_topic
def test_a_drill_repeats_from_its_seed_and_does_not_ask_a_question_twice(topic):
    codes = [each.game.code for each in asked(BankDrill(topic, "7"), 40)]
    assert codes[:5] == [each.game.code for each in asked(BankDrill(topic, "7"), 5)]
    assert len(set(codes)) == 40


def test_a_missed_idea_comes_back():
    def on_the_idea(misses):
        return sum(
            each.case == "make_void" for each in asked(BankDrill("card-play", "7"), 30, misses)
        )

    assert on_the_idea({"card-play/make_void": 4}) >= on_the_idea({}) + 5


def test_a_drill_on_an_idea_goes_on_with_its_lesson_and_an_unknown_idea_gets_any_question():
    own = sum(entry.idea == "catch_shed" for entry in bank("card-play"))
    cases = [each.case for each in asked(BankDrill.on_idea("catch_shed", "7"), own + 5)]
    assert cases[:own] == ["catch_shed"] * own
    assert all(case.startswith(("beg_", "catch_")) and case != "catch_shed" for case in cases[own:])
    assert len(asked(BankDrill.on_idea("an idea of a later release", "7"), 2)) == 2


@pytest.mark.parametrize(
    ("idea", "topic"),
    [("beg_not_rough", "bidding"), ("count_sure", "bidding"), ("cover", "card-play")],
)
def test_an_idea_with_few_questions_or_none_opens_the_drill_on_its_subject(idea, topic):
    assert BankDrill.on_idea(idea, "7").topic == topic
