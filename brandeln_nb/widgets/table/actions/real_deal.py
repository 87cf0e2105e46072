"""Entering a deal that was played with real cards: first the hands, then every move."""

from dataclasses import replace

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.render.scene import Button, Field, Form, Heading, Row, Scene, Styled, Words
from brandeln_nb.rules.cards import PACK, Card, Cards, arranged, read_cards
from brandeln_nb.rules.deal import HAND_SIZE, read_some_hands
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import ROUND_FROM, SEATS, Seat
from brandeln_nb.study import editing
from brandeln_nb.study.tree import Study
from brandeln_nb.widgets.actions import pack_rows
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.actions.games import studying
from brandeln_nb.widgets.table.state import TableState


def _hands(state: TableState) -> dict[Seat, Cards]:
    """The fourth fills itself."""
    hands = {seat: state.typed_hands.get(seat, Cards()) for seat in SEATS}
    short = [seat for seat in SEATS if len(hands[seat]) < HAND_SIZE]
    if len(short) == 1:
        others = {card for seat in SEATS if seat not in short for card in hands[seat]}
        hands[short[0]] = Cards(card for card in PACK if card not in others)
    return hands


def _is_dealt(state: TableState) -> bool:
    return all(len(hand) == HAND_SIZE for hand in _hands(state).values())


def _is_entered(state: TableState) -> bool:
    return bool(state.suspended and state.people == SEATS)


def _page(state: TableState) -> Scene:
    translator, hands, who = state.translator, _hands(state), state.typed_seat
    say, word = translator.say, translator.word

    def seats(action: str, chosen: Seat) -> list[Button]:
        return [Button(word("seat", seat), action, seat, on=seat is chosen) for seat in SEATS]

    rows = [
        Row(say("real.dealer"), seats("dealt_by", state.typed_dealer)),
        Row(say("real.whose"), seats("hand_of", who)),
        *pack_rows(state.typed_hands, who, translator),
    ]
    held = (
        f"{word('seat', seat)}: {' '.join(map(translator.card, arranged(hand))) or '–'}"
        for seat, hand in hands.items()
    )
    start = [ACTIONS.button("begin_real", state)] if _is_dealt(state) else []
    return Scene(
        Words(
            say("real.ready" if start else "real.press", who=who, n=HAND_SIZE - len(hands[who])),
            note=[Styled("\n".join(held))],
            actions=[*start, ACTIONS.button("close", state)],
        ),
        question=Heading(word("action", "real_deal")),
        form=Form(
            rows, [Field(say("real.type", who=who), ACTIONS.button("type_hand", state), key=who)]
        ),
    )


@ACTIONS.add(place="more")
def real_deal(state: TableState, _: object) -> TableState:
    return replace(state, page=_page)


@ACTIONS.add(takes=lambda state: SEATS)
def dealt_by(state: TableState, seat: str) -> TableState:
    return replace(state, typed_dealer=Seat(seat))


@ACTIONS.add(takes=lambda state: SEATS)
def hand_of(state: TableState, seat: str) -> TableState:
    return replace(state, typed_seat=Seat(seat))


@ACTIONS.add(takes=lambda state: PACK)
def hold_card(state: TableState, card: str) -> TableState:
    """Pressed again, it is taken back."""
    hand = state.typed_hands.get(state.typed_seat, Cards())
    return _holding(
        state, Cards(c for c in hand if c != card) if card in hand else Cards((*hand, Card(card)))
    )


@ACTIONS.add(takes=str)
def type_hand(state: TableState, typed: str) -> TableState:
    return _holding(state, read_cards(typed))


def _holding(state: TableState, hand: Cards) -> TableState:
    who = state.typed_seat
    if len(hand) > HAND_SIZE:
        raise input_error("fault.hand_size", who=who, n=len(hand))
    state = replace(state, typed_hands=read_some_hands({**state.typed_hands, who: hand}))
    waiting = [seat for seat in ROUND_FROM[who] if len(_hands(state)[seat]) < HAND_SIZE]
    return replace(state, typed_seat=waiting[0] if waiting else who)


@ACTIONS.add(when=_is_dealt, main=True)
def begin_real(state: TableState, _: object) -> TableState:
    game = Game.from_hands(_hands(state), state.typed_dealer, state.line.rules)
    state = studying(replace(state.back(), typed_hands={}), Study(game), SEATS)
    return replace(state, open_hands=True, edited=True)


@ACTIONS.add(when=_is_entered, takes=str)
def type_moves(state: TableState, typed: str) -> TableState:
    game = state.step.game.play(typed)
    state = replace(state.following(game), counted=state.counted if game.to_move else game)
    return state.seek(state.last)


@ACTIONS.add(
    when=lambda s: _is_entered(s) and s.step.game.moves and s.step.game == s.line, place="side"
)
def undo(state: TableState, _: object) -> TableState:
    counted = None if state.counted == state.line else state.counted
    state = replace(state, study=editing.taken_back(state.study, state.line), counted=counted)
    state = state.following(state.line.at(-1))
    return state.seek(state.last)
