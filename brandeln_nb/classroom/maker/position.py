"""The draft's cards and facts, set by pressing. Each of a kind's default keys has a control."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from brandeln_nb.classroom.maker.draft import Draft
from brandeln_nb.classroom.maker.state import ACTIONS, MakerState
from brandeln_nb.exercises.fields import ENDING_KEYS, GAME_KEYS, Fields
from brandeln_nb.i18n import Translator, spellings
from brandeln_nb.render.scene import Felt, Row, Sprite
from brandeln_nb.rules.auction import BETTEL, BIDS, HOLD, PASS
from brandeln_nb.rules.board import AUCTION, read_move
from brandeln_nb.rules.cards import PACK, SUITS, Cards, read_cards
from brandeln_nb.rules.deal import HAND_SIZE, read_some_hands
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.ruleset import RULE_SETS, read_rules
from brandeln_nb.rules.seats import ROUND_FROM, Seat, read_seat
from brandeln_nb.screens.actions import choice
from brandeln_nb.screens.hand_editor import HandEditor, hand_name

POSITION = (*GAME_KEYS, *ENDING_KEYS)
ROWS = ("cards", "trick", "hand")
SEATS_FROM_SOUTH = ROUND_FROM[Seat.SOUTH]
CALLS = (PASS, HOLD, *BIDS)
# For a kind that may show a position: the pupil's hand during the auction.
ONE_HAND = {"hands": dict.fromkeys("SWNE", ()), "dealer": "E", "moves": ""}
# For each key: its values, and the function that reads one of them from a file's spelling.
OPTIONS: dict[str, tuple[tuple[Any, ...], Callable[[Any], object]]] = {
    **dict.fromkeys(("dealer", "declarer", "leader", "seat"), (tuple("SWNE"), read_seat)),
    "bid": (tuple(map(str, BIDS)), read_move),
    "trump": ((*map(str, SUITS), "none"), lambda typed: Fields({"trump": typed}).trump() or "none"),
    **dict.fromkeys(("taken", "tricks"), (tuple(range(HAND_SIZE + 1)), int)),
    "open_hands": ((True, False), bool),
    "rules": (tuple(RULE_SETS), lambda typed: str(read_rules(Fields({"rules": typed}).rules()))),
}


def cards_optional(draft: Draft) -> bool:
    return "hands" in draft.kind.keys and "hands" not in draft.kind.defaults


def defaults(draft: Draft) -> dict[str, Any]:
    shows_cards = cards_optional(draft) and draft.keys.keys() & POSITION
    return {**draft.kind.defaults, **(ONE_HAND if shows_cards else {})}


def imported_game(draft: Draft) -> Game | None:
    """Returns the game if it was taken from a deal. Such a game's cards cannot be edited."""
    if "hands" not in draft.kind.keys:
        return None
    fields = Fields(draft.keys)
    simple = fields.some(*POSITION).keys() <= defaults(draft).keys()
    only_calls = all(m in CALLS for typed in fields.moves() for m in spellings.moves(typed))
    return None if simple and only_calls else fields.game()


def keys_with_controls(draft: Draft) -> list[str]:
    keys = [*defaults(draft), *draft.keys.keys() & {"tricks"}]
    if imported_game(draft):
        return [key for key in dict.fromkeys(("seat", *keys)) if key not in POSITION]
    return [key for key in keys if key != "trump" or _chosen(draft, "bid") != BETTEL]


def _chosen(draft: Draft, key: str) -> object:
    usual = {"seat": "S"} | defaults(draft)
    if "declarer" in draft.keys:
        usual["leader"] = draft.keys["declarer"]
    value = draft.keys.get(key, usual.get(key))
    return None if value is None else OPTIONS[key][1](value)


def _options(draft: Draft) -> list[list[Any]]:
    """Lists each key and value on offer. Where there is a bid, only Bettel means no trumps."""
    return [
        [key, value]
        for key in keys_with_controls(draft)
        if key in OPTIONS
        for value in OPTIONS[key][0]
        if value != "none" or "bid" not in draft.keys
    ]


def card_rows(draft: Draft) -> dict[str, Cards]:
    """The rows of cards that the pupil may get to see, by key or by seat."""
    if game := imported_game(draft):
        hands, trick = game.hands, {"trick": game.trick} if game.trick else {}
    elif "hands" in draft.keys:
        hands, trick = read_some_hands(draft.keys["hands"]), {}
    else:
        return {key: read_cards(draft.keys[key]) for key in ROWS if key in draft.keys}
    seats = [Seat(str(_chosen(draft, "seat")))] if cards_optional(draft) else SEATS_FROM_SOUTH
    return {**{str(seat): hands[seat] for seat in seats}, **trick}


def _editor(state: MakerState) -> HandEditor:
    hands = card_rows(state.edited)
    return HandEditor(hands, state.hand if state.hand in hands else next(iter(hands), ""))


def _label(key: str, value: object, translator: Translator) -> str:
    if isinstance(value, int) and key != "open_hands":
        return str(value)
    if str(value) in translator.section("seat") | translator.section("make_option"):
        return hand_name(str(value), translator)
    return translator.move(str(value)).capitalize()


def _auction(draft: Draft) -> Game:
    return Fields({"seed": 0} | Fields(draft.keys).some("dealer", "moves")).game()


