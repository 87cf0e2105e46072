"""Choose a lead and trumps, and compare the cards that each rule book allows."""

from dataclasses import dataclass
from typing import ClassVar

from brandeln_nb.course.explorers import Explorer
from brandeln_nb.course.explorers.follow_suit import allowed_in_words, marked_hand
from brandeln_nb.exercises.exercise import read_exercise
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.render.scene import Felt, Form, Heading, Plate, Scene, Styled, Words
from brandeln_nb.rules.cards import PACK, SUITS, Card, Suit, read_cards
from brandeln_nb.rules.ruleset import RULE_SETS
from brandeln_nb.screens.actions import onward_button

# High and low cards in two suits, and no diamond, so that every duty can come up.
HAND = read_cards("KC 9C JH TH QS")
LEADS = [card for card in PACK if card not in HAND]


@dataclass(frozen=True, kw_only=True)
class RuleBooks(Explorer):
    led: Card = LEADS[0]
    trump: Suit | None = Suit.HEARTS

    options: ClassVar = {"led": LEADS, "trump": (*SUITS, None)}

    def scene(self) -> Scene:
        translator, say = self.translator, self.translator.say
        keys = {"kind": "playable", "hand": HAND, "trick": self.led, "trump": self.trump or "none"}
        sprites, plates, reading, note, solutions = [], [], [], [], set()
        for n, book in enumerate(RULE_SETS):
            question = read_exercise(Fields(keys | {"rules": book})).question
            name, allowed = say(f"rule_books.{book}"), question.solution
            solutions.add(allowed)
            sprites += marked_hand(HAND, allowed, f"book-{n}")
            plates.append(Plate(f"book-name-{n}", name, roles={}, says="", tricks=0, turn=False))
            reading.append(f"{name}: {allowed_in_words(HAND, allowed, translator)}")
            why = question.mark(allowed).why.sentence(translator)
            note += [Styled(f"{name}: ", "b"), Styled(f"{why}\n")]
        verdict = "rule_books.agree" if len(solutions) == 1 else "rule_books.differ"
        leads = self.row("led", "rule_books.led", translator.card)
        return Scene(
            Words(say(verdict, led=self.led), note=note, actions=[onward_button(self)]),
            "explore-books",
            Heading(say("explore_duty.title")),
            form=Form([leads, self.suit_row("trump", "explore.trumps", "rule_books.bettel")]),
            felt=Felt(sprites, plates, size="single", reading=reading),
        )


EXPLORER = RuleBooks
