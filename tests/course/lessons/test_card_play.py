from itertools import permutations

import pytest

from brandeln_nb import Game
from brandeln_nb.rules.cards import PACK, read_cards
from brandeln_nb.solver.exact import solve
from tests.course.claims import Claims
from tests.course.lines import check_puzzle, ends

claims = Claims("card-play")

# Words from the explanation, the cards that work, and the lines that it speaks of.
EXPLAINED = {
    "first": (
        "Q♦ draws North's 9♦, the only trump against you",
        "QD",
        "+ QD TC 9D! ? >S AS QS! ? ? >S 7S ? ? ? >S",
        "- AS QS! 9D! ? >N",
    ),
    "second": (
        "North has no diamonds, so 10♦ forces out A♠",
        "TD",
        "+ TD ? AS! ? >N",
        "- KS 9H AS! QH >N",
    ),
    "third": (
        "Leading diamonds forces out North's trump, and West's K♦ falls too",
        "TD 7D",
        "+ TD KD! QH! ? >N ? ? AH! ? >S 7D ? ? ? >S",
        "- AH TS QH! JC >S ? KD! ? ? >W ? ? ? ? >WNE",
    ),
    "fourth": (
        "Only 7♠ was still out, so your nine was the best of the spades left",
        "9S",
        "+ 9S ? ? ? >S",
        "- KD AD ? ? >W JD ? ? ? >W",
    ),
    "fifth": (
        "With six diamonds gone, East could not lead one, so your A♦ was worthless",
        "AD",
        "+ AD ? ? >E 7C! 9C! ? ? >S",
        "- 9C ? ? >E 7C! AD! ? ? >E",
    ),
    "sixth": (
        "North has no hearts, so K♠ trumps West's A♥",
        "JH",
        "+ JH AH! KS! ? >N",
        "- JC 9S ? ? >W AS KS! ? ? >W",
    ),
    "seventh": (
        "East has no spades, so must trump, and then has only hearts to lead",
        "7S",
        "+ 7S ? ? AC! >E QH KH ? ? >S JH ? ? ? >S",
        "+ 7S ? ? AC! >E 7H JH ? ? >S KH ? ? ? >S",
        "- KH ? ? 7H >S JH ? ? QH! >E",
    ),
}


@pytest.mark.parametrize("name", claims.exercise_set.exercises)
def test_the_explanation_is_true_of_the_position(name):
    quote, keys, *lines = EXPLAINED[name]
    check_puzzle(claims, name, quote, keys, lines)


def test_the_jack_first_takes_three_tricks_and_the_ace_first_takes_one():
    claims.says("One trick out of three", "draws both of their trumps", "you take all three")
    game = claims.table("three-cards")
    assert [trick.winner for trick in game.tricks] == ["W", "S", "E"]
    assert solve(game.at(0)) == {"JH": 3, "AS": 1, "KS": 1}
    assert ends(game.at(0), "JH 9H! ? TH! >S AS ? ? ? >S KS ? ? ? >S")


def unseen(name, gone):
    """The cards that the others may hold, for all that the question says."""
    goal = claims.question(name)
    assert not goal.open_hands
    held = {card for hand in goal.game.at(0).hands.values() for card in hand}
    assert not held & set(gone)
    return [card for card in PACK if card not in (*gone, *goal.game.hands["S"])]


def test_counting_shows_the_nine_to_be_a_winner_wherever_the_cards_lie():
    claims.says("All seven trumps are gone. So are A♠, K♠, Q♠, J♠ and 10♠, and Q♦, 9♦ and 7♦")
    out = unseen("fourth", read_cards("JH 7H AH KH QH TH 9H AS KS QS JS TS QD 9D 7D"))
    assert "AD" in out
    for cards in permutations(out, 3):
        hands = dict(zip("SWNE", ["9S", *cards], strict=True))
        assert solve(Game.ending(hands, declarer="S", bid=3, trump="hearts")) == {"9S": 1}


def test_counting_shows_that_only_the_club_can_still_win():
    claims.says("Six diamonds have been played, and so have A♣, K♣, Q♣, J♣ and 10♣")
    out = unseen("fifth", read_cards("KD QD JD TD 9D 7D AC KC QC JC TC"))
    assert [card for card in out if card.suit in ("clubs", "diamonds")] == ["7C"]
