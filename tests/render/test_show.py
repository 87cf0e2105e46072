import re
from base64 import b64decode

import pytest

from brandeln_nb import Game, Study, show
from brandeln_nb.render import art
from brandeln_nb.rules.cards import PACK
from tests.support import play_randomly

DEAL = Game.deal("mozart")
OVER = play_randomly(DEAL.play("3 pass pass pass hearts QS KS AS TS"))


def drawn(html, pack="french"):
    svg = b64decode(re.search('base64,(.*?)"', html)[1]).decode()
    return sum(svg.count(art.face(card, pack)) for card in PACK)


def test_cards_stand_as_given_or_with_trumps_first():
    assert repr(show("AS 7H JH")) == "ace of spades, seven of hearts, jack of hearts"
    assert repr(show(["AS", "AH", "7H"], trump="♥")) == (
        "Trump: seven of hearts, Trump: ace of hearts, ace of spades"
    )


@pytest.mark.parametrize(
    ("thing", "faces", "words"),
    [
        ("QC", 1, "Eichel-Ober"),
        (OVER.tricks[0], 4, "West gewinnt: Laub-Daus"),
        (OVER.at(5).view("S"), 7, "Ost spielt Brandel in Herz"),
        (OVER, 56, "Stich 1: Ost O♠, Süd K♠, West A♠, Nord 10♠. West gewinnt."),
        (Study(OVER), 56, "Reizen: Ost Brandel, Süd Passen"),
    ],
    ids=["card", "trick", "view", "game", "study"],
)
def test_anything_is_shown_in_the_language_and_pack(thing, faces, words):
    shown = show(thing, trump="hearts", language="de", pack="german")
    assert drawn(shown._repr_html_(), "german") == faces
    assert words in repr(shown)


def test_a_deal_thrown_in_shows_a_view_no_hidden_card():
    game = DEAL.play("pass pass pass pass")
    assert (drawn(game._repr_html_()), drawn(game.view("S")._repr_html_())) == (28, 7)
    assert "J♣" not in repr(show(game.view("S")))


def test_a_study_shows_its_lines_and_notes_but_no_html_of_theirs():
    text = '[Title "<i>"]\n[Seed "mozart"]\n3! {[%mark JH] **No** <img>} (4 {[%card TD]}) pass'
    html = Study.from_text(text)._repr_html_()
    assert drawn(html) == 28
    assert " ".join(re.sub("<.*?>", " ", html, flags=re.DOTALL).split()) == (
        "&lt;i&gt; A study of 2 lines, annotated at 2 positions. "
        "Brandel! No &lt;img&gt; Look at J♥. Four 10♦ pass"
    )
    assert "<b>No</b>" in html
    assert "ten of bells" in show(Study.from_text(text), pack="german")._repr_html_()


@pytest.mark.parametrize(
    ("thing", "options", "cause"),
    [
        (7, {}, "Cannot show int"),
        (DEAL.hands, {}, "Cannot show dict"),
        ("8H", {}, "without eights"),
        ("JH", {"trump": "cups"}, "not a suit"),
        ("JH", {"pack": "swiss"}, "Unknown pack"),
        (OVER, {"trump": "clubs"}, "not played with clubs"),
        (DEAL.play("3 pass pass pass clubs 9D AD 9C TD").tricks[0], {"trump": "H"}, "not played"),
    ],
)
def test_what_cannot_be_shown_names_the_cause(thing, options, cause):
    with pytest.raises(ValueError, match=cause):
        show(thing, **options)
