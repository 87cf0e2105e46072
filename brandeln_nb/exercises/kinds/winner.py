"""The learner presses the card that wins a trick."""

from dataclasses import dataclass
from typing import ClassVar, Self

from brandeln_nb.exercises.display import CardRow, Display
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.pressed import Pressed, why_it_beats
from brandeln_nb.exercises.question import Verdict, reason
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.cards import STRENGTH, Card, Cards, Suit
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import ROUND_FROM, Seat, read_seat
from brandeln_nb.rules.tricks import winning_card


@dataclass(frozen=True)
class Winner(Pressed):
    cards: Cards
    trump: Suit | None
    leader: Seat
    topic = "trump-order"
    seat = None
    checks_at_once = True
    keys = ("trick", "trump", "leader")
    defaults: ClassVar = {"trick": (), "trump": "hearts", "leader": "W"}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        cards, trump = fields.cards("trick", 4, 4), fields.trump()
        return cls(cards, trump, read_seat(fields.get("leader", "W")))

    @classmethod
    def keys_at(cls, game: Game) -> dict[str, object]:
        if game.trick or not game.tricks:
            return {"trick": str(game.trick) or (), "trump": "none"}
        trick, trump = game.tricks[-1], game.trump or "none"
        return {"trick": str(trick.cards), "trump": str(trump), "leader": str(trick.leader)}

    @property
    def winning(self) -> Card:
        return winning_card(self.cards, self.trump)

    @property
    def case(self) -> str:
        winning = self.winning
        rivals = [card for card in self.cards if card.suit is winning.suit]
        if max(rivals, key=STRENGTH[None].__getitem__) != winning:
            return "promoted"
        if winning.suit is not self.cards[0].suit:
            return "trumped"
        tempting = any(card.rank in "J7" and card != winning for card in rivals)
        return "low_jack" if tempting else "plain"

    @property
    def options(self) -> Answer:
        return self.cards

    @property
    def solution(self) -> Answer:
        return (self.winning,)

    @property
    def signature(self) -> str:
        return f"winner {self.cards} {self.trump}"

    def ask(self) -> Reason:
        key = "ask.winner" if self.trump else "ask.winner_plain"
        return reason(key, trump=self.trump, who=self.leader, card=self.cards[0])

    def hints(self) -> tuple[Reason, Reason, Reason]:
        return (
            reason("hint.winner" if self.trump else "hint.winner_plain"),
            reason("hint.suit", suit=self.winning.suit),
            reason("hint.cards", cards=self.solution),
        )

    def mark(self, answer: Answer) -> Verdict:
        card, led = Card(answer[0]), self.cards[0].suit
        if card == self.winning:
            key = "story.won_by_trump" if card.suit is self.trump else "story.won_by_suit"
            who = ROUND_FROM[self.leader][self.cards.index(card)]
            return Verdict(True, reason(key, who=who, card=card))
        if card.suit not in (led, self.trump):
            key = "why.off_suit" if self.trump else "why.no_trumps_off_suit"
            return Verdict(False, reason(key, card=card, led=led))
        return Verdict(False, why_it_beats(self.winning, card, self.trump))

    def display(self, translator: Translator) -> Display:
        row = CardRow(translator.say("paper.tick_one"), self.cards, ROUND_FROM[self.leader], "mark")
        return Display([row], self.trump)


KIND = Winner
