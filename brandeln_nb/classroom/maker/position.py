"""The draft's cards and facts, set by pressing. Each key of a kind's `blank` has its control."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from brandeln_nb.classroom.maker.draft import Draft
from brandeln_nb.classroom.maker.state import ACTIONS, MakerState
from brandeln_nb.exercises.fields import ENDING_KEYS, GAME_KEYS, Fields
from brandeln_nb.i18n import Translator, spellings
from brandeln_nb.render.scene import Button, Felt, Row, Sprite
from brandeln_nb.rules.auction import BETTEL, BIDS, HOLD, PASS
from brandeln_nb.rules.board import AUCTION, read_move
from brandeln_nb.rules.cards import PACK, SUITS, Card, Cards, read_cards
from brandeln_nb.rules.deal import HAND_SIZE, read_some_hands
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.ruleset import RULE_SETS, read_rules
from brandeln_nb.rules.seats import ROUND_FROM, Seat, read_seat
from brandeln_nb.widgets.actions import pack_rows

POSITION = (*GAME_KEYS, *ENDING_KEYS)
ROWS = ("cards", "trick", "hand")
AROUND = ROUND_FROM[Seat.SOUTH]
CALLS = (PASS, HOLD, *BIDS)
# For a kind that may show a position: the pupil's hand during the auction.
ONE_HAND = {"hands": dict.fromkeys("SWNE", ()), "dealer": "E", "moves": ""}
# Of each key: its values, and how a file's spelling becomes one of them.
OPTIONS: dict[str, tuple[tuple[Any, ...], Callable[[Any], object]]] = {
    **dict.fromkeys(("dealer", "declarer", "leader", "seat"), (tuple("SWNE"), read_seat)),
    "bid": (tuple(map(str, BIDS)), read_move),
    "trump": ((*map(str, SUITS), "none"), lambda typed: Fields({"trump": typed}).trump() or "none"),
    **dict.fromkeys(("taken", "tricks"), (tuple(range(HAND_SIZE + 1)), int)),
    "open_hands": ((True, False), bool),
    "rules": (tuple(RULE_SETS), lambda typed: str(read_rules(Fields({"rules": typed}).rules()))),
}


def may_lack_cards(draft: Draft) -> bool:
    return "hands" in draft.kind.keys and "hands" not in draft.kind.defaults


def blank(draft: Draft) -> dict[str, Any]:
    shows_cards = may_lack_cards(draft) and draft.keys.keys() & POSITION
    return {**draft.kind.defaults, **(ONE_HAND if shows_cards else {})}


def taken_over(draft: Draft) -> Game | None:
    """A position that has a past, as from a deal. Pressing a card would make that past illegal."""
    if "hands" not in draft.kind.keys:
        return None
    fields = Fields(draft.keys)
    simple = fields.some(*POSITION).keys() <= blank(draft).keys()
    only_calls = all(m in CALLS for typed in fields.moves() for m in spellings.moves(typed))
    return None if simple and only_calls else fields.game()


def controlled(draft: Draft) -> list[str]:
    keys = [*blank(draft), *draft.keys.keys() & {"tricks"}]
    if taken_over(draft):
        return [key for key in dict.fromkeys(("seat", *keys)) if key not in POSITION]
    return [key for key in keys if key != "trump" or _chosen(draft, "bid") != BETTEL]


def _chosen(draft: Draft, key: str) -> object:
    usual = {"seat": "S"} | blank(draft)
    if "declarer" in draft.keys:
        usual["leader"] = draft.keys["declarer"]
    value = draft.keys.get(key, usual.get(key))
    return None if value is None else OPTIONS[key][1](value)


def _options(draft: Draft) -> list[list[Any]]:
    """An ending says "no trumps" by its bid."""
    return [
        [key, value]
        for key in controlled(draft)
        if key in OPTIONS
        for value in OPTIONS[key][0]
        if value != "none" or "bid" not in draft.keys
    ]


def slots(draft: Draft) -> dict[str, Cards]:
    """The rows of cards that the pupil may get to see, by key or by seat."""
    if game := taken_over(draft):
        hands, trick = game.hands, {"trick": game.trick} if game.trick else {}
    elif "hands" in draft.keys:
        hands, trick = read_some_hands(draft.keys["hands"]), {}
    else:
        return {key: read_cards(draft.keys[key]) for key in ROWS if key in draft.keys}
    seats = [Seat(str(_chosen(draft, "seat")))] if may_lack_cards(draft) else AROUND
    return {**{str(seat): hands[seat] for seat in seats}, **trick}


def _slot(state: MakerState, draft: Draft) -> str:
    return state.slot if state.slot in slots(draft) else next(iter(slots(draft)), "")


def _label(key: str, value: object, translator: Translator) -> str:
    if value in translator.section("seat"):
        return translator.word("seat", str(value))
    if isinstance(value, int) and key != "open_hands":
        return str(value)
    if str(value) in translator.section("make_option"):
        return translator.word("make_option", str(value))
    return translator.move(str(value)).capitalize()


def _auction(draft: Draft) -> Game:
    return Fields({"seed": 0} | Fields(draft.keys).some("dealer", "moves")).game()


def _calls(state: MakerState) -> tuple[str, ...]:
    if not state.draft or "moves" not in controlled(state.draft):
        return ()
    game = _auction(state.draft)
    return game.legal_moves if game.phase is AUCTION else ()


def rows(state: MakerState, draft: Draft) -> list[Row]:
    translator, held, slot = state.translator, slots(draft), _slot(state, draft)
    say, found = translator.say, []
    if held and not taken_over(draft):
        choice = [Button(_label("slot", s, translator), "slot", s, on=s == slot) for s in held]
        found = pack_rows(held, slot, translator)
        if len(held) > 1:
            found.insert(0, Row(say("make.slot"), choice))
    options = _options(draft)
    for key in controlled(draft):
        buttons = [
            Button(_label(key, v, translator), "choose", [key, v], on=v == _chosen(draft, key))
            for k, v in options
            if k == key
        ]
        found += [Row(say(f"make_key.{key}"), buttons)] if buttons else []
    if "moves" in controlled(draft):
        game = _auction(draft)
        calls = [Button(_label("call", c, translator), "call", c) for c in _calls(state)]
        title = say("make.next_call", who=game.to_move) if calls else say("make.called")
        found.append(Row(title, calls + [state.button("uncall")] * bool(game.moves)))
    return found


def calls_so_far(draft: Draft, translator: Translator) -> str:
    game = taken_over(draft) or (_auction(draft) if "moves" in draft.keys else None)
    calls = game.board.calls if game else []
    return " · ".join(f"{translator.word('seat', s)}: {translator.move(c)}" for s, c in calls)


def tray(state: MakerState, draft: Draft) -> Felt | None:
    """The slots side by side. A shift here is in hundredths of the felt's width."""
    held, sprites, reading = slots(draft), [], []
    for n, (slot, cards) in enumerate(held.items()):
        width, name = 96 / len(held), _label("slot", slot, state.translator)
        step = min(4.5, (width - 10) / max(len(cards) - 1, 1))
        chosen = len(held) > 1 and slot == _slot(state, draft) and not taken_over(draft)
        for i, card in enumerate(cards or [None]):
            shift = (n + 0.5) * width - 48 + (i - max(len(cards) - 1, 0) / 2) * step
            badge = name if i == len(cards) // 2 else None
            sprites.append(Sprite(card or slot, "tray", i, card, shift, marked=chosen, badge=badge))
        reading.append(f"{name}: {', '.join(map(state.translator.card_name, cards))}.")
    return Felt(sprites, size="single", reading=reading) if held else None


