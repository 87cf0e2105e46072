from hypothesis import given

from brandeln_nb import Game, Rules
from brandeln_nb.players.sampling.knowledge import Knowledge
from brandeln_nb.rules.cards import Card, Suit
from brandeln_nb.rules.seats import Seat
from tests.support import positions

HANDS = {"S": "QC JH 9D", "W": "9C 7S AD", "N": "9S TS KD", "E": "AC 7C 7H"}


def seen_by_south(rules):
    game = Game.ending(HANDS, declarer="S", bid="3", trump="hearts", rules=rules)
    return Knowledge(game.play("QC", "9C", "9S").view("S"))


@given(positions)
def test_no_card_that_a_seat_holds_is_ruled_out(game):
    for viewer in "NESW":
        known = Knowledge(game.view(viewer))
        assert known.unseen == {card for seat in known.possible for card in game.hands[seat]}
        assert all(cards >= set(game.hands[seat]) for seat, cards in known.possible.items())


def test_a_discard_shows_a_void():
    assert seen_by_south(Rules()).is_void(Seat.NORTH, Suit.CLUBS)
    assert not seen_by_south(Rules()).is_void(Seat.WEST, Suit.CLUBS)


def test_a_discard_denies_trumps_only_where_one_must_trump():
    assert seen_by_south(Rules(must_trump=True)).is_void(Seat.NORTH, Suit.HEARTS)
    assert not seen_by_south(Rules(must_trump=False)).is_void(Seat.NORTH, Suit.HEARTS)


def test_a_low_card_denies_higher_ones_only_where_one_must_overtake():
    assert "AC" not in seen_by_south(Rules(overtake="always")).possible["W"]
    assert "AC" in seen_by_south(Rules(overtake="bettel")).possible["W"]


def test_cards_absent_from_an_ending_are_known_to_be_out():
    known = seen_by_south(Rules())
    assert known.out(Suit.DIAMONDS) == ["AD", "KD"]
    assert known.is_top(Card("JH"))
    assert known.above(Card("9D")) == 2
