"""Two ways to a table: order a deal, or type the hands."""

from random import randrange
from typing import Any

import ipywidgets
from ipywidgets import Widget

from brandeln_nb.classroom.panels import controls
from brandeln_nb.coach.orders import WISHES, order
from brandeln_nb.course.controls import Result, button, sentences
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.auction import BETTEL, BIDS
from brandeln_nb.rules.cards import SUITS, Suit
from brandeln_nb.rules.deal import HAND_SIZE, read_hands
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.widgets.table.widget import Table

EXAMPLE = ("TS 9H", "JS 7H", "KH 7S", "AH 9C")


def order_panel(translator: Translator) -> Widget:
    wish = controls.menu(
        translator.say("deals.wish"), ((translator.say(f"wish.{w}"), w) for w in WISHES)
    )
    result = Result(translator)

    def found() -> list[Widget]:
        seed, game = order(wish.value, randrange(1000, 90_000))
        told = [
            translator.say("deals.seed", seed=seed),
            translator.say("deals.code", code=game.code),
        ]
        return [sentences(told), _table(game, Seat.SOUTH, translator)]

    search = button(translator.say("deals.search"), lambda: result.show(found), main=True)
    return controls.panel(controls.line(wish, search), result)


def position_panel(translator: Translator) -> Widget:
    seats = [(translator.word("seat", seat), seat) for seat in SEATS]
    hands = {
        seat: ipywidgets.Text(cards, description=name)
        for (name, seat), cards in zip(seats, EXAMPLE, strict=True)
    }
    bids = [(translator.say("deals.auction"), ""), *((translator.move(bid), bid) for bid in BIDS)]
    bid = controls.menu(translator.say("deals.bid"), bids, value=BETTEL)
    options: dict[str, tuple[list[Any], object]] = {
        "dealer": (seats, Seat.NORTH),
        "declarer": (seats, Seat.SOUTH),
        "trump": ([(translator.move(suit), suit) for suit in SUITS], Suit.HEARTS),
        "leader": (seats, Seat.SOUTH),
        "taken": ([(str(n), n) for n in range(HAND_SIZE)], 0),
    }
    menus = {
        key: controls.menu(translator.say(f"deals.{key}"), choices, value=usual)
        for key, (choices, usual) in options.items()
    }
    result = Result(translator)

    def needed() -> list[str]:
        if not bid.value:
            return ["dealer"]
        return ["declarer", "leader", "taken", *(["trump"] if bid.value is not BETTEL else [])]

    def offer_only_what_is_needed(_change: object = None) -> None:
        for key, each in menus.items():
            each.layout.display = None if key in needed() else "none"

    def laid() -> list[Widget]:
        typed = read_hands({seat: field.value for seat, field in hands.items()})
        facts = {key: menus[key].value for key in needed()}
        if bid.value:
            game = Game.ending(typed, bid=bid.value, **facts)
        elif all(len(hand) == HAND_SIZE for hand in typed.values()):
            game = Game.from_hands(typed, **facts)
        else:
            raise input_error("deals.seven")
        return [
            sentences([translator.say("deals.copy")]),
            _table(game, "NESW", translator),
        ]

    bid.observe(offer_only_what_is_needed, "value")
    offer_only_what_is_needed()
    return controls.panel(
        sentences([translator.say("deals.spelling")], "note"),
        controls.line(*hands.values()),
        controls.line(bid, *menus.values()),
        button(translator.say("deals.lay"), lambda: result.show(laid), main=True),
        result,
    )


def _table(game: Game, seats: str, translator: Translator) -> Table:
    return Table(game, seats, open_hands=True, language=translator.language, pack=translator.pack)
