"""One hand and one lead, under each rule book."""

import ipywidgets

from brandeln_nb.course.explorers import FITTING
from brandeln_nb.exercises.exercise import read_exercise
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.question import Question
from brandeln_nb.i18n import Translator
from brandeln_nb.render import pictures
from brandeln_nb.rules.cards import PACK, SUITS, Card, read_cards
from brandeln_nb.rules.ruleset import RULE_SETS

# High and low cards in two suits, and no diamond, so that every duty can come up.
HAND = read_cards("KC 9C JH TH QS")


def explorer(translator: Translator) -> ipywidgets.Widget:
    led = ipywidgets.Dropdown(
        options=[(translator.card_name(card), card) for card in PACK if card not in HAND],
        value="AC",
        description=translator.say("rule_books.led"),
        layout=FITTING,
    )
    suits = [(translator.move(suit), suit) for suit in SUITS]
    trump = ipywidgets.Dropdown(
        options=[*suits, (translator.phrase("rule_books.bettel"), "none")],
        value="hearts",
        description=translator.say("rule_books.trumps"),
        layout=FITTING,
    )
    result = ipywidgets.HTML()

    def refresh(_change: object = None) -> None:
        result.value = _side_by_side(led.value, trump.value, translator)

    for control in (led, trump):
        control.observe(refresh, "value")
    refresh()
    return ipywidgets.VBox([led, trump, result])


def _side_by_side(led: Card, trump: str, translator: Translator) -> str:
    keys = {"kind": "playable", "hand": HAND, "trick": led, "trump": trump}
    books = {name: read_exercise(Fields(keys | {"rules": name})).question for name in RULE_SETS}
    agree = len({question.solution for question in books.values()}) == 1
    verdict = translator.say("rule_books.agree" if agree else "rule_books.differ", led=led)
    columns = "".join(_column(name, question, translator) for name, question in books.items())
    return (
        f'<div style="line-height:1.5"><p role="status">{verdict}</p>'
        f'<div style="display:flex;flex-wrap:wrap;gap:1em">{columns}</div></div>'
    )


def _column(book: str, question: Question, translator: Translator) -> str:
    allowed = question.solution
    captions = [
        translator.phrase(f"rule_books.{'yes' if card in allowed else 'no'}") for card in HAND
    ]
    why = question.mark(allowed).why.sentence(translator)
    return (
        f'<div style="flex:0 1 390px"><b>{translator.say(f"rule_books.{book}")}</b><br>'
        f"{pictures.row(HAND, captions, translator)}<br>{why}</div>"
    )