def _calls(state: MakerState) -> tuple[str, ...]:
    if not state.draft or "moves" not in keys_with_controls(state.draft):
        return ()
    game = _auction(state.draft)
    return game.legal_moves if game.phase is AUCTION else ()


def rows(state: MakerState, draft: Draft) -> list[Row]:
    translator, say, options = state.translator, state.translator.say, _options(draft)
    found = _editor(state).rows(translator, say("make.slot")) if _pressable(state) else []
    for key in keys_with_controls(draft):
        if labels := [(_label(k, v, translator), [k, v]) for k, v in options if k == key]:
            found.append(
                choice(say(f"make_key.{key}"), "choose", labels, [key, _chosen(draft, key)])
            )
    if "moves" in keys_with_controls(draft):
        game, calls = _auction(draft), [(_label("call", c, translator), c) for c in _calls(state)]
        title = say("make.next_call", who=game.to_move) if calls else say("make.called")
        undo = [state.button("uncall")] if game.moves else []
        found.append(Row(title, [*choice(title, "call", calls).buttons, *undo]))
    return found


def calls_so_far(draft: Draft, translator: Translator) -> str:
    game = imported_game(draft) or (_auction(draft) if "moves" in draft.keys else None)
    calls = game.board.calls if game else []
    return " · ".join(f"{translator.word('seat', s)}: {translator.move(c)}" for s, c in calls)


def card_preview(state: MakerState, draft: Draft) -> Felt | None:
    """Shows the rows of cards side by side. A shift here is in hundredths of the felt's width."""
    held, sprites, reading = card_rows(draft), [], []
    for n, (slot, cards) in enumerate(held.items()):
        width, name = 96 / len(held), hand_name(slot, state.translator)
        step = min(4.5, (width - 10) / max(len(cards) - 1, 1))
        chosen = len(held) > 1 and slot == _editor(state).chosen and not imported_game(draft)
        for i, card in enumerate(cards or [None]):
            shift = (n + 0.5) * width - 48 + (i - max(len(cards) - 1, 0) / 2) * step
            badge = name if i == len(cards) // 2 else None
            sprites.append(Sprite(card or slot, "tray", i, card, shift, marked=chosen, badge=badge))
        reading.append(f"{name}: {', '.join(map(state.translator.card_name, cards))}.")
    return Felt(sprites, size="single", reading=reading) if held else None


def _pressable(state: MakerState) -> object:
    return state.draft and card_rows(state.draft) and not imported_game(state.draft)


@ACTIONS.add(when=_pressable, takes=lambda state: list(card_rows(state.edited)))
def hand_of(state: MakerState, chosen: str) -> MakerState:
    return replace(state, hand=chosen)


@ACTIONS.add(when=_pressable, takes=lambda state: PACK)
def hold_card(state: MakerState, card: str) -> MakerState:
    draft, editor = state.edited, _editor(state)
    held: dict[str, Any] = dict(editor.holding(editor.toggled(card)).hands)
    chosen = editor.chosen
    if cards_optional(draft):  # The pupil sees no other hand, so any will do.
        dealt = Game.deal(0, given={chosen: held[chosen][:HAND_SIZE]}).hands
        rest = {
            str(seat): [c for c in dealt[seat] if c not in held[chosen]]
            for seat in SEATS_FROM_SOUTH
        }
        held = rest | held
    written = {slot: " ".join(cards) or () for slot, cards in held.items()}
    return state.editing(draft.having(**{"hands": written} if "hands" in draft.keys else written))


@ACTIONS.add(when=lambda state: state.draft, takes=lambda state: _options(state.edited))
def choose(state: MakerState, pair: list[Any]) -> MakerState:
    key, value = pair
    draft = state.edited.having(**{key: value})
    if key == "bid" and "trump" in draft.kind.keys:
        trump = draft.keys.get("trump", draft.kind.defaults["trump"])
        draft = draft.without("trump", "tricks") if value == BETTEL else draft.having(trump=trump)
    return state.editing(draft)


@ACTIONS.add(takes=_calls)
def call(state: MakerState, made: str) -> MakerState:
    moves = (*_auction(state.edited).moves, made)
    return state.editing(state.edited.having(moves=" ".join(moves)))


@ACTIONS.add(when=lambda state: state.draft and "moves" in keys_with_controls(state.draft))
def uncall(state: MakerState, _: object) -> MakerState:
    moves = _auction(state.edited).moves[:-1]
    return state.editing(state.edited.having(moves=" ".join(moves)))


def cleared(draft: Draft) -> Draft:
    """Returns the draft without its cards and the facts about them."""
    keys = [key for key in draft.kind.keys if key in (*POSITION, *ROWS, *OPTIONS)]
    return draft.without(*keys)


@ACTIONS.add(when=lambda s: s.draft and cards_optional(s.draft) and card_rows(s.draft))
def no_cards(state: MakerState, _: object) -> MakerState:
    return state.editing(cleared(state.edited))


@ACTIONS.add(when=lambda s: s.draft and "hands" in s.draft.kind.keys and not _pressable(s))
def own_cards(state: MakerState, _: object) -> MakerState:
    draft = cleared(state.edited)
    return state.editing(draft.having(**ONE_HAND if cards_optional(draft) else draft.kind.defaults))
