import json
import re
from base64 import b64decode

import pytest

from brandeln_nb.exercises.display import draw_felt, draw_form
from brandeln_nb.exercises.exercise import KINDS, read_exercise
from brandeln_nb.exercises.exercise_set import read_exercise_set
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.pressed import Pressed
from brandeln_nb.i18n import Translator
from brandeln_nb.render import art
from brandeln_nb.render.scene import as_json
from brandeln_nb.rules.cards import PACK
from tests.support import SAMPLE

QUESTIONS = {
    name: exercise.question
    for path in (SAMPLE, SAMPLE.with_name("stated.toml"))
    for name, exercise in read_exercise_set(path.read_text("utf-8")).exercises.items()
}
SHOWN = {
    "order": "AH 7H KS AC JH",
    "winner": "JS AS 9H KS",
    "playable": "KC 7H 9H JH AS TD",
    "calls": "",
    "payout": "",
    "play": "JH AS AH 9C KS TC QS QC",
    "choice": "AC KC TC 7H KS AD 7D",
    "number": "",
}
ENGLISH = Translator()


def felt_of(question):
    return draw_felt(question.display(ENGLISH), (), ENGLISH)


def faces(html):
    images = [b64decode(data).decode() for data in re.findall(r'base64,(.*?)"', html)]
    return {card for card in PACK if any(art.face(card) in each for each in [html, *images])}


@pytest.mark.parametrize("kind", KINDS)
def test_the_widget_the_picture_and_the_worksheet_show_the_same_cards(kind):
    question, cards = QUESTIONS[kind], set(SHOWN[kind].split())
    assert faces(question.picture(ENGLISH)) == faces(question.on_paper(ENGLISH)) == cards
    if isinstance(question, Pressed) and (felt := felt_of(question)):
        assert {card.face for card in felt.cards if card.face} == cards


@pytest.mark.parametrize(
    ("kind", "buttons"),
    [("order", 5), ("winner", 4), ("playable", 4), ("calls", 8), ("payout", 20), ("choice", 4)],
)
def test_every_button_that_is_drawn_changes_the_answer(kind, buttons):
    question = QUESTIONS[kind]
    form = draw_form(question.display(ENGLISH), (), ENGLISH)
    drawn = json.dumps(as_json([felt_of(question), form]))
    values = re.findall(r'"action": "pick", "value": "(.*?)"', drawn)
    assert len({question.pick((), value) for value in values} - {()}) == len(values) == buttons


@pytest.mark.parametrize(("moves", "said"), [("bettel", False), ("bettel pass pass pass", True)])
def test_the_felt_says_no_trumps_only_when_bettel_has_won_the_auction(moves, said):
    keys = {"kind": "number", "question": "How many?", "answer": 1, "seed": 1, "moves": moves}
    assert bool(felt_of(read_exercise(Fields(keys)).question).order) == said
