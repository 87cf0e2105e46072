"""The questions that are answered by pressing."""

from abc import abstractmethod
from dataclasses import dataclass
from itertools import combinations

from brandeln_nb.exercises.question import Question, Verdict, reason
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.auction import BETTEL, BIDS, HOLD, HOLDABLE, PASS, STAKE, TRICKS_NEEDED, Bid
from brandeln_nb.rules.board import MOVES, Board
from brandeln_nb.rules.cards import STRENGTH, Card, Cards, Suit, arranged
from brandeln_nb.rules.payout import is_made
from brandeln_nb.rules.refusal import Reason, refusal
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import LEFT_OF, ROUND_FROM, Seat
from brandeln_nb.rules.tricks import beats, must_overtake, winning_card


def book(rules: Rules) -> str:
    """A key of the catalogue, and part of a signature."""
    return f"{'trump' if rules.must_trump else 'free'}_{rules.overtake}"


def why_it_beats(higher: Card, lower: Card, trump: Suit | None) -> Reason:
    key = "why.trump_beats"
    if higher.suit is lower.suit:
        key = "why.trump_order" if higher.suit is trump else "why.plain_order"
    return reason(key, higher=higher, lower=lower, suit=higher.suit)


@dataclass(frozen=True)
class Order(Question):
    cards: Cards
    trump: Suit | None
    topic = "trump-order"

    @property
    def case(self) -> str:
        return "promoted" if any(card.suit is self.trump for card in self.cards) else "plain"

    @property
    def solution(self) -> Answer:
        return tuple(arranged(self.cards, self.trump))

    @property
    def signature(self) -> str:
        return f"order {Cards(sorted(self.cards))} {self.trump}"

    def ask(self) -> Reason:
        return reason("ask.order" if self.trump else "ask.order_plain", trump=self.trump)

    def hints(self) -> tuple[Reason, Reason, Reason]:
        return (
            reason("hint.orders" if self.trump else "hint.plain_order"),
            reason("hint.highest", card=self.solution[0]),
            reason("hint.order", cards=self.solution),
        )

    def fits(self, answer: Answer) -> bool:
        return sorted(answer) == sorted(self.cards)

    def mark(self, answer: Answer) -> Verdict:
        """Two plain suits do not rank against each other, so several orders may be right."""
        for earlier, later in combinations(map(Card, answer), 2):
            if beats(later, earlier, self.trump):
                return Verdict(False, why_it_beats(later, earlier, self.trump))
        return Verdict(True, reason(f"why.ordered_{self.case}"))


@dataclass(frozen=True)
class Winner(Question):
    cards: Cards
    trump: Suit | None
    leader: Seat
    topic = "trump-order"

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

    def fits(self, answer: Answer) -> bool:
        return len(answer) == 1 and answer[0] in self.cards

    def mark(self, answer: Answer) -> Verdict:
        card, led = Card(answer[0]), self.cards[0].suit
        if card == self.winning:
            key = "story.won_by_trump" if card.suit is self.trump else "story.won_by_suit"
            who = ROUND_FROM[self.leader][self.cards.index(card)]
            return Verdict(True, reason(key, who=who, card=card))
        if card.suit not in (led, self.trump):
            return Verdict(False, reason("why.off_suit", card=card, led=led))
        return Verdict(False, why_it_beats(self.winning, card, self.trump))


@dataclass(frozen=True)
class Allowed(Question):
    """Mark every move that the rules allow."""

    board: Board
    hand: Cards

    @property
    @abstractmethod
    def options(self) -> Answer: ...

    @property
    def solution(self) -> Answer:
        legal = self.board.legal_moves(self.hand)
        return tuple(move for move in self.options if move in legal)

    @property
    def facts(self) -> dict[str, object]:
        return self.board._asdict() | {"who": self.board.to_move}

    def fits(self, answer: Answer) -> bool:
        return bool(answer) and set(answer) <= set(self.options)

    def mark(self, answer: Answer) -> Verdict:
        if forbidden := [move for move in answer if move not in self.solution]:
            return Verdict(False, refusal(self.board, self.hand, MOVES[forbidden[0]]))
        right = set(answer) == set(self.solution)
        return Verdict(right, Reason(f"why.{self.case}", self.facts))


class Playable(Allowed):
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
            "book": book(rules),
        }

    @property
    def signature(self) -> str:
        board = self.board
        return (
            f"playable {board.trick}, {Cards(sorted(self.hand))} {board.trump} {self.facts['book']}"
        )

    def ask(self) -> Reason:
        return Reason("ask.playable" if self.board.trump else "ask.playable_bettel", self.facts)

    def hints(self) -> tuple[Reason, Reason, Reason]:
        rule = self.facts["book"]
        return (
            reason("hint.duty_bettel" if self.board.bid is BETTEL else f"hint.duty_{rule}"),
            Reason("hint.led", self.facts),
            reason("hint.cards", cards=self.solution),
        )


class Calls(Allowed):
    topic = "auction"
    options = (PASS, HOLD, *BIDS)

    @property
    def case(self) -> str:
        if HOLD in self.solution:
            return "hold"
        return "open" if not self.board.bid else "later" if self.board.bid in HOLDABLE else "fixed"

    @property
    def signature(self) -> str:
        return " ".join(["calls", self.board.dealer, *(call for _, call in self.board.calls)])

    def ask(self) -> Reason:
        return Reason("ask.calls", self.facts | {"forehand": LEFT_OF[self.board.dealer]})

    def hints(self) -> tuple[Reason, Reason, Reason]:
        return (
            reason("hint.calls"),
            Reason("hint.high_bid" if self.board.bid else "why.open", self.facts),
            reason("hint.cards", cards=self.solution),
        )


@dataclass(frozen=True)
class Payout(Question):
    """The answer is who pays, what each defender pays or gets, and the declarer's total."""

    declarer: Seat
    bid: Bid
    taken: int
    topic = "payout"
    rows = (
        ("defenders", "declarer"),
        tuple(str(stake) for stake in STAKE.values()),
        tuple(str(stake * times) for times in (1, 3) for stake in STAKE.values()),
    )

    @property
    def case(self) -> str:
        if self.bid is BETTEL:
            return "beggar"
        beyond = self.taken - TRICKS_NEEDED[self.bid]
        return "overtricks" if beyond > 0 else "short" if beyond else "exact"

    @property
    def solution(self) -> Answer:
        stake = STAKE[self.bid]
        return self.rows[0][not is_made(self.bid, self.taken)], str(stake), str(3 * stake)

    @property
    def signature(self) -> str:
        return f"payout {self.declarer} {self.bid} {self.taken}"

    def _reason(self, key: str) -> Reason:
        stake = STAKE[self.bid]
        return Reason(key, vars(self) | {"stake": stake, "total": 3 * stake})

    def _result(self) -> Reason:
        return self._reason("story.made" if is_made(self.bid, self.taken) else "story.failed")

    def ask(self) -> Reason:
        return self._reason("ask.payout")

    def hints(self) -> tuple[Reason, Reason, Reason]:
        return reason("hint.payout"), self._reason("hint.stake"), self._result()

    def fits(self, answer: Answer) -> bool:
        return len(answer) == 3 and all(a in row for a, row in zip(answer, self.rows, strict=True))

    def mark(self, answer: Answer) -> Verdict:
        for part, given, right in zip(
            ("payer", "stake", "total"), answer, self.solution, strict=True
        ):
            if given != right:
                return Verdict(False, self._reason(f"why.{part}"))
        return Verdict(True, self._result())
