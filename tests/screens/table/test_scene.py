import json
import random

import pytest
from hypothesis import given, settings

from brandeln_nb import Game, Match, Table
from brandeln_nb.frontend import SCRIPT, STYLE
from brandeln_nb.i18n import Translator
from tests.screens.presses import buttons, every_scene, send, shown
from tests.support import finished_games, positions, with_hidden_cards_moved

HANDS = {"S": "QC TD AH", "W": "KC 9C 7H", "N": "JH 9H 9S", "E": "AS 7S KD"}


@settings(max_examples=40)
@given(positions)
def test_no_scene_or_picture_depends_on_a_hidden_card(game):
    tables = [Table(game), Table(with_hidden_cards_moved(game, "S", random.Random(0)))]
    one, other = (
        (
            [s for s in every_scene(table) if s["phase"] != "deal"],
            table._repr_mimebundle_()[0]["text/html"],
        )
        for table in tables
    )
    assert one == other


def test_the_dealing_shows_only_the_learners_cards():
    game = Game.deal("mozart")
    sent = json.dumps(every_scene(Table(game)))
    assert {card for hand in game.hands.values() for card in hand if card in sent} == set(
        game.hands["S"]
    )


@settings(max_examples=30)
@given(finished_games)
def test_every_step_has_a_sentence_and_offers_exactly_the_legal_moves(game):
    table = Table(game, seats="NESW", open_hands=True)
    for step in range(shown(table)["timeline"]["last"] + 1):
        scene = send(table, "seek", step)
        moves = [b for b in buttons(scene) if b["action"] == "move" and "refusal" not in b]
        assert scene["story"].endswith(".")
        assert len({card["key"] for card in scene["cards"]}) == len(scene["cards"])
        assert {b["value"] for b in moves} == set(table.game.legal_moves if scene["prompt"] else ())


def test_the_steps_before_the_auction_are_the_draw_and_twelve_packets():
    stories = [scene["story"] for scene in every_scene(Table(Match.start("a")))]
    assert "draws a card" in stories[1]
    assert "drew lowest" in stories[2]
    assert sum(" get" in story for story in stories[4:]) == 12


@pytest.mark.parametrize(
    ("contract", "moves", "story"),
    [
        ({}, "QC KC 9H", "North has no clubs, so must trump: 9♥."),
        ({}, "QC KC 9H KD", "East has no clubs and no trumps, so may play any card."),
        ({}, "TD 7H 9H", "must trump, although 9♥ does not beat 7♥."),
        ({}, "AH 7H 9H KD", "In trumps, 7♥ outranks A♥."),
        ({"rules": "meyers-1905"}, "QC KC 9H", "North has no clubs, and chooses to trump"),
        ({"rules": "meyers-1905"}, "QC KC 9S", "North has no clubs, so may play any card."),
        ({"bid": "bettel", "trump": None}, "QC KC", "West can beat Q♣, so must overtake"),
    ],
)
def test_the_story_names_the_rule_at_work(contract, moves, story):
    game = Game.ending(HANDS, declarer="S", **{"bid": 3, "trump": "hearts"} | contract)
    assert story in " ".join(s["story"] for s in every_scene(Table(game.play(*moves.split()))))


def test_naming_trumps_lifts_the_jack_and_seven():
    hands = {
        "S": "AH KH JH 7H AC KC QC",
        "W": "QH TH 9H JC TC 9C 7C",
        "N": "AS KS QS JS TS 9S 7S",
        "E": "AD KD QD JD TD 9D 7D",
    }
    table = Table(Game.from_hands(hands, dealer="E").play("mord"))
    hand = lambda scene: [c["face"] for c in scene["cards"] if c["at"] == "hand-0"]  # noqa: E731
    assert hand(shown(table))[3:] == ["AH", "KH", "JH", "7H"]
    assert hand(send(table, "move", "hearts"))[:4] == ["JH", "7H", "AH", "KH"]


@pytest.mark.parametrize("pack", ["french", "german"])
def test_script_styles_and_art_fit_in_100_kb(pack):
    sizes = [len(text.encode()) for text in (SCRIPT, STYLE)]
    assert sum(sizes) + len(json.dumps(Table(pack=pack).get_state()["_art"])) <= 100_000


@pytest.mark.parametrize(("hide", "first"), [("", "ace of hearts"), ("trumps", "queen of clubs")])
def test_a_screen_reader_names_a_hand_in_the_order_in_which_it_is_drawn(hide, first):
    game = Game.ending(HANDS, declarer="S", bid="3", trump="hearts")
    scene = shown(Table(game, hide=hide))
    drawn = [Translator().card_name(c["face"]) for c in scene["cards"] if c["at"] == "hand-0"]
    assert drawn[0] == first
    assert ", ".join(drawn) in scene["reading"][0]
