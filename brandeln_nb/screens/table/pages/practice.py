"""Practise: the drills, the puzzles, a deal for each role, and My mistakes."""

from dataclasses import replace

from brandeln_nb.coach.practice import ROLES
from brandeln_nb.exercises.drills import DRILLS, Drill
from brandeln_nb.exercises.path import marks
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.render.scene import Form, Heading, Row, Scene, Words
from brandeln_nb.screens.actions import Actions, choice
from brandeln_nb.screens.exercise.state import exercise_screen, pager
from brandeln_nb.screens.table.actions.deal import ask_before_replacing
from brandeln_nb.screens.table.actions.pages import close, deal_for_role
from brandeln_nb.screens.table.pages.mistakes import first_mistake, to_practice
from brandeln_nb.screens.table.state import TableState

PAGE: Actions[TableState] = Actions()
PAGE.add()(close)
PAGE.add()(to_practice)
PAGE.add("mistakes", when=lambda state: state.progress)(first_mistake)
PAGE.add(
    "role",
    takes=lambda state: list(ROLES),
    confirm=ask_before_replacing,
    needs_current_revision=True,
)(deal_for_role)


def scene(state: TableState) -> Scene:
    """A drill or the puzzles are a child of this page, which then shrinks to the way back."""
    if state.children:
        return Scene(Words(actions=[PAGE.button("to_practice", state)]), "practise")
    say, word = state.translator.say, state.translator.word
    solved = marks(state.record, shipped("puzzles"))
    topics = ((say(f"topic.{topic}"), topic) for topic in DRILLS)
    rows = [
        choice(say("practise.drills"), "drill", topics),
        Row(
            say("practise.puzzles", n=sum(solved), total=len(solved)),
            PAGE.offered(state, "puzzles"),
        ),
        choice(say("practice.deal_me"), "role", ((word("role", r), r) for r in ROLES)),
    ]
    if state.progress:
        rows.append(Row(say("practise.mistakes"), PAGE.offered(state, "mistakes")))
    heading = Heading(say("practise.what"))
    return Scene(Words(actions=PAGE.offered(state, "close")), "practise", heading, form=Form(rows))


@PAGE.add(takes=lambda state: list(DRILLS))
def drill(state: TableState, topic: str) -> TableState:
    begun, first = Drill.start(topic, state.seed).next_question(state.record.misses)
    return replace(state, children=(exercise_screen(first, begun, state.translator),))


@PAGE.add(main=True)
def puzzles(state: TableState, _: object) -> TableState:
    return replace(state, children=(pager(shipped("puzzles"), state.record, state.translator),))
