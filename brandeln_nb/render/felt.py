"""The parts of a scene, as plain data. frontend/scene.ts describes the same shapes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from brandeln_nb.i18n import Translator
from brandeln_nb.rules.auction import BETTEL, BIDS, MORD, STAKE, TRICKS_NEEDED
from brandeln_nb.rules.board import AUCTION, Board
from brandeln_nb.rules.cards import PLAIN_ORDER, TRUMP_ORDER, Card, Cards, arranged
from brandeln_nb.rules.seats import LEFT_OF, ROUND_FROM, SEATS, Seat
from brandeln_nb.rules.tricks import winning_card

Part = dict[str, Any]


def button(label: str, action: str, value: object = None, **more: object) -> Part:
    return {"label": label, "action": action, "value": value, **more}


def hint_buttons(given: int, translator: Translator) -> list[Part]:
    """After the third hint the button stays, or the focus would jump from it to a card."""
    return [button(translator.word("action", f"hint_{min(given, 2)}"), "hint", dim=given >= 3)]


def spread(cards: Sequence[Card | None], at: str, key: str = "") -> list[Part]:
    """Cards side by side at one spot. A back is known only by `key` and its slot."""
    middle = (len(cards) - 1) / 2
    return [
        {"key": card or f"{key}.{slot}", "face": card, "at": at, "shift": slot - middle, "z": slot}
        for slot, card in enumerate(cards)
    ]


@dataclass(frozen=True)
class Felt:
    """Lays out what is known to all, and the hands that it is given. It sees no others."""

    board: Board
    hands: Mapping[Seat, Cards]
    translator: Translator
    bottom: Seat = Seat.SOUTH
    hide: frozenset[str] = frozenset()

    def spot(self, zone: str, seat: Seat) -> str:
        return f"{zone}-{ROUND_FROM[self.bottom].index(seat)}"

    def name(self, seat: Seat) -> str:
        return self.translator.word("seat", seat, literally=True)

    def hand(self, seat: Seat) -> list[Part]:
        at = self.spot("hand", seat)
        if seat not in self.hands:
            return spread([None] * self.board.cards_held(seat), at, seat)
        trump = None if self.hide & {"aids", "trumps"} else self.board.trump
        cards = spread(arranged(self.hands[seat], trump), at)
        for card in cards:
            if card["face"].suit is trump:
                card |= {"trump": True, "promoted": card["face"].rank in TRUMP_ORDER[:2]}
        return cards

    def trick(self, plays: Sequence[tuple[Seat, Card]]) -> list[Part]:
        cards = [card for _, card in plays]
        winning = winning_card(cards, self.board.trump) if cards else None
        marked = {"badge": self.translator.phrase("felt.winning"), "marked": True}
        return [
            {"key": card, "face": card, "at": self.spot("trick", seat), "z": 10 + n}
            | {"from": self.spot("hand", seat)}
            | (marked if card is winning and "aids" not in self.hide else {})
            for n, (seat, card) in enumerate(plays)
        ]

    def last_trick(self) -> list[Part]:
        trick = self.board.tricks[-1]
        return [
            card | {"badge": self.translator.word("seat", seat), "marked": seat is trick.winner}
            for card, seat in zip(spread(trick.cards, "row"), ROUND_FROM[trick.leader], strict=True)
        ]

    def piles(self, tricks: int) -> list[Part]:
        """The latest trick stays face up, so that it can be seen to travel."""
        cards = []
        for n, trick in enumerate(self.board.tricks[:tricks]):
            latest = n == tricks - 1
            for card in trick.cards if latest else trick.cards[-1:]:
                at = self.spot("pile", trick.winner)
                cards.append({"key": card, "face": card if latest else None, "at": at, "z": 30 + n})
        return cards

    def plates(self, tricks: int, to_move: Seat | None) -> list[Part]:
        board = self.board
        roles = {"dealer": board.dealer, "forehand": LEFT_OF[board.dealer]}
        if board.phase is not AUCTION and board.declarer:
            roles = (roles if board.calls else {}) | {"declarer": board.declarer}
        said = dict(board.calls) if board.phase is AUCTION else {}
        return [
            {
                "at": self.spot("plate", seat),
                "name": self.translator.say("felt.seat_you", who=self.name(seat))
                if seat == self.translator.you
                else self.name(seat),
                "roles": {
                    role: self.translator.phrase(f"felt.{role}")
                    for role, holder in roles.items()
                    if holder is seat and "stakes" not in self.hide
                },
                "says": self.translator.move(said[seat]) if seat in said else "",
                "tricks": self._won(seat, tricks),
                "turn": seat is to_move,
            }
            for seat in SEATS
        ]

    def ladder(self) -> list[Part]:
        needs = {BETTEL: "felt.needs_none", MORD: "felt.needs_all"}
        bidder = self.board.declarer
        return [
            {
                "bid": bid,
                "name": self.translator.move(bid),
                "needs": self.translator.phrase(needs.get(bid, "felt.needs"), n=TRICKS_NEEDED[bid]),
                "stake": STAKE[bid],
                "label": self.translator.say("felt.rung", bid=bid, stake=STAKE[bid]),
                "bidder": self.name(bidder) if bidder and bid is self.board.bid else "",
            }
            for bid in BIDS
        ]

    def calls(self) -> Part | None:
        calls = [[self.name(seat), self.translator.move(call)] for seat, call in self.board.calls]
        return {"title": self.translator.say("felt.calls"), "calls": calls} if calls else None

    def order(self) -> Part | None:
        trump = self.board.trump
        if "trumps" in self.hide or not (trump or self.board.bid is BETTEL):
            return None
        ranks = "" if "aids" in self.hide else TRUMP_ORDER if trump else PLAIN_ORDER
        return {
            "title": self.translator.say("felt.trumps" if trump else "felt.no_trumps", trump=trump),
            "suit": trump and trump.letter,
            "ranks": [self.translator.word("index", rank) for rank in ranks],
            "caption": self.translator.phrase("felt.order") if ranks else "",
        }

    def contract(self, tricks: int) -> Part | None:
        board = self.board
        if "stakes" in self.hide or board.phase is AUCTION or not (board.bid and board.declarer):
            return None
        taken = self._won(board.declarer, tricks)
        needed = TRICKS_NEEDED[board.bid]
        meter = "meter_bettel" if not needed else "meter_over" if taken > needed else "meter"
        return {
            "title": self.translator.say("felt.contract", declarer=board.declarer, bid=board.bid),
            "stake": self.translator.phrase("felt.stake", stake=STAKE[board.bid]),
            "text": self.translator.say(f"felt.{meter}", taken=taken, needed=needed),
            "taken": taken,
            "needed": needed,
        }

    def reading(self, plays: Sequence[tuple[Seat, Card]]) -> list[str]:
        """The cards in words, for a screen reader."""
        translator, trump = self.translator, None if "aids" in self.hide else self.board.trump
        lines = [
            translator.say(
                "felt.hand", who=s, cards=", ".join(map(translator.card_name, arranged(h, trump)))
            )
            for s, h in self.hands.items()
            if h
        ]
        played = [
            translator.phrase("felt.played", who=s, card=translator.card_name(c)) for s, c in plays
        ]
        return [*lines, translator.say("felt.trick", cards="; ".join(played))] if plays else lines

    def tricks_read(self, tricks: int) -> list[str]:
        won = {seat: self._won(seat, tricks) for seat in SEATS}
        return [self.translator.say("felt.tricks", who=seat, n=n) for seat, n in won.items() if n]

    def _won(self, seat: Seat, tricks: int) -> int:
        """Of the first `tricks`. The declarer's count includes those from before an ending."""
        winners = [trick.winner for trick in self.board.tricks]
        if seat is self.board.declarer:
            return self.board.taken - winners[tricks:].count(seat)
        return winners[:tricks].count(seat)
