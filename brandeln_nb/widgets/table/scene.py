"""Everything that the browser needs to draw a sitting. It holds no rule and no hidden card."""

from dataclasses import dataclass, replace
from functools import cached_property

from brandeln_nb.i18n import Translator
from brandeln_nb.render.felt import Felt, Part, button, spread
from brandeln_nb.rules.auction import HOLD, PASS
from brandeln_nb.rules.board import AUCTION, PLAY, TRUMPS, Move
from brandeln_nb.rules.cards import SUITS, Card
from brandeln_nb.rules.deal import packets
from brandeln_nb.rules.game import dealing_order
from brandeln_nb.rules.match import opening_draw
from brandeln_nb.rules.refusal import refusal
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.rules.view import View
from brandeln_nb.widgets.table import controls, narration
from brandeln_nb.widgets.table.state import TableState

# Milliseconds for which a step stays before the next, so that a learner can follow.
PACE = {"draw": 2200, "seats": 2600, "packet": 420, "start": 1600, "full": 1500, "won": 1300}
USUAL_PACE = 1100
PACE_PER_LETTER = 45
SHORT_HAND = 4  # On a phone, so many cards fit beside the trick.


@dataclass(frozen=True)
class Scene:
    state: TableState
    translator: Translator
    recorded: bool = False  # In a saved replay, nobody can move.

    def data(self) -> Part:
        state, step, felt = self.state, self.state.step, self.felt
        staked, seated = "stakes" not in state.hide, step.kind not in ("welcome", "draw")
        held = state.steps[0].game.board.tricks_left
        return {
            "phase": "deal" if step.dealing else step.game.phase,
            "timeline": {
                "step": state.index,
                "last": state.last,
                "more": state.can_advance,
                "autoplay": state.flow == "auto",
                "hidden": "toolbar" in state.hide,
            },
            "short": held if held <= SHORT_HAND else None,
            "tick": self._pace() if state.wants_tick or self.recorded else None,
            "cards": self._dealt_cards() if step.dealing else self._cards(),
            "plates": felt.plates(self._tricks_gathered, step.to_move) if seated else [],
            "centre": self._centre(),
            "order": None if step.game.phase is AUCTION else felt.order(),
            "contract": felt.contract(self._tricks_gathered),
            "calls": felt.calls() if staked else None,
            "ledger": self._ledger() if staked and seated else None,
            "actions": [self._action(a) for a in controls.side_actions(state) if not self.recorded],
            "switches": [self._action("open_hands", not state.open_hands, on=state.open_hands)],
            "story": self._story(),
            "prompt": narration.prompt(self.mover, state.hide, felt.translator)
            if self.mover
            else "",
            "note": self.translator.choose(state.note),
            "reading": [] if step.dealing else self._reading(),
        }

    @cached_property
    def felt(self) -> Felt:
        state, people = self.state, self.state.people
        bottom = Seat.SOUTH if Seat.SOUTH in people or not people else people[0]
        if not (state.open_hands or state.presenting):
            bottom = state.holder or state.person_to_move or bottom
        translator = replace(self.translator, you=people[0] if len(people) == 1 else None)
        return Felt(state.step.game.board, state.shown, translator, bottom, state.hide)

    @cached_property
    def mover(self) -> View | None:
        """The view of the person who may press a move now."""
        seat = self.state.person_to_move
        may_press = seat in self.state.shown and not self.recorded
        return self.state.step.game.view(seat) if seat and may_press else None

    @cached_property
    def _tricks_gathered(self) -> int:
        return len(self.felt.board.tricks) - (self.state.step.kind == "full")

    @cached_property
    def _on_table(self) -> list[tuple[Seat, Card]]:
        return self.felt.board.plays[4 * self._tricks_gathered :]

    @cached_property
    def _ends_on_a_trick(self) -> bool:
        """With no payout to show, the last trick stays for the learner to look at."""
        return (
            self.state.step.kind == "won"
            and not self.state.step.game.to_move
            and "stakes" in self.state.hide
        )

    def _pace(self) -> int:
        pace = PACE.get(self.state.step.kind, USUAL_PACE)
        note_stays = self.state.step.dealing or self.state.step.kind == "full"
        to_read = "" if note_stays else self.translator.choose(self.state.note)
        return pace + PACE_PER_LETTER * (len(to_read) + 80 * bool(self.state.trouble))

    def _reading(self) -> list[str]:
        return self.felt.reading(self._on_table) + self.felt.tricks_read(self._tricks_gathered)

    def _story(self) -> str:
        state, translator = self.state, self.felt.translator
        draw = opening_draw(state.match) if state.step.dealing else None
        story = narration.story(state.step, draw, state.hide, translator)
        return f"{state.trouble.sentence(translator)} {story}" if state.trouble else story

    def _action(self, action: str, value: object = None, **more: object) -> Part:
        return button(self.translator.word("action", action), action, value, **more)

    def _move(self, move: Move, label: str) -> Part:
        view = self.mover
        assert view
        if move in view.legal_moves:
            return button(label, "move", move)
        why = refusal(view.board, view.hand, move).sentence(replace(self.translator, you=view.seat))
        return button(label, "move", move, refusal=why, dim="aids" not in self.state.hide)

    def _cards(self) -> list[Part]:
        felt, view = self.felt, self.mover
        if self._ends_on_a_trick:
            return felt.last_trick() + felt.piles(self._tricks_gathered - 1)
        cards = felt.trick(self._on_table) + felt.piles(self._tricks_gathered) + self._tokens()
        for seat in SEATS:
            for card in felt.hand(seat):
                if view and view.seat is seat and view.phase is PLAY:
                    card["button"] = self._move(
                        card["face"], self.translator.card_name(card["face"])
                    )
                cards.append(card)
        return cards

    def _dealt_cards(self) -> list[Part]:
        step, felt = self.state.step, self.felt
        if step.kind in ("draw", "seats"):
            return self._drawn_cards()
        dealt = packets(step.game.dealer)[: step.number]
        left = 28 - sum(size for _, size in dealt)
        cards = spread([None] * -(-left // 4), "pack", "pack")
        for seat in SEATS:
            held = dealing_order(step.game)[seat][: sum(n for to, n in dealt if to is seat)]
            faces = [card if seat in felt.hands else None for card in held]
            cards += [c | {"from": "pack"} for c in spread(faces, felt.spot("hand", seat), seat)]
        return cards

    def _drawn_cards(self) -> list[Part]:
        step, draw = self.state.step, opening_draw(self.state.match)
        assert draw
        latest = {p: card for cards in draw.rounds[: step.number] for p, card in cards.items()}
        cards = spread(list(latest.values()), "row")
        for player, card in enumerate(cards):
            seat = draw.seats[player]
            name = "felt.you" if seat == self.felt.translator.you else "felt.player"
            card |= {"key": f"drawn {card['key']}", "from": "pack"}
            if step.kind == "seats":
                card |= {"at": self.felt.spot("hand", seat), "shift": 0}
            else:
                card["badge"] = self.translator.say(name, n=player + 1)
        return cards

    def _tokens(self) -> list[Part]:
        """One stack of tokens passes between the declarer and each defender."""
        board, spot = self.felt.board, self.felt.spot
        if self.state.step.kind != "pay" or not (board.payouts and board.declarer):
            return []
        stacks = []
        for n, seat in enumerate(seat for seat in SEATS if seat is not board.declarer):
            payer, payee = (seat, board.declarer) if board.made else (board.declarer, seat)
            stacks.append(
                {"key": f"tokens {seat}", "tokens": abs(board.payouts[seat]), "z": 40}
                | {"from": spot("hand", payer), "at": spot("hand", payee)}
                | {"shift": (n - 1) * 2 if board.made else 0}
            )
        return stacks

    def _ledger(self) -> Part:
        match, step = self.state.match, self.state.step
        before = replace(match, game=self.state.steps[0].game).ledger
        paid = (step.kind == "pay" and step.game.payouts) or dict.fromkeys(SEATS, 0)
        rows = [[self.felt.name(seat), before[seat] + paid[seat], paid[seat]] for seat in SEATS]
        return {"title": self.translator.say("felt.ledger", n=match.number), "rows": rows}

    def _centre(self) -> Part:
        state, view, translator, board = self.state, self.mover, self.translator, self.felt.board
        actions = [] if self.recorded else controls.main_actions(state)
        buttons = [self._action(action, main=action != "skip") for action in actions]
        if state.covered:
            title = translator.say("felt.cover", who=board.to_move)
            return {"title": title, "cover": True, "buttons": buttons}
        if state.step.kind == "pay":
            result = "thrown_in" if not board.bid else "made" if board.made else "failed"
            return {"title": translator.say(f"felt.{result}", bid=board.bid), "buttons": buttons}
        if view and view.phase is TRUMPS:
            suits = [
                self._move(s, translator.move(s).capitalize()) | {"suit": s.letter} for s in SUITS
            ]
            return {"buttons": suits}
        if board.phase is not AUCTION or state.step.dealing:
            return {"buttons": buttons, "low": state.step.dealing or self._ends_on_a_trick}
        ladder = self.felt.ladder()
        if view:
            ladder = [rung | {"button": self._move(rung["bid"], rung["label"])} for rung in ladder]
            buttons.append(self._move(PASS, translator.move(PASS).capitalize()))
            if HOLD in view.legal_moves:
                buttons.append(self._move(HOLD, translator.say("felt.hold", bid=board.bid)))
        return {"ladder": ladder, "buttons": buttons}