def _pressable(state: MakerState) -> object:
    return state.draft and slots(state.draft) and not taken_over(state.draft)


@ACTIONS.add(when=_pressable, takes=lambda state: list(slots(state.edited)))
def slot(state: MakerState, chosen: str) -> MakerState:
    return replace(state, slot=chosen)


@ACTIONS.add(when=_pressable, takes=lambda state: PACK)
def hold_card(state: MakerState, card: str) -> MakerState:
    """Pressed again, it is taken back. One that lies elsewhere is moved here."""
    draft = state.edited
    before, chosen = slots(draft), _slot(state, draft)
    held = {slot: [c for c in cards if c != card] for slot, cards in before.items()}
    if card not in before[chosen]:
        held[chosen].append(Card(card))
    if may_lack_cards(draft):  # The pupil sees no other hand, so any will do.
        dealt = Game.deal(0, given={chosen: held[chosen][:HAND_SIZE]}).hands
        rest = {str(seat): [c for c in dealt[seat] if c not in held[chosen]] for seat in AROUND}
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


@ACTIONS.add(when=lambda state: state.draft and "moves" in controlled(state.draft))
def uncall(state: MakerState, _: object) -> MakerState:
    moves = _auction(state.edited).moves[:-1]
    return state.editing(state.edited.having(moves=" ".join(moves)))


def cleared(draft: Draft) -> Draft:
    """Without its cards and their facts."""
    keys = [key for key in draft.kind.keys if key in (*POSITION, *ROWS, *OPTIONS)]
    return draft.without(*keys)


@ACTIONS.add(when=lambda s: s.draft and may_lack_cards(s.draft) and slots(s.draft))
def no_cards(state: MakerState, _: object) -> MakerState:
    return state.editing(cleared(state.edited))


@ACTIONS.add(when=lambda s: s.draft and "hands" in s.draft.kind.keys and not _pressable(s))
def own_cards(state: MakerState, _: object) -> MakerState:
    draft = cleared(state.edited)
    return state.editing(draft.having(**ONE_HAND if may_lack_cards(draft) else draft.kind.defaults))
