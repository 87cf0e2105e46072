import pytest

from brandeln_nb import Game, advise, review
from brandeln_nb.coach.bettel_points import BREAK_EVEN, PASS_TOKENS, points, written_sum
from brandeln_nb.coach.hints import hint
from brandeln_nb.coach.ideas.fitting import contrast, ideas
from brandeln_nb.i18n import Translator
from brandeln_nb.rules.auction import BETTEL, PASS, Bid
from brandeln_nb.rules.cards import read_cards
from brandeln_nb.rules.payout import expected_tokens


def speaking_first(hand):
    return Game.deal(1, "E", given={"S": hand})


@pytest.mark.parametrize(
    ("hand", "written"),
    [
        ("AC KC QC JH TH 9S 7D", "10 + 5 + 4 + 3 + 2 + 1 + 0 = 25"),
        ("KC QC 9C 7C JH TS 9D", "5 + 4 + 1 + 0 + 3 + 2 + 1 − 5 = 11"),
        ("KC QC JC 9C 7C TS 9D", "5 + 4 + 3 + 1 + 0 + 2 + 1 − 10 = 6"),
    ],
)
def test_ranks_add_points_and_each_card_of_a_suit_beyond_the_third_takes_five_off(hand, written):
    assert written_sum(read_cards(hand)) == written
    assert points(read_cards(hand)) == int(written.split()[-1])


def test_at_the_break_even_chance_bettel_earns_what_a_pass_does():
    assert expected_tokens(BETTEL, BREAK_EVEN) == pytest.approx(PASS_TOKENS)


def test_a_coach_that_begs_over_the_limit_gives_the_points_and_its_reason():
    game = Game.from_code("BG1-855R8-76HQ7-1EV8G-PWH3")
    move, reason, _ = advise(game.view(game.to_move))
    assert move == "bettel"
    assert "= 16, over the limit of 14. But your first lead can get rid of Q♥" in reason


def test_three_kings_are_counted_and_a_pass_is_compared_with_bettel():
    game = Game.from_code("BG1-305FA-SN30M-6F4Y0-6SG76")
    view = game.view(game.to_move)
    move, reason, _ = advise(view)
    assert move == "pass"
    assert "= 19, which is over the limit of 14 for begging" in reason
    assert "tokens, and “Bettel”" in reason
    assert "make you win a trick" in hint(view)[1].reason.sentence(Translator(view.seat))


def test_a_coach_that_passes_within_the_limit_gives_the_points_and_its_reason():
    move, reason, _ = advise(speaking_first("9C 9H 7H 9S 7S AD 9D").view("S"))
    assert move == "pass"
    assert "= 14, low enough to beg. But you cannot lead A♦ away" in reason


def test_a_review_counts_the_points_of_a_bettel_that_was_a_mistake():
    [verdict] = review(speaking_first("AC KC QH TH KS 9S QD").play("bettel"), "S")
    assert verdict.grade == "mistake"
    assert "= 31, which is over the limit of 14" in verdict.reason


def test_the_points_say_nothing_about_a_choice_between_two_other_calls():
    view = speaking_first("QC 9C TH 9H QS 9S 9D").view("S")
    assert ideas(view, PASS)[0].key == "beg_not_bare"
    assert contrast(view, PASS, Bid.FOUR).key == "pass_poor"
