"""Builds the drawing of a table. A card that lies face down is sent without its face."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from brandeln_nb.render.felt import Layout, spread
from brandeln_nb.render.scene import Button, Centre, Felt, LedgerPanel, Sprite
from brandeln_nb.rules.auction import BETTEL, HOLD, PASS
from brandeln_nb.rules.board import AUCTION, PLAY, TRUMPS, Move
from brandeln_nb.rules.cards import SUITS, Card
from brandeln_nb.rules.deal import packets
from brandeln_nb.rules.game import dealing_order
from brandeln_nb.rules.match import draw_for_seats
from brandeln_nb.rules.refusal import refusal
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.rules.view import View
from brandeln_nb.screens.table import coach, results
from brandeln_nb.screens.table.score_sheet import which_line_counts
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.solver.exact import solve
from brandeln_nb.study import editing

SHORT_HAND = 4  # On a phone, this many cards fit beside the trick.


@dataclass(frozen=True)
class TableFelt:
    state: TableState
    mover: View | None  # Whose moves can be pressed.
    suggested: Move | None = None  # The call or suit whose button is the main one.
    plays_cards: bool = True  # Otherwise a press is only an answer, and the card stays in the hand.
    marked: tuple[Card, ...] = ()  # These take the place of the coach's marks and the study's.

    def felt(self, buttons: Sequence[Button], with_ledger: bool = True) -> Felt:
        state, step, layout = self.state, self.state.deal.step, self.layout
        seated = step.kind not in ("welcome", "draw")
        has_ledger = with_ledger and seated and "stakes" not in layout.hide and not state.own_deal
        held = state.deal.start.board.tricks_left
        return Felt(
            self._with_marks(self._dealt_cards() if step.dealing else self._cards()),
            layout.plates(step.to_move) if seated else [],
            self._centre(buttons),
            order=layout.order(),
            contract=layout.contract(),
            calls=layout.calls(),
            ledger=self._ledger() if has_ledger else None,
            short=held if held <= SHORT_HAND else None,
            reading=[] if step.dealing else self._screen_reader_lines(),
        )

    @cached_property
    def layout(self) -> Layout:
        state, people = self.state, self.state.deal.people
        bottom = Seat.SOUTH if Seat.SOUTH in people or not people else people[0]
        if not (state.visibility.open_hands or state.presenting):
            bottom = state.visibility.holder or state.deal.person_to_move or bottom
        hide = state.deal.hide | {"aids"} if state.tools.predicting else state.deal.hide
        board, full_trick = state.deal.game.board, state.deal.step.kind == "full"
        return Layout(board, state.shown, state.addressing, bottom, hide, full_trick)

    @cached_property
    def values(self) -> dict[Card, str]:
        """What each card that may be played is worth, if that was asked for."""
        state, game = self.state, self.state.deal.game
        wanted = state.tools.card_values and state.coach_allowed and len(state.shown) == 4
        if not (wanted and state.deal.step.to_move and game.phase is PLAY):
            return {}
        return {c: "✗✓"[n] if game.bid is BETTEL else str(n) for c, n in solve(game).items()}

    @cached_property
    def _shows_last_trick(self) -> bool:
        """It stays to be looked at if no payout follows, and while the device is passed on."""
        state = self.state
        ends = not state.deal.game.to_move and "stakes" in state.deal.hide
        return state.deal.step.kind == "won" and (ends or state.covered)

    def _screen_reader_lines(self) -> list[str]:
        layout = self.layout
        values = ", ".join(f"{layout.translator.card_name(c)}: {n}" for c, n in self.values.items())
        lines = layout.reading()
        faces = {card for hand in layout.hands.values() for card in hand} | self.state.deal.seen
        if marks := [layout.translator.card_name(card) for card in self._marks if card in faces]:
            lines.append(layout.translator.say("still.marks", cards=", ".join(marks)))
        return [*lines, f"{values}."] if values else lines

    def _move(self, move: Move, label: str, suit: str | None = None) -> Button:
        view = self.mover
        assert view
        if move in view.legal_moves:
            return Button(label, "move", move, main=move == self.suggested, suit=suit)
        translator = replace(self.state.translator, you=view.seat)
        why = refusal(view.board, view.hand, move).sentence(translator)
        return Button(label, "move", move, refusal=why, dim="aids" not in self.layout.hide)

    def _cards(self) -> list[Sprite]:
        layout, tricks = self.layout, self.layout.tricks_gathered
        if self._shows_last_trick:
            cards = layout.last_trick() + layout.piles(tricks - 1)
        else:
            cards = layout.trick() + layout.piles(tricks) + self._tokens()
        for seat in SEATS:
            at_play = seat is self.state.deal.step.to_move and seat in layout.hands
            at_play &= layout.board.phase is PLAY
            cards += map(self._playable, layout.hand(seat)) if at_play else layout.hand(seat)
        if self.state.deals_quickly and self.state.deal.step.kind == "start":
            return [replace(card, origin="pack") for card in cards]
        return cards

    def _with_marks(self, cards: list[Sprite]) -> list[Sprite]:
        state = self.state

        def pointed(card: Sprite) -> Sprite:
            if not card.face or card.at.startswith("pile"):
                return card
            on = card.key in self._marks
            button = Button(state.translator.card_name(card.face), "mark", card.face, on=on)
            return replace(card, pointed=on, button=button if state.tools.pointing else card.button)

        return list(map(pointed, cards)) if self._marks or state.tools.pointing else cards

    @cached_property
    def _marks(self) -> tuple[Card, ...]:
        state = self.state
        if self.marked or state.tools.predicting:
            return self.marked
        told = coach.said(state)
        return told.cards if told else editing.marks(state.deal.study, state.deal.game)

    def _playable(self, sprite: Sprite) -> Sprite:
        card = Card(sprite.key)
        value, name = self.values.get(card), self.state.translator.card_name(card)
        button = self._move(card, f"{name}: {value}" if value else name) if self.mover else None
        played = self.mover and self.plays_cards
        target = self.layout.spot("trick", self.mover.seat) if self.mover and played else None
        return replace(sprite, value=value, button=button, target=target)

    def _dealt_cards(self) -> list[Sprite]:
        step, layout = self.state.deal.step, self.layout
        if step.kind in ("draw", "seats"):
            return self._drawn_cards()
        dealt = packets(step.game.dealer)[: step.number]
        left = 28 - sum(size for _, size in dealt)
        cards = spread([None] * -(-left // 4), "pack", "pack")
        for seat in SEATS:
            held = dealing_order(step.game)[seat][: sum(n for to, n in dealt if to is seat)]
            faces = [card if seat in layout.hands else None for card in held]
            hand = spread(faces, layout.spot("hand", seat), seat)
            cards += [replace(card, origin="pack") for card in hand]
        return cards

    def _drawn_cards(self) -> list[Sprite]:
        step, translator = self.state.deal.step, self.layout.translator
        draw = draw_for_seats(self.state.deal.match)
        assert draw
        latest = {p: card for cards in draw.rounds[: step.number] for p, card in cards.items()}
        cards = []
        for n, card in enumerate(spread(list(latest.values()), "row")):
            seat, card = draw.seats[n], replace(card, key=f"drawn {card.key}", origin="pack")
            name = translator.say("felt.you" if seat == translator.you else "felt.player", n=n + 1)
            seated = replace(card, at=self.layout.spot("hand", seat), shift=0)
            cards.append(seated if step.kind == "seats" else replace(card, badge=name))
        return cards

    def _tokens(self) -> list[Sprite]:
        """One stack of tokens passes between the declarer and each defender."""
        board, spot = self.layout.board, self.layout.spot
        if self.state.deal.step.kind != "pay" or not (board.payouts and board.declarer):
            return []
        return [
            Sprite(
                f"tokens {seat}",
                spot("hand", board.declarer if board.made else seat),
                z=40,
                shift=(n - 1) * 2 if board.made else 0,
                origin=spot("hand", seat if board.made else board.declarer),
                tokens=abs(board.payouts[seat]),
            )
            for n, seat in enumerate(seat for seat in SEATS if seat is not board.declarer)
        ]

    def _ledger(self) -> LedgerPanel:
        deal, say = self.state.deal, self.state.translator.say
        before = replace(deal.match, game=deal.start).ledger
        counted = deal.counted if deal.step.kind == "pay" else None
        paid = (counted and counted.payouts) or dict.fromkeys(SEATS, 0)
        rows = [(self.layout.name(seat), before[seat] + paid[seat], paid[seat]) for seat in SEATS]
        caption = None
        if counted and editing.line_count(deal.study) > 1:
            caption = which_line_counts(self.state, counted)
        in_match = self.state.setup.has_menu or deal.match.number > 1
        key = "felt.ledger_of" if in_match else "felt.ledger"
        return LedgerPanel(say(key, n=deal.match.number, last=deal.last_number), rows, caption)

    def _centre(self, buttons: Sequence[Button]) -> Centre:
        state, view, board = self.state, self.mover, self.layout.board
        translator = state.translator
        if state.covered:
            return Centre(buttons, translator.say("felt.cover", who=board.to_move), cover=True)
        if state.deal.step.kind == "pay":
            return results.of_deal(state.deal.game, state.addressing, buttons)
        if view and view.phase is TRUMPS:
            return Centre([self._move(s, translator.move(s).capitalize(), s.letter) for s in SUITS])
        if board.phase is not AUCTION or state.deal.step.dealing:
            return Centre(buttons, low=state.deal.step.dealing or self._shows_last_trick)
        if not view:
            return Centre(buttons, ladder=self.layout.ladder())
        calls = [self._move(PASS, translator.move(PASS).capitalize())]
        if HOLD in view.legal_moves:
            calls.append(self._move(HOLD, translator.say("felt.hold", bid=board.bid)))
        return Centre([*buttons, *calls], ladder=self.layout.ladder(self._move))
