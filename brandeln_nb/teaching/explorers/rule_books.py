"""One hand and one lead, under each rule book."""

import ipywidgets

from brandeln_nb.display import pictures
from brandeln_nb.rules.cards import PACK, SUITS, Card, read_cards
from brandeln_nb.rules.ruleset import RULE_SETS
from brandeln_nb.teaching.entry import Entry
from brandeln_nb.teaching.exercise import read_exercise
from brandeln_nb.teaching.explorers import FITTING
from brandeln_nb.teaching.question import Question
from brandeln_nb.words import Voice

# High and low cards in two suits, and no diamond, so that every duty can come up.
HAND = read_cards("KC 9C JH TH QS")


def explorer(voice: Voice) -> ipywidgets.Widget:
    led = ipywidgets.Dropdown(
        options=[(voice.card_name(card), card) for card in PACK if card not in HAND],
        value="AC",
        description=voice.say("rule_books.led"),
        layout=FITTING,
    )
    suits = [(voice.move(suit), suit) for suit in SUITS]
    trump = ipywidgets.Dropdown(
        options=[*suits, (voice.phrase("rule_books.bettel"), "none")],
        value="hearts",
        description=voice.say("rule_books.trumps"),
        layout=FITTING,
    )
    result = ipywidgets.HTML()

    def refresh(_change: object = None) -> None:
        result.value = _side_by_side(led.value, trump.value, voice)

    for control in (led, trump):
        control.observe(refresh, "value")
    refresh()
    return ipywidgets.VBox([led, trump, result])


def _side_by_side(led: Card, trump: str, voice: Voice) -> str:
    keys = {"kind": "playable", "hand": HAND, "trick": led, "trump": trump}
    books = {name: read_exercise(Entry(keys | {"rules": name})).question for name in RULE_SETS}
    agree = len({question.solution for question in books.values()}) == 1
    verdict = voice.say("rule_books.agree" if agree else "rule_books.differ", led=led)
    columns = "".join(_column(name, question, voice) for name, question in books.items())
    return (
        f'<div style="line-height:1.5"><p role="status">{verdict}</p>'
        f'<div style="display:flex;flex-wrap:wrap;gap:1em">{columns}</div></div>'
    )


def _column(book: str, question: Question, voice: Voice) -> str:
    allowed = question.solution
    captions = [voice.phrase(f"rule_books.{'yes' if card in allowed else 'no'}") for card in HAND]
    why = question.mark(allowed).why.sentence(voice)
    return (
        f'<div style="flex:0 1 390px"><b>{voice.say(f"rule_books.{book}")}</b><br>'
        f"{pictures.row(HAND, captions, voice)}<br>{why}</div>"
    )
