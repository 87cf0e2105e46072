from brandeln_nb import Game
from brandeln_nb.i18n import Translator
from brandeln_nb.rules.cards import read_cards
from brandeln_nb.rules.tricks import winning_card
from brandeln_nb.solver.exact import solve
from tests.course.claims import Claims

claims = Claims("follow-suit")


def duty(game):
    rule, cards = game.board.duty(game.hands[game.to_move])
    return game.to_move, rule, set(cards)


def test_the_first_table_goes_down_the_three_steps():
    claims.says("Those six cards are your hand", "Then play 9♣", "Clubs again, and now you have")
    claims.says("You have no hearts left", "You kept A♦, and it wins the last trick")
    game = claims.table("three-steps")
    pictured = read_cards(claims.exercise_set.fields("picture", "your-hand").need("cards"))
    assert set(pictured) == set(game.at(0).hands["S"])
    assert duty(game.at(7)) == ("S", "follow", {"9C"})
    assert duty(game.at(11)) == ("S", "trump", {"9H"})
    assert duty(game.at(17)) == ("S", "free", {"AD", "9D"})
    assert [trick.winner for trick in game.tricks] == ["W", "W", "S", "E", "E", "S"]


def test_the_allowed_cards_are_those_that_the_explanations_name():
    claims.says("9♠ is allowed as well as A♠", "You may choose between your trumps")
    claims.says("you can neither follow nor trump", "7♦ would win the trick and 9♦ would lose it")
    turns = [claims.question(f"{nth}-turn") for nth in ("first", "second", "third", "fourth")]
    assert [(turn.case, set(turn.solution)) for turn in turns] == [
        ("follow", {"AS", "9S"}),
        ("trump", {"7C", "TC"}),
        ("free", {"JC", "7C", "AH", "TD"}),
        ("trump", {"7D", "9D"}),
    ]
    board = turns[3].board
    winners = [winning_card((*board.trick, card), board.trump) for card in read_cards("7D 9D")]
    assert winners == ["7D", "AD"]


def test_the_duty_to_trump_costs_a_trick():
    claims.says("Both tricks are lost. If you had been allowed to discard, you would have won one")
    game = claims.table("two-cards")
    assert solve(game) == {"7H": 0}
    assert game.play("7H", "AH", "QS").to_move == "S"
    notes = claims.exercise_set.fields("table", "two-cards").need("notes")
    assert "beaten this [%card AH]" in Translator().choose(notes["6"])
    free = Game.ending(
        game.at(0).hands, declarer="S", bid=3, trump="hearts", leader="W", rules="meyers-1905"
    )
    assert solve(free.play(*game.moves))["9D"] == 1


def test_a_worthless_club_forces_out_the_jack():
    claims.says("West has no clubs, so must trump your worthless 9♣ with J♥")
    goal = claims.question("first-ending")
    assert goal.good_cards(goal.game) == ["9C"]
    assert duty(goal.game.play("9C")) == ("W", "trump", {"JH"})


def test_a_diamond_forces_out_the_jack_and_the_seven_waits_for_the_ace():
    claims.says("9♦ forces out J♥", "you trump with the king")
    goal = claims.question("second-ending")
    assert goal.good_cards(goal.game) == ["9D"]
    assert duty(goal.game.play("9D", "QD")) == ("N", "trump", {"JH"})
    game = goal.next_turn(goal.game.play("9D"))
    assert (game.trick[0].suit, goal.good_cards(game)) == ("spades", ["KH"])
    assert "AH" in game.hands["E"]
