from brandeln_nb import Game
from brandeln_nb.rules.cards import arranged, read_cards
from brandeln_nb.solver.exact import solve
from tests.course.claims import Claims

claims = Claims("beggar-overtaking")


def test_the_picture_shows_the_order_without_trumps():
    cards = read_cards(claims.exercise_set.fields("picture", "order").need("cards"))
    assert cards == arranged(cards, None)
    claims.says("A♠ is a spade, so it cannot win a trick of hearts")
    assert claims.question("one").solution == ("QH",)


def test_a_seven_does_not_protect_a_king():
    claims.says("Your king could beat Q♣, so it had to", "you pay 7 to each")
    game = claims.table("king-or-seven")
    assert game.legal_moves == ("KC",)
    assert game.play("KC", "7C", "9H", "TH", "JH").payouts["W"] == 7


def test_with_the_jack_for_the_king_either_club_may_be_played():
    claims.says("Change your `KC` (king of clubs) to `JC`")
    hands = claims.table("king-or-seven").at(0).hands | {"S": "JC 7C"}
    game = Game.ending(hands, declarer="S", bid="bettel", leader="W")
    assert game.play("9C", "TC", "QC").legal_moves == ("JC", "7C")


def test_the_card_to_beat_is_the_winning_one():
    claims.says("The ten beats the card led, but not J♠", "Nothing beats A♦")
    assert claims.question("two").solution == ("AS", "QS")
    assert claims.question("three").solution == ("KD", "9D")


def test_west_must_rescue_the_queen():
    claims.says("West can beat your Q♥, so must", "your Bettel is made")
    game = claims.table("queen")
    assert game.at(1).legal_moves == ("KH",)
    assert game.at(7).to_move == "S"
    assert game.payouts["S"] == 21


def test_the_queen_must_be_led_before_north_throws_the_high_spades_away():
    claims.says("North throws those two away on two rounds of hearts")
    game = claims.question("four").game
    assert solve(game) == {"QS": 1, "9H": 0, "7H": 0}
    assert set(game.play("QS", "TS").legal_moves) == {"AS", "KS"}
    for first, second in (("9H", "7H"), ("7H", "9H")):
        line = f"{first} QH AS JH  TH KS AC {second}  TS 9S 7C QS"
        assert game.play(*line.split()).tricks[-1].winner == "S"


def test_a_low_lead_catches_the_beggar():
    claims.says("West had to beat your nine with Q♦", "dropped Q♦ safely")
    game = claims.question("five").game
    assert game.play("9D").legal_moves == ("QD",)
    assert solve(game.play("KD"))["QD"] == 1


def test_the_partners_ten_must_be_pulled_out_first():
    claims.says("East's ten would have had to overtake the beggar's nine")
    goal = claims.question("six")
    assert goal.game.play("7H", "9H", "KC").legal_moves == ("TH",)
    assert goal.good_cards(goal.game) == ["AH"]
    assert goal.good_cards(goal.next_turn(goal.game.play("AH"))) == ["7H"]
