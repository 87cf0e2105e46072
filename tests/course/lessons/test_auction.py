from brandeln_nb.i18n import Translator
from brandeln_nb.rules.auction import BIDS, STAKE
from brandeln_nb.rules.cards import read_cards
from brandeln_nb.solver.exact import makeable
from tests.course.claims import Claims

claims = Claims("auction")


def test_the_ladder_shows_every_bid_with_its_promise_and_stake_from_the_top():
    rows = claims.prose.split("|:--|:--|--:| | ")[1].split(" | | ")
    for bid, row in zip(reversed(BIDS), rows, strict=False):
        name, promise, stake = row.split(" | ")[:3]
        assert name.startswith(Translator().word("call", bid))
        assert promise.startswith(Translator().word("promise", bid))
        assert stake[0] == str(STAKE[bid])


def test_forehand_holds_four_and_north_cannot_hold_it_back():
    claims.says("North has outbid you with Four", "North could only go higher or pass")
    game = claims.table("guided-auction")
    assert (game.at(4).declarer, game.at(4).bid, game.at(4).to_move) == ("N", "4", "S")
    assert game.at(5).legal_moves == ("pass", "5", "6", "bettel", "mord")
    assert (game.declarer, game.bid, game.trump, game.payouts["S"]) == ("S", "4", "spades", 12)


def test_the_hand_is_worth_five_tricks_in_spades_and_one_in_diamonds():
    claims.says("takes five tricks with spades as trumps", "With diamonds it takes just one")
    game = claims.table("guided-auction").at(0)
    pictured = read_cards(claims.exercise_set.fields("picture", "your-hand").need("cards"))
    assert set(pictured) == set(game.hands["S"]) > {"JS", "7S", "AS"}
    tricks = makeable(game)["S"].tricks
    assert (tricks["spades"], tricks["diamonds"]) == (5, 1)


def test_the_allowed_calls_are_those_that_the_explanations_name():
    claims.says("even at Mord", "East sits earlier than you", "West has outbid you with Four")
    claims.says("Only Mord stands above it", "East has held your Four", "sit earlier than West")
    calls = [exercise.question for exercise in claims.exercise_set.exercises.values()]
    assert {each.board.to_move for each in calls} == {"S"}
    assert [(each.board.declarer, " ".join(each.solution)) for each in calls] == [
        (None, "pass 3 4 5 6 bettel mord"),
        ("E", "pass 6 bettel mord"),
        ("W", "pass hold 5 6 bettel mord"),
        ("N", "pass mord"),
        ("E", "pass 5 6 bettel mord"),
        ("W", "pass hold 6 bettel mord"),
    ]


def test_the_three_challenges_can_be_met():
    claims.says("with a single call", "Have the deal thrown in", "Let one player hold three times")
    game = claims.table("all-four")
    assert game.play("mord").phase == "trumps"
    assert set(game.play(*["pass"] * 4).payouts.values()) == {0}
    held = game.play(3, 4, "pass", "pass", "hold", 5, "hold", 6, "hold")
    assert (held.declarer, held.bid) == (game.to_move, "6")
