"""Lays cards, seats and panels out on the felt."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from brandeln_nb.i18n import Translator
from brandeln_nb.render.scene import (
    Button,
    CallsPanel,
    ContractPanel,
    Plate,
    Rung,
    Sprite,
    TrumpPanel,
)
from brandeln_nb.rules.auction import BETTEL, BIDS, MORD, STAKE, TRICKS_NEEDED, Bid
from brandeln_nb.rules.board import AUCTION, Board
from brandeln_nb.rules.cards import PLAIN_ORDER, TRUMP_ORDER, Card, Cards, Suit, arranged
from brandeln_nb.rules.seats import LEFT_OF, ROUND_FROM, SEATS, Seat
from brandeln_nb.rules.tricks import winning_card


def spread(
    cards: Sequence[Card | None], at: str, key: str = "", badges: Iterable[str] = ()
) -> list[Sprite]:
    """Lays cards side by side at one spot. A face-down card is named by `key` and its place."""
    middle, badge = (len(cards) - 1) / 2, dict(enumerate(badges))
    return [
        Sprite(card or f"{key}.{slot}", at, slot, card, slot - middle, badge=badge.get(slot))
        for slot, card in enumerate(cards)
    ]


def trick_in_words(plays: Sequence[tuple[Seat, Card]], translator: Translator) -> list[str]:
    said = [translator.phrase("felt.played", who=s, card=translator.card_name(c)) for s, c in plays]
    return [translator.say("felt.trick", cards="; ".join(said))] if plays else []


def trump_panel(trump: Suit | None, translator: Translator, ranks: str = "") -> TrumpPanel:
    return TrumpPanel(
        translator.say("felt.trumps" if trump else "felt.no_trumps", trump=trump),
        trump.letter if trump else None,
        [translator.word("index", rank) for rank in ranks],
        translator.phrase("felt.order") if ranks else "",
    )


@dataclass(frozen=True)
class Layout:
    """Lays out the public facts of a deal, the faces of `hands`, and backs for other seats."""

    board: Board
    hands: Mapping[Seat, Cards]
    translator: Translator
    bottom: Seat = Seat.SOUTH
    hide: frozenset[str] = frozenset()
    full_trick: bool = False  # The board's last trick is still on the table, and not yet gathered.

    @property
    def tricks_gathered(self) -> int:
        return len(self.board.tricks) - self.full_trick

    @cached_property
    def on_table(self) -> list[tuple[Seat, Card]]:
        return self.board.plays[4 * self.tricks_gathered :]

    @property
    def _shown_trump(self) -> Suit | None:
        """The suit that stands first in a hand, unless a lesson hides that."""
        return None if self.hide & {"aids", "trumps"} else self.board.trump

    def spot(self, zone: str, seat: Seat) -> str:
        return f"{zone}-{ROUND_FROM[self.bottom].index(seat)}"

    def name(self, seat: Seat) -> str:
        return self.translator.word("seat", seat, literally=True)

    def hand(self, seat: Seat) -> list[Sprite]:
        at = self.spot("hand", seat)
        if seat not in self.hands:
            return spread([None] * self.board.cards_held(seat), at, seat)
        trump = self._shown_trump
        cards = arranged(self.hands[seat], trump)
        return [
            replace(sprite, trump=True, promoted=card.rank in TRUMP_ORDER[:2])
            if card.suit is trump
            else sprite
            for card, sprite in zip(cards, spread(cards, at), strict=True)
        ]

    def trick(self) -> list[Sprite]:
        plays = self.on_table
        aided = plays and "aids" not in self.hide
        winning = winning_card([card for _, card in plays], self.board.trump) if aided else None
        return [
            Sprite(
                card,
                self.spot("trick", seat),
                10 + n,
                card,
                origin=self.spot("hand", seat),
                marked=card is winning,
                badge=self.translator.phrase("felt.winning") if card is winning else None,
            )
            for n, (seat, card) in enumerate(plays)
        ]

    def last_trick(self) -> list[Sprite]:
        trick = self.board.tricks[-1]
        return [
            replace(card, badge=self.translator.word("seat", seat), marked=seat is trick.winner)
            for card, seat in zip(spread(trick.cards, "row"), ROUND_FROM[trick.leader], strict=True)
        ]

    def piles(self, tricks: int) -> list[Sprite]:
        """Lays out the tricks won. The latest is face up, so that it is seen moving to a pile."""
        return [
            Sprite(card, self.spot("pile", trick.winner), 30 + n, card if n == tricks - 1 else None)
            for n, trick in enumerate(self.board.tricks[:tricks])
            for card in (trick.cards if n == tricks - 1 else trick.cards[-1:])
        ]

    def plates(self, to_move: Seat | None) -> list[Plate]:
        board = self.board
        roles = {"dealer": board.dealer, "forehand": LEFT_OF[board.dealer]}
        if board.phase is not AUCTION and board.declarer:
            roles = (roles if board.calls else {}) | {"declarer": board.declarer}
        said = dict(board.calls) if board.phase is AUCTION else {}
        return [
            Plate(
                self.spot("plate", seat),
                self.translator.say("felt.seat_you", who=self.name(seat))
                if seat == self.translator.you
                else self.name(seat),
                roles={
                    role: self.translator.phrase(f"felt.{role}")
                    for role, holder in roles.items()
                    if holder is seat and "stakes" not in self.hide
                },
                says=self.translator.move(said[seat]) if seat in said else "",
                tricks=self._tricks_won(seat),
                turn=seat is to_move,
            )
            for seat in SEATS
        ]

    def ladder(self, button: Callable[[Bid, str], Button] | None = None) -> list[Rung]:
        """Lays out the row of bids. `button` makes each bid's button from the bid and a label."""
        needs = {BETTEL: "felt.needs_none", MORD: "felt.needs_all"}
        bidder, translator = self.board.declarer, self.translator
        return [
            Rung(
                bid,
                translator.move(bid),
                translator.phrase(needs.get(bid, "felt.needs"), n=TRICKS_NEEDED[bid]),
                STAKE[bid],
                self.name(bidder) if bidder and bid is self.board.bid else "",
                button(bid, translator.say("felt.rung", bid=bid, stake=STAKE[bid]))
                if button
                else None,
            )
            for bid in BIDS
        ]

    def calls(self) -> CallsPanel | None:
        if "stakes" in self.hide or not self.board.calls:
            return None
        calls = [(self.name(seat), self.translator.move(call)) for seat, call in self.board.calls]
        return CallsPanel(self.translator.say("felt.calls"), calls)

    def order(self) -> TrumpPanel | None:
        trump = self.board.trump
        bettel = self.board.bid is BETTEL and self.board.phase is not AUCTION
        if "trumps" in self.hide or not (trump or bettel):
            return None
        ranks = "" if "aids" in self.hide else TRUMP_ORDER if trump else PLAIN_ORDER
        return trump_panel(trump, self.translator, ranks)

    def contract(self) -> ContractPanel | None:
        board = self.board
        if "stakes" in self.hide or board.phase is AUCTION or not (board.bid and board.declarer):
            return None
        taken = self._tricks_won(board.declarer)
        needed = TRICKS_NEEDED[board.bid]
        meter = "meter_bettel" if not needed else "meter_over" if taken > needed else "meter"
        return ContractPanel(
            self.translator.say("felt.contract", declarer=board.declarer, bid=board.bid),
            self.translator.phrase("felt.stake", stake=STAKE[board.bid]),
            self.translator.say(f"felt.{meter}", taken=taken, needed=needed),
            taken,
            needed,
        )

    def reading(self) -> list[str]:
        """Describes the hands, the trick and the tricks won for a screen reader."""
        translator, trump = self.translator, self._shown_trump
        lines = [
            translator.say(
                "felt.hand", who=s, cards=", ".join(map(translator.card_name, arranged(h, trump)))
            )
            for s, h in self.hands.items()
            if h
        ]
        lines += trick_in_words(self.on_table, translator)
        won = {seat: self._tricks_won(seat) for seat in SEATS}
        return lines + [
            translator.say("felt.tricks", who=seat, n=n) for seat, n in won.items() if n
        ]

    def _tricks_won(self, seat: Seat) -> int:
        """Counts a seat's gathered tricks, and the declarer's from before an ending too."""
        winners = [trick.winner for trick in self.board.tricks]
        if seat is self.board.declarer:
            return self.board.taken - winners[self.tricks_gathered :].count(seat)
        return winners[: self.tricks_gathered].count(seat)
