import copy
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb import Game, IllegalMove, Match, Rules
from tests.support import (
    ROOT,
    cases,
    dealt,
    finished_games,
    play_randomly,
    positions,
    with_hidden_cards_moved,
)

HANDS = {
    "N": "AH TD 9H JC 9C QC 7C",
    "E": "9D JH TS KC 7H 7D QD",
    "S": "AD TC KH KD JS QH AC",
    "W": "KS TH 7S AS QS JD 9S",
}
LAST = {"N": "JH", "E": "9C", "S": "AH", "W": "7H"}


@pytest.mark.parametrize("case", cases("games"), ids=lambda case: str(case["seed"]))
def test_a_reference_game_agrees_at_every_step(case):
    game = dealt(case)
    assert game == Game.from_hands(case["hands"], game.dealer, game.rules)
    for seat, legal, move in case["steps"]:
        assert (game.to_move, sorted(game.legal_moves)) == (seat, sorted(legal.split()))
        game = game.play(move)
    assert (game.phase, game.declarer, game.bid) == ("over", case["declarer"], case["bid"])
    assert "".join(trick.winner for trick in game.tricks) == case["winners"]
    assert game.payouts == case["payouts"]


@given(positions)
def test_cards_are_conserved(game):
    held = [card for hand in game.hands.values() for card in hand]
    played = [card for trick in game.tricks for card in trick.cards] + list(game.trick)
    assert sorted(held + played) == sorted(c for h in game.at(0).hands.values() for c in h)


@given(finished_games)
def test_payouts_sum_to_zero(game):
    assert sum(game.payouts.values()) == 0
    assert any(game.payouts.values()) == (game.bid is not None)


@given(positions, st.sampled_from("NESW"), st.integers())
def test_a_view_is_the_same_however_the_hidden_cards_lie(game, seat, seed):
    other = with_hidden_cards_moved(game, seat, random.Random(seed))
    assert other.view(seat) == game.view(seat)
    assert repr(other.view(seat)) == repr(game.view(seat))


def test_a_view_holds_no_hidden_card_apart_from_the_whole_pack():
    game = Game.deal("mozart")
    view = game.view("S")
    assert not hasattr(view, "hands")
    assert b"mozart" not in pickle.dumps(view)
    assert view.legal_moves == ()
    assert game.view("east").legal_moves == game.legal_moves


@given(positions)
def test_games_hash_pickle_and_copy(game):
    assert len({game, pickle.loads(pickle.dumps(game)), copy.deepcopy(game)}) == 1
    assert pickle.loads(pickle.dumps(game.view("S"))) == game.view("S")


def test_games_differ_by_dealer_rules_and_moves_but_not_by_card_order():
    game = Game.from_hands(HANDS)
    assert game == Game.from_hands({s: h.split()[::-1] for s, h in HANDS.items()}, rules=Rules())
    assert game != Game.from_hands(HANDS, dealer="E")
    assert game != Game.from_hands(HANDS, rules="meyers-1905")
    assert game != game.play("pass")


def test_a_game_cannot_be_changed_through_what_it_hands_out():
    game = play_randomly(Game.deal(1))
    game.hands.clear()
    game.payouts.clear()
    assert len(game.hands) == len(game.payouts) == 4
    with pytest.raises(AttributeError):
        game.trump = "hearts"


def test_values_are_their_spelling():
    game = Game.from_hands(HANDS).play("bettel", "pass", "pass", "pass", "9D")
    values = [game.phase, game.to_move, game.bid, game.trick[0], game.moves[1]]
    assert [str(value) for value in values] == values == ["play", "S", "bettel", "9D", "pass"]
    assert set(values) == {"play", "S", "bettel", "9D", "pass"}


@pytest.mark.parametrize(("one", "same"), [(7, "7"), (" Mozart", "mozart"), ("Ä", "a\u0308")])
def test_seeds_agree_however_they_are_typed(one, same):
    assert Game.deal(one) == Game.deal(same)


def test_no_seed_gives_a_fresh_deal():
    assert Game.deal() != Game.deal()


def test_tricks_already_taken_count_toward_an_ending():
    for taken, paid in [(3, -12), (4, 12)]:
        game = Game.ending(LAST, declarer="S", bid=4, trump="♥", leader="W", taken=taken)
        assert game.play("7H", "JH", "9C", "AH").payouts["S"] == paid


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Game.from_hands(HANDS | {"N": "8H"}), "North.*played without eights"),
        (lambda: Game.from_hands(HANDS | {"N": "JH"}), "jack of hearts.*twice.*North and East"),
        (lambda: Game.from_hands(HANDS | {"N": "AH TD 9H JC 9C QC"}), "North has 6 cards"),
        (lambda: Game.from_hands({"N": HANDS["N"]}), "East has no hand"),
        (lambda: Game.from_hands(HANDS | {"north": "AH"}), "North stands twice"),
        (lambda: Game.from_hands("AH"), "by seat"),
        (lambda: Game.deal(rules="skat"), "Unknown rule set 'skat'"),
        (lambda: Game.deal(dealer="X"), "'X' is not a seat"),
        (lambda: Game.deal(1.5), "whole number or a text"),
        (lambda: Game.deal("x" * 2000), "too long"),
        (lambda: Rules(overtake="never"), "'bettel' or 'always'"),
        (lambda: Rules(must_trump="no"), "true or false"),
        (lambda: Game.ending(LAST, declarer="S", bid="4"), "give 'trump'"),
        (lambda: Game.ending(LAST, declarer="S", bid="bettel", trump="H"), "no trumps"),
        (lambda: Game.ending(LAST, declarer="S", bid="pass"), "not a bid"),
        (lambda: Game.ending(LAST, declarer="S", bid="bettel", taken=7), "0 to 6"),
        (lambda: Game.ending(LAST | {"N": "JH JS"}, declarer="S", bid="bettel"), "same number"),
        (lambda: Game.ending(dict.fromkeys("NESW", ()), declarer="S", bid="bettel"), "1 to 7"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause) as refused:
        make()
    assert not isinstance(refused.value, IllegalMove)


def test_a_game_reads_as_text():
    game = Game.from_hands(HANDS).play("3", "pass", "pass", "pass", "hearts", "KC")
    assert str(game.view("E")) == (
        "East plays Brandel in hearts. 0 tricks taken. South to play.\n"
        "East: J♥ 7♥ 10♠ Q♦ 9♦ 7♦\n"
        "Trick: K♣"
    )


def test_a_game_a_match_and_a_view_that_247d7e0_pickled_load():
    game, match, view = pickle.loads((ROOT / "tests/cases/game-247d7e0.pickle").read_bytes())
    played = Game.deal("mozart", rules="meyers-1905").play(
        "pass", "3", "pass", "pass", "clubs", "AC"
    )
    assert (game, match, view) == (played, Match.start("cards"), played.view("S"))
    assert game.play(game.legal_moves[0]).code == played.play(played.legal_moves[0]).code


def test_a_line_of_moves_is_played_like_its_moves():
    game = Game.deal("mozart")
    assert game.play("3 pass pass", "pass ♥ QS").moves == ("3", *["pass"] * 3, "hearts", "QS")
    with pytest.raises(IllegalMove, match="higher than Four"):
        game.play("4 3")
