"""The page for entering the hands of a deal that was played with real cards."""

from dataclasses import replace

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.render.scene import Field, Form, Heading, Scene, Styled, Words
from brandeln_nb.rules.cards import PACK, Cards, arranged, read_cards
from brandeln_nb.rules.deal import HAND_SIZE, read_some_hands
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import ROUND_FROM, SEATS, Seat
from brandeln_nb.screens.actions import Actions, choice
from brandeln_nb.screens.hand_editor import HandEditor
from brandeln_nb.screens.table import saving
from brandeln_nb.screens.table.actions.pages import close
from brandeln_nb.screens.table.modes import EnteringDeal
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study.tree import Study

PAGE: Actions[TableState] = Actions()
PAGE.add()(close)


def _entry(state: TableState) -> EnteringDeal:
    assert isinstance(state.mode, EnteringDeal)
    return state.mode


def _filled(editor: HandEditor) -> dict[str, Cards]:
    """Once three hands are complete, the fourth holds the rest."""
    hands = dict(editor.hands)
    short = [seat for seat, hand in hands.items() if len(hand) < HAND_SIZE]
    if len(short) == 1:
        others = {card for seat, hand in hands.items() if seat not in short for card in hand}
        hands[short[0]] = Cards(card for card in PACK if card not in others)
    return hands


def _is_complete(state: TableState) -> bool:
    return all(len(hand) == HAND_SIZE for hand in _filled(_entry(state).editor).values())


def scene(state: TableState) -> Scene:
    translator, entry = state.translator, _entry(state)
    say, word = translator.say, translator.word
    hands, who = _filled(entry.editor), entry.editor.chosen
    seats = [(word("seat", seat), seat) for seat in SEATS]
    rows = [
        choice(say("real.dealer"), "dealt_by", seats, entry.dealer),
        *entry.editor.rows(translator, say("real.whose")),
    ]
    held = (
        f"{word('seat', seat)}: {' '.join(map(translator.card, arranged(hand))) or '–'}"
        for seat, hand in hands.items()
    )
    told = "real.ready" if _is_complete(state) else "real.press"
    typed = Field(say("real.type", who=who), PAGE.button("type_hand", state), key=who, stays=True)
    return Scene(
        Words(
            say(told, who=who, n=HAND_SIZE - len(hands[who])),
            note=[Styled("\n".join(held))],
            actions=PAGE.offered(state, "begin_real", "close"),
        ),
        question=Heading(word("action", "real_deal")),
        form=Form(rows, [typed]),
    )


@PAGE.add(takes=lambda state: SEATS)
def dealt_by(state: TableState, seat: str) -> TableState:
    return replace(state, mode=replace(_entry(state), dealer=Seat(seat)))


@PAGE.add(takes=lambda state: SEATS)
def hand_of(state: TableState, seat: str) -> TableState:
    return _editing(state, replace(_entry(state).editor, chosen=Seat(seat)))


@PAGE.add(takes=lambda state: PACK)
def hold_card(state: TableState, card: str) -> TableState:
    return _holding(state, _entry(state).editor.toggled(card))


@PAGE.add(takes=str)
def type_hand(state: TableState, typed: str) -> TableState:
    return _holding(state, read_cards(typed))


def _holding(state: TableState, hand: Cards) -> TableState:
    """When the hand is complete, the next seat's is chosen."""
    editor = _entry(state).editor
    who = Seat(editor.chosen)
    if len(hand) > HAND_SIZE:
        raise input_error("fault.hand_size", who=who, n=len(hand))
    read_some_hands({**editor.hands, who: hand})  # It refuses a card that another seat holds.
    editor = editor.holding(hand)
    short = (seat for seat in ROUND_FROM[who] if len(_filled(editor)[seat]) < HAND_SIZE)
    return _editing(state, replace(editor, chosen=next(short, who)))


def _editing(state: TableState, editor: HandEditor) -> TableState:
    return replace(state, mode=replace(_entry(state), editor=editor))


@PAGE.add(when=_is_complete, main=True)
def begin_real(state: TableState, _: object) -> TableState:
    entry = _entry(state)
    game = Game.from_hands(_filled(entry.editor), entry.dealer, state.deal.line.rules)
    return saving.marked_as_annotated(state.studying(Study(game), SEATS))
