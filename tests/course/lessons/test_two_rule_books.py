from brandeln_nb import Game, Rules
from brandeln_nb.exercises.exercise import read_exercise
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.rules.ruleset import RULE_SETS
from brandeln_nb.solver.exact import solve
from tests.course.claims import Claims

claims = Claims("two-rule-books")


def under_pierer(name):
    keys = claims.exercise_set.fields("exercise", name).keys
    return read_exercise(Fields({**keys, "rules": "pierer-1857"})).question


def test_the_same_cards_give_opposite_results():
    pierer, meyers = claims.table("pierer"), claims.table("meyers")
    claims.says("the very same cards", "Four is made, and you pay 4 tokens", "and West fails")
    assert (pierer.hands, pierer.trick) == (meyers.hands, meyers.trick)
    assert pierer.legal_moves == ("7H",)
    assert pierer.play("7H", "KC", "9D", "AH", "AS", "KS").payouts["S"] == -4
    assert meyers.play("9D", "KC", "AS", "KS", "7H", "AH").payouts["S"] == 4


def test_only_meyers_asks_for_the_ace():
    claims.says("Here you may keep your A♠ for later", "Only your A♠ beats Q♠")
    assert claims.question("one") == under_pierer("two")
    assert claims.question("one").solution == ("AS", "JS", "7S")
    assert claims.question("two").solution == ("AS",)


def test_only_pierer_asks_for_a_trump():
    claims.says("Under Pierer only your two clubs would be allowed")
    assert under_pierer("three").solution == ("JC", "9C")
    assert set(claims.question("three").solution) == set(claims.question("three").hand)


def test_a_trumped_trick_cannot_be_overtaken_by_following_suit():
    claims.says("not even your A♣ can overtake", "following suit comes first in both books")
    assert claims.question("four").solution == under_pierer("four").solution == ("AC", "TC")


def test_the_nine_forces_the_ace_out_only_under_meyers():
    claims.says("West had to overtake your nine with A♣", "no trick whichever card you lead")
    game = claims.question("five").game
    assert game.play("9C").legal_moves == ("AC",)
    assert solve(game) == {"KC": 3, "9C": 4}
    pierer = Game.ending(game.hands, declarer="S", bid=4, trump="hearts", taken=3)
    assert solve(pierer) == {"KC": 3, "9C": 3}
    assert solve(pierer.play("9C")) == {"AC": 4, "7C": 3}


def test_the_strict_house_rule_is_in_neither_book():
    claims.says("is in neither book")
    assert Rules(must_trump=True, overtake="always") not in RULE_SETS.values()
