import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from brandeln_nb import Game
from brandeln_nb.render import art, pictures

GAME = Game.deal("mozart").play("3", "pass", "pass", "pass", "hearts", "QS", "KS", "AS", "TS", "9C")


@pytest.mark.parametrize(
    ("thing", "faces", "words"),
    [
        (GAME.trick[0], 1, "nine of clubs"),
        (GAME.hands["S"], 6, "ace of clubs, king of clubs"),
        (GAME.tricks[0], 4, "West wins: ace of spades"),
        (GAME, 24, "East plays Brandel in hearts"),
        (GAME.view("S"), 7, "South: 7♥"),
    ],
    ids=["card", "hand", "trick", "game", "view"],
)
def test_a_thing_draws_its_cards_and_says_them_in_words(thing, faces, words):
    source, alt = re.search(r'base64,(.*?)" alt="(.*?)"', thing._repr_html_(), re.S).groups()
    svg = b64decode(source).decode()
    assert ElementTree.fromstring(svg).tag.endswith("svg")
    assert sum(art.face(rank + suit) in svg for rank in "AKQJT97" for suit in "CSHD") == faces
    assert words in alt


def test_an_alt_text_names_every_card_however_few_the_captions():
    image = pictures.row(Game.deal("mozart").hands["S"][:3], ["first", ""])
    assert re.search('alt="first: ace of clubs, king of clubs, ten of clubs"', image)
