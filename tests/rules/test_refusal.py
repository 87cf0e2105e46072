import pickle

import pytest
from hypothesis import given

from brandeln_nb import Game, IllegalMove, Rules
from brandeln_nb.rules.board import MOVES
from tests.support import positions

HANDS = {"S": "QC TD AS", "W": "KC 9C 7H", "N": "JH 9H 9S", "E": "AC 7S KD"}


def refused(game, *moves):
    game = game.play(*moves[:-1])
    with pytest.raises(IllegalMove) as refusal:
        game.play(moves[-1])
    return str(refusal.value)


def in_hearts(rules="pierer-1857"):
    return Game.ending(HANDS, declarer="S", bid=3, trump="hearts", rules=rules)


def test_a_player_must_follow_suit():
    assert refused(in_hearts(), "QC", "7H") == (
        "You hold a club, so you must follow suit: play K♣ or 9♣."
    )


def test_a_player_void_in_the_suit_led_must_trump():
    assert refused(in_hearts(), "QC", "KC", "9S") == (
        "You have no clubs but hold a trump, so you must trump: play J♥ or 9♥."
    )


def test_under_meyers_a_player_may_discard_but_must_overtake():
    game = in_hearts("meyers-1905")
    assert "9S" in game.play("QC", "KC").legal_moves
    assert "must overtake: you can beat Q♣, so play K♣" in refused(game, "QC", "9C")


def test_with_both_duties_a_player_must_overtrump():
    game = in_hearts(Rules(must_trump=True, overtake="always"))
    assert refused(game, "TD", "7H", "9H").endswith("by beating 7♥: play J♥.")


def test_in_bettel_a_follower_must_overtake():
    game = Game.ending(HANDS, declarer="S", bid="bettel")
    assert refused(game, "QC", "9C") == "In Bettel you must overtake: you can beat Q♣, so play K♣."
    assert "must follow suit, and must overtake" in refused(game, "QC", "7H")


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        ("hold", "nothing to hold"),
        ("3 hold", "Brandel cannot be held"),
        ("4 hold", "sits earlier than East"),
        ("3 bettel pass pass hold", "Bettel cannot be held"),
        ("5 4", "higher than Five: call pass, Six, Bettel or Mord"),
        ("hearts", "auction comes first"),
        ("mord pass", "names trumps now"),
        ("bettel pass pass pass hearts", "Bettel has no trumps"),
        ("pass pass pass pass pass", "deal is over"),
    ],
)
def test_a_wrong_call_names_its_rule(moves, rule):
    assert rule in refused(Game.deal(1), *moves.split())


@given(positions)
def test_every_move_that_is_not_legal_is_refused_in_a_sentence(game):
    for move in set(MOVES) - set(game.legal_moves):
        sentence = refused(game, move)
        assert sentence[0].isupper()
        assert sentence.endswith(".")


def test_a_refusal_comes_back_whole_from_another_process():
    with pytest.raises(IllegalMove) as raised:
        Game.deal(1).play("3", "3")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), str(copy)) == (IllegalMove, str(raised.value))
