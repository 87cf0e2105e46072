"""The learner marks every card that may be played."""

from dataclasses import asdict
from typing import ClassVar, Self

from brandeln_nb.exercises.display import CardRow, Display, trick_row
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.pressed import Allowed
from brandeln_nb.exercises.question import reason, rules_key
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.auction import BETTEL, Bid
from brandeln_nb.rules.board import PLAY, Board
from brandeln_nb.rules.cards import Cards, arranged
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.ruleset import RULE_SETS, Rules, read_rules
from brandeln_nb.rules.seats import ROUND_FROM, Seat
from brandeln_nb.rules.tricks import must_overtake, winning_card


class Playable(Allowed):
    keys = ("hand", "trick", "trump", "rules")
    defaults: ClassVar = {"trick": (), "hand": (), "trump": "hearts", "rules": "pierer-1857"}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        trick, trump = fields.cards("trick", 1, 3), fields.trump()
        seats = ROUND_FROM[Seat.SOUTH][-len(trick) :]
        board = Board(Seat.NORTH, read_rules(fields.rules()), PLAY, Seat.SOUTH)._replace(
            bid=Bid.BRANDEL if trump else BETTEL,
            trump=trump,
            trick=trick,
            history=tuple(zip(seats, trick, strict=True)),
        )
        return cls(board, fields.cards("hand", 2, HAND_SIZE, taken=trick))

    @classmethod
    def keys_at(cls, game: Game) -> dict[str, object]:
        rules = str(game.rules) if str(game.rules) in RULE_SETS else asdict(game.rules)
        return {
            "trick": str(game.trick) or (),
            "hand": str(game.hands[game.to_move]) if game.to_move else (),
            "trump": str(game.trump or "none"),
            **({} if game.rules == Rules() else {"rules": rules}),
        }

    @property
    def topic(self) -> str:
        return "overtaking" if self.case in ("overtake", "overtrump", "too_low") else "follow-suit"

    @property
    def case(self) -> str:
        rule = self.board.duty(self.hand)[0]
        if rule == "follow" and must_overtake(self.board.bid, self.board.rules):
            return "too_low"
        if rule == "free" and any(card.suit is self.board.trump for card in self.hand):
            return "may_trump"
        return rule

    @property
    def options(self) -> Answer:
        return tuple(arranged(self.hand))

    @property
    def facts(self) -> dict[str, object]:
        trick, rules = self.board.trick, self.board.rules
        return super().facts | {
            "first": trick[0],
            "led": trick[0].suit,
            "top": winning_card(trick, self.board.trump),
            "book": rules_key(rules),
        }

    @property
    def signature(self) -> str:
        board, hand = self.board, Cards(sorted(self.hand))
        return f"playable {board.trick}, {hand} {board.trump} {self.facts['book']}"

    def ask(self) -> Reason:
        return Reason("ask.playable" if self.board.trump else "ask.playable_bettel", self.facts)

    def hints(self) -> tuple[Reason, Reason, Reason]:
        rule = self.facts["book"]
        return (
            reason("hint.duty_bettel" if self.board.bid is BETTEL else f"hint.duty_{rule}"),
            Reason("hint.led", self.facts),
            reason("hint.cards", cards=self.solution),
        )

    @property
    def worth_drilling(self) -> bool:
        """A duty to overtake teaches nothing unless it rules out a card of the suit led."""
        following = sum(card.suit is self.board.trick[0].suit for card in self.hand)
        return self.case != "overtake" or following > len(self.solution)

    def display(self, translator: Translator) -> Display:
        hand = CardRow(translator.say("paper.tick_hand"), arranged(self.hand), task="mark")
        return Display([trick_row(self.board.plays, translator), hand], self.board.trump)


KIND = Playable
