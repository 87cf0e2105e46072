from fractions import Fraction
from itertools import permutations
from random import Random

from brandeln_nb import Rules
from brandeln_nb.i18n import Translator
from brandeln_nb.rules.auction import BIDS, STAKE, Bid
from brandeln_nb.rules.cards import PACK, Suit, read_cards
from brandeln_nb.rules.payout import is_made, payouts
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.solver.exact import declarer_tricks
from tests.course.claims import Claims

claims = Claims("payouts")


def tokens(bid, taken):
    return payouts(Seat.SOUTH, Bid(bid), is_made(Bid(bid), taken))["S"]


def test_six_tricks_pay_only_the_brandel_that_was_bid():
    claims.says("Each defender pays you 3 tokens, so you gain 9")
    assert claims.table("last-trick").play("JH", "9C", "KS", "AD").payouts["S"] == 9


def test_the_table_of_stakes_is_the_engines():
    for bid in BIDS:
        promise = Translator().word("promise", bid).removesuffix(" at all")
        claims.says(f"| {Translator().move(bid)} | {promise} | {STAKE[bid]} |")


def test_the_sums_in_the_explanations_are_right():
    claims.says("the same five tricks would have won you 15", "As a defender you get 7")
    assert tokens("5", claims.question("three").taken) == 15
    assert claims.question("four").solution == ("declarer", "7", "21")
    claims.says("would have won 18 with a bid of Six", "6 more tokens left East 42 worse off")
    six = tokens("6", claims.question("five").taken)
    assert (six, tokens("mord", 7) - six, six - tokens("mord", 6)) == (18, 6, 42)


def test_five_matches_a_sure_four_at_nine_times_in_ten():
    claims.says("| Four | +12 | +12 | +24 |", "| Five | +15 | −15 | 0 |")
    assert [tokens(bid, taken) for bid in "45" for taken in (5, 4)] == [12, 12, 15, -15]
    claims.says("gains 3 tokens when it works, and costs 27", "more than nine times in ten")
    chance = Fraction(9, 10)
    assert chance * tokens("5", 5) + (1 - chance) * tokens("5", 4) == tokens("4", 4)


def test_the_strong_hand_takes_six_tricks_and_hardly_ever_seven():
    claims.says("It has six sure tricks", "the 9♦ will almost always lose")
    hand = read_cards(claims.exercise_set.fields("picture", "strong-hand").need("cards"))
    tricks = []
    for seed in range(40):
        rest = Random(seed).sample([card for card in PACK if card not in hand], 21)
        hands = dict(zip(SEATS, [rest[:7], rest[7:14], hand, rest[14:]], strict=True))
        tricks.append(declarer_tricks(hands, Seat.SOUTH, Suit.SPADES, Rules()))
    assert min(tricks) == 6
    assert tricks.count(7) <= 2


def test_only_one_order_makes_the_mord():
    claims.says("Your seven pulled out the last trump", "No other order works")
    goal = claims.question("six")

    def works(order):
        game = goal.game
        for card in order:
            if card not in goal.good_cards(game):
                return False
            game = goal.next_turn(game.play(card))
        return True

    assert list(filter(works, permutations(goal.game.hands["S"]))) == [("7S", "AD", "QD")]
