from math import comb

import pytest

from brandeln_nb import solve
from brandeln_nb.coach.bettel_points import PASS_TOKENS, points
from brandeln_nb.course.explorers.hand_worth import FIRST_HAND, GOALS
from brandeln_nb.i18n import Translator
from brandeln_nb.players.worth import Worth
from brandeln_nb.render.charts import signed
from brandeln_nb.rules.auction import BIDS, STAKE, Bid
from brandeln_nb.rules.cards import read_cards
from brandeln_nb.rules.payout import expected_tokens
from tests.course.claims import Claims

claims = Claims("hand-worth")


@pytest.fixture(scope="module")
def hundred():
    return Worth(FIRST_HAND).after(GOALS[0])


def chance(hand, bid, deals):
    return Worth(read_cards(hand)).after(deals).odds(Bid(bid)).chance.value


def test_the_picture_is_the_hand_that_is_counted(hundred):
    pictured = read_cards(claims.exercise_set.fields("picture", "your-hand").need("cards"))
    assert set(pictured) == set(FIRST_HAND)
    claims.says("would make hearts trumps", f"{comb(21, 7) * comb(14, 7):,} ways")
    assert {hundred.odds(bid).trump for bid in BIDS[:3]} == {"hearts"}


@pytest.mark.parametrize("bid", BIDS[:3])
def test_the_sums_are_those_of_the_first_hundred_deals(hundred, bid):
    odds, won = hundred.odds(bid), 3 * STAKE[bid]
    total, mean = signed(100 * odds.tokens.value), signed(odds.tokens.value, 1)
    made, failed = f"{odds.made} × {won}", f"{100 - odds.made} × {won}"
    claims.says(f"| {Translator().move(bid)} | {made} | {failed} | {total} | {mean} |")


def test_the_numbers_asked_for_are_right():
    claims.says("Four is made in 32 of 40 deals", "Six wins or loses 18 tokens")
    assert claims.question("chance-from-a-sample").is_right(("32/40",))
    claims.says("0.75 × 18 − 0.25 × 18 = +9", "It is zero at 50%, as for every bid")
    assert claims.question("worth-of-six").is_right((str(expected_tokens(Bid.SIX, 0.75)),))
    assert claims.question("breaking-even").is_right(("0.5",))
    assert {expected_tokens(bid, 0.5) for bid in BIDS} == {0}


def test_four_times_the_deals_halve_the_error_and_settle_five(hundred):
    claims.says("still reaches just above zero", "wholly below zero")
    assert claims.right_choice("shrinking-error-bars") == "It shrinks to about half"
    more = hundred.after(GOALS[1] - GOALS[0])
    before, after = hundred.odds(Bid.FIVE).tokens, more.odds(Bid.FIVE).tokens
    assert after.high < 0 < before.high < 1
    claims.says(
        f"A pass costs about {-PASS_TOKENS} tokens", "much better than a pass, or much worse"
    )
    assert before.low + 2 < PASS_TOKENS < before.high - 2
    claims.says("only its tip is above the value of a pass")
    assert after.high - 0.5 < PASS_TOKENS < after.high
    assert (after.high - after.low) / (before.high - before.low) == pytest.approx(0.5, abs=0.03)
    claims.says("a little lucky for Four")
    brandel, four = more.odds(Bid.BRANDEL).tokens, more.odds(Bid.FOUR).tokens
    claims.says(f"Four sinks to {four.value:+.1f}", "the two error bars overlap")
    assert four.low < brandel.high < four.value < hundred.odds(Bid.FOUR).tokens.value


def test_six_is_the_best_bid_on_the_hand_to_judge():
    claims.says("So Six is certain, and worth 18. Mord nearly always fails")
    worth = Worth(claims.question("what-would-you-bid").game.hands["S"]).after(40)
    best = max(BIDS, key=lambda bid: worth.odds(bid).tokens.value)
    assert Translator().move(best) == claims.right_choice("what-would-you-bid")
    assert (worth.odds(best).tokens.value, worth.odds(best).trump) == (18, "spades")
    assert worth.odds(Bid.MORD).made <= 2
    for bid in (Bid.FOUR, Bid.FIVE):
        name, odds = Translator().move(bid), worth.odds(bid)
        claims.says(f"{name} is certain, but it brings only {odds.tokens.value:.0f} tokens")
        assert odds.made == 40
    claims.says("9♣ nearly always loses one")
    game = claims.question("what-would-you-bid").game.play("mord spades")
    assert max(solve(game).values()) == 6


def test_the_hands_to_build_come_out_as_the_answers_say():
    claims.says("the chance of Five jumps to about 90%", "Hardly ever even three")
    assert chance("JH 7H KH AC KC 9S QD", "5", 100) == pytest.approx(0.9, abs=0.05)
    assert chance("JC JS JH JD 7C 7S 7H", "3", 20) <= 0.05
    count = points(read_cards("9C 7C 9H 7H QS 7S 7D"))
    claims.says(f"One is 9♣ 7♣ 9♥ 7♥ Q♠ 7♠ 7♦, with {count} Bettel points")
    assert chance("9C 7C 9H 7H QS 7S 7D", "bettel", 20) >= 0.95
