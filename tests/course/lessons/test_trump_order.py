from brandeln_nb.rules.cards import PACK, Card, Suit
from brandeln_nb.rules.tricks import beats
from tests.course.claims import Claims

claims = Claims("trump-order")


def stronger_than(card, trump):
    return [other for other in PACK if beats(other, Card(card), Suit(trump))]


def test_a_trump_seven_wins_a_plain_jack_loses_and_the_lowest_trump_beats_an_ace():
    claims.says("Your seven beat the ace, the king and the queen", "West's Q♠ beats your J♠")
    claims.says("Even the lowest trump beats the ace of another suit")
    assert [str(trick) for trick in claims.table("three-tricks").tricks] == [
        "7H AH KH QH, led by S, won by S",
        "JS QS 9S 7S, led by S, won by W",
        "AC KC QC 9H, led by W, won by S",
    ]
    assert len(stronger_than("9H", "hearts")) == 6


def test_only_the_trump_suit_has_its_jack_and_seven_on_top():
    claims.says("The jack and the seven rise to the top", "One seven is at the very top here")
    assert claims.question("five-spades").solution == ("JS", "7S", "AS", "KS", "TS")
    assert claims.question("two-suits").solution == ("7D", "AD", "9D", "AC", "JC", "7C")


def test_the_winners_are_those_that_the_explanations_name():
    claims.says("Only J♣ could beat the seven", "below Q♦", "queen of trumps beats the ten")
    tricks = [claims.question(f"{nth}-trick") for nth in ("first", "second", "third")]
    assert [trick.winning for trick in tricks] == ["7C", "QD", "QH"]
    assert stronger_than("7C", "clubs") == ["JC"]


def test_the_seven_must_take_the_ace():
    claims.says("The seven beats the ace, and the queen does not", "the only trump left")
    goal = claims.question("first-ending")
    assert goal.good_cards(goal.game) == ["7H"]
    hands = goal.game.play("7H").hands.values()
    assert [card for hand in hands for card in hand if card.suit == "hearts"] == ["QH"]


def test_the_jack_must_be_saved_for_the_seven():
    claims.says("Both of your trumps win this trick", "the only card that beats West's 7♥")
    goal = claims.question("second-ending")
    assert [goal.game.play(card).to_move for card in goal.game.legal_moves] == ["S", "S"]
    assert goal.good_cards(goal.game) == ["AH"]
    assert "7H" in goal.game.hands["W"]
    assert stronger_than("7H", "hearts") == ["JH"]
