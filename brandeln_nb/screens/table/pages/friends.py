"""The page on which friends at one screen choose the seats that people play."""

from dataclasses import replace

from brandeln_nb.render.scene import Centre, Felt, Scene, Words
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.screens.actions import Actions, choice
from brandeln_nb.screens.table.actions import match
from brandeln_nb.screens.table.actions.pages import close
from brandeln_nb.screens.table.modes import ChoosingSeats, Playing
from brandeln_nb.screens.table.state import TableState

PAGE: Actions[TableState] = Actions()
PAGE.add()(close)


def _people(state: TableState) -> tuple[Seat, ...]:
    assert isinstance(state.mode, ChoosingSeats)
    return state.mode.people


@PAGE.add(takes=lambda state: SEATS)
def seat(state: TableState, pressed: str) -> TableState:
    people = tuple(each for each in SEATS if (each in _people(state)) != (each == pressed))
    return replace(state, mode=ChoosingSeats(people))


@PAGE.add(when=_people, main=True)
def play(state: TableState, _: object) -> TableState:
    return match.play(replace(state.with_people(_people(state)), mode=Playing()), None)


def scene(state: TableState) -> Scene:
    say, word, people = state.translator.say, state.translator.word, _people(state)
    seats = choice(say("match.who"), "seat", ((word("seat", s), s) for s in SEATS), None, *people)
    buttons = PAGE.offered(state, "play", "close")
    centre = Centre(buttons, word("action", "friends"), rows=[seats], menu=True)
    story = say("match.friends" if people else "match.nobody")
    return Scene(Words(story), "deal", felt=Felt(centre=centre))
