"""The learner works out who pays how much after a deal."""

from dataclasses import dataclass
from typing import ClassVar, Self

from brandeln_nb.exercises.display import Display, Options
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.pressed import Pressed
from brandeln_nb.exercises.question import Verdict, reason
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.auction import BETTEL, STAKE, TRICKS_NEEDED, Bid
from brandeln_nb.rules.board import read_move
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.payout import is_made
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import Seat, read_seat


@dataclass(frozen=True)
class Payout(Pressed):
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
    keys = ("declarer", "bid", "taken")
    defaults: ClassVar = {"declarer": "S", "taken": 3, "bid": "3"}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        bid, taken = read_move(fields.need("bid")), fields.need("taken")
        if not isinstance(bid, Bid):
            raise input_error("fault.bid", typed=bid)
        if type(taken) is not int or not 0 <= taken <= HAND_SIZE:
            raise input_error("fault.taken", typed=taken)
        return cls(read_seat(fields.get("declarer", "S")), bid, taken)

    @classmethod
    def keys_at(cls, game: Game) -> dict[str, object]:
        if not (game.payouts and game.bid):
            raise input_error("fault.no_payout")
        return {"declarer": str(game.declarer), "bid": str(game.bid), "taken": game.board.taken}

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

    def _message(self, key: str) -> Reason:
        stake = STAKE[self.bid]
        return Reason(key, vars(self) | {"stake": stake, "total": 3 * stake})

    def _result(self) -> Reason:
        return self._message("story.made" if is_made(self.bid, self.taken) else "story.failed")

    def ask(self) -> Reason:
        return self._message("ask.payout")

    def hints(self) -> tuple[Reason, Reason, Reason]:
        return reason("hint.payout"), self._message("hint.stake"), self._result()

    def fits(self, answer: Answer) -> bool:
        return len(answer) == 3 and all(a in row for a, row in zip(answer, self.rows, strict=True))

    def mark(self, answer: Answer) -> Verdict:
        parts = ("payer", "stake", "total")
        for part, given, right in zip(parts, answer, self.solution, strict=True):
            if given != right:
                return Verdict(False, self._message(f"why.{part}"))
        return Verdict(True, self._result())

    def pick(self, picked: Answer, value: object) -> Answer:
        for n, row in enumerate(self.rows):
            if isinstance(value, str) and value in [f"{n} {option}" for option in row]:
                parts = picked or ("", "", "")
                return (*parts[:n], value[2:], *parts[n + 1 :])
        return picked

    def display(self, translator: Translator) -> Display:
        payers, *sums = self.rows
        labels = [{payer: translator.say(f"quiz.{payer}") for payer in payers}]
        labels += [{tokens: tokens for tokens in row} for row in sums]
        parts = [
            Options(translator.say(f"quiz.row_{n}"), labels[n], written=n > 0) for n in range(3)
        ]
        return Display(parts=parts)

    def answer_text(self, answer: Answer, translator: Translator) -> str:
        payer, each, total = answer
        return translator.say(f"paper.{payer}", each=each, total=total)


KIND = Payout
