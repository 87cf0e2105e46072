import pytest

from brandeln_nb import Game, player
from brandeln_nb.players.heuristics.card_play import rules_for
from brandeln_nb.players.heuristics.turn import Turn
from brandeln_nb.rules.cards import PACK


def forehand_chooses(hand, *calls):
    rest = [card for card in PACK if card not in hand.split()]
    game = Game.from_hands({"E": hand, "S": rest[:7], "W": rest[7:14], "N": rest[14:]})
    return player("beginner")(game.play(*calls).view("E"))


@pytest.mark.parametrize(
    ("hand", "call"),
    [
        pytest.param("KC QC KS QS KH QD TD", "pass", id="middling cards pass"),
        pytest.param("JH 7H 9H KC QS KD 9D", "3", id="three trumps bid Brandel"),
        pytest.param("JH 7H AH 9H AC KS QD", "5", id="a strong hand jumps"),
        pytest.param("JH 7H AH KH QH AC AS", "mord", id="seven winners bid Mord"),
        pytest.param("7C 9C 7S 9S 7H TH KD", "bettel", id="low cards and one to lead beg"),
        pytest.param("7C 9C 7S TS 7H AD KH", "pass", id="an ace cannot be led away in Bettel"),
    ],
)
def test_a_hand_bids_what_it_is_worth(hand, call):
    assert forehand_chooses(hand) == call


def test_an_even_chance_holds_but_goes_no_higher():
    hand = "JH 7H 9H KC KS KD QD"
    assert forehand_chooses(hand, "3", "4", "pass", "pass") == "hold"
    assert forehand_chooses(hand, "3", "5", "pass", "pass") == "pass"


def test_jack_and_seven_make_better_trumps_than_ace_and_king():
    assert forehand_chooses("JH 7H 9H AC KC QC 9D", "3", "pass", "pass", "pass") == "hearts"


@pytest.mark.parametrize(
    ("rule", "bid", "hands", "leader", "played", "card"),
    [
        ("draw_trumps", "3", "9C 9H TC/QC TH 7C/JH AC 9D/KC AD KD", "S", "", "JH"),
        ("lead_a_singleton", "4", "9C 9H TC/QC JH 7C/TH KH 9D/KC AD KD", "S", "", "9D"),
        ("win_cheaply", "3", "9C 9H/TC 9S/AC KC/7C 9D", "W", "7C 9C TC", "KC"),
        ("leave_it_to_a_partner", "3", "AC 9C/TC 9S/7C 9H/KC 9D", "S", "7C KC", "9C"),
        ("second_hand_low", "3", "KC 9H/QC 9S/7C TH/AC 9C", "S", "7C", "9C"),
        ("take_the_setting_trick", "4", "9C 9S/TC TS/KC JH/AC 9D", "W", "", "AC"),
        ("lead_your_worst_card", "bettel", "AC 9S TS/TC AS KS/KC 7S 7D/QC 9D TD", "S", "", "KC"),
        ("shed_a_high_card", "bettel", "9C 9S/TC TS/KC 7C/AC 9D", "W", "AC 9C TC", "KC"),
        ("lead_where_partners_can_duck", "bettel", "9C AS/9S KS/TC 7S/AC 7C", "W", "", "7C"),
        ("stay_under_the_beggar", "bettel", "AC 9C/9S KS/TC 7S/7C 9D", "W", "7C", "9C"),
    ],
)
def test_a_rule_of_thumb_decides_its_position(rule, bid, hands, leader, played, card):
    contract = {} if bid == "bettel" else {"trump": "hearts", "taken": 2}
    dealt = dict(zip("NESW", hands.split("/"), strict=True))
    game = Game.ending(dealt, declarer="S", bid=bid, leader=leader, **contract)
    game = game.play(*played.split())
    view = game.view(game.to_move)
    used = next(each for each in rules_for(Turn(view)) if each(Turn(view)))
    assert (used.__name__, player("beginner")(view)) == (rule, card)
