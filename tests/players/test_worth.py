from math import comb

import pytest

from brandeln_nb.players.worth import Worth, wilson_interval
from brandeln_nb.rules.auction import BIDS, Bid
from brandeln_nb.rules.cards import SUITS, read_cards
from brandeln_nb.solver.exact import Makeable

HAND = read_cards("AC KC JH AH KH 9S QD")


def tried(*tricks):
    return Worth(
        HAND, results=tuple(Makeable(dict(zip(SUITS, t, strict=True)), False) for t in tricks)
    )


def test_trumps_are_chosen_once_for_all_deals():
    odds = tried((4, 0, 0, 0), (0, 4, 0, 0), (0, 4, 0, 0), (0, 0, 4, 0)).odds(Bid.FOUR)
    assert (odds.trump, odds.made, odds.chance.value, odds.tokens.value) == ("spades", 2, 0.5, 0)


def test_each_bid_has_the_trumps_that_make_it_most_often():
    worth = tried((3, 5, 0, 0), (3, 2, 0, 0))
    assert [worth.odds(bid).trump for bid in BIDS[:5]] == ["clubs", *["spades"] * 3, None]


def test_seven_trumps_make_every_bid_but_bettel():
    worth = Worth(read_cards("JD 7D AD KD QD TD 9D")).after(10)
    assert [worth.odds(bid).tokens.value for bid in BIDS] == [9, 12, 15, 18, -21, 24]
    assert worth.odds(Bid.MORD).trump == "diamonds"


def test_bettel_is_played_with_the_cards_hidden():
    """With all hands known, this hand makes fewer than half of its Bettels."""
    assert Worth(read_cards("9C 7C QH 7H QS 7S 7D")).after(30).odds(Bid.BETTEL).made >= 20


def test_the_result_depends_on_the_seed_and_not_on_the_batches():
    assert Worth(HAND).after(2).after(4) == Worth(HAND).after(6)
    assert Worth(HAND, "other").after(6).results != Worth(HAND).after(6).results


@pytest.mark.parametrize("chance", [0.02, 0.2, 0.5, 0.9])
def test_an_interval_holds_the_true_chance_about_19_times_in_20(chance):
    held = sum(
        comb(100, made) * chance**made * (1 - chance) ** (100 - made)
        for made in range(101)
        if wilson_interval(made, 100).low <= chance <= wilson_interval(made, 100).high
    )
    assert held == pytest.approx(0.95, abs=0.02)


@pytest.mark.parametrize("hand", ["AC KC", "AC AC JH AH KH 9S QD"])
def test_a_hand_is_seven_different_cards(hand):
    with pytest.raises(ValueError, match="seven different cards"):
        Worth(read_cards(hand))


def test_there_are_no_odds_before_the_first_deal():
    with pytest.raises(ValueError, match="No deal"):
        Worth(HAND).odds(Bid.FOUR)
