"""Practise: the drills, the puzzles, a deal for each role, and My mistakes."""

from dataclasses import replace

from brandeln_nb.coach.practice import ROLES
from brandeln_nb.exercises.bank.drill import BankDrill
from brandeln_nb.exercises.bank.entries import TOPICS
from brandeln_nb.exercises.drills import DRILLS, start_drill
from brandeln_nb.exercises.path import tasks_done
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.render.scene import Form, Heading, Row, Scene, Words
from brandeln_nb.screens.actions import Actions, choice
from brandeln_nb.screens.exercise.mistakes import next_mistake
from brandeln_nb.screens.exercise.state import from_drill, pager
from brandeln_nb.screens.screen import Screen
from brandeln_nb.screens.table.actions.deal import ask_before_replacing
from brandeln_nb.screens.table.actions.pages import close, deal_for_role
from brandeln_nb.screens.table.modes import ChoosingPractice
from brandeln_nb.screens.table.state import TableState

PAGE: Actions[TableState] = Actions()
PAGE.add(when=lambda state: not state.children)(close)
PAGE.add(
    "role",
    takes=lambda state: list(ROLES),
    confirm=ask_before_replacing,
    needs_current_revision=True,
)(deal_for_role)


def scene(state: TableState) -> Scene:
    """What is being practised is a child of this page, which then shrinks to the way back."""
    if state.children:
        return Scene(Words(actions=[PAGE.button("to_practice", state)]), "practise")
    say, word = state.translator.say, state.translator.word
    solved = tasks_done(state.record, shipped("puzzles"))
    rows = [
        choice(say("practise.drills"), "drill", ((say(f"topic.{t}"), t) for t in DRILLS)),
        choice(say("practise.judgement"), "drill", ((say(f"topic.{t}"), t) for t in TOPICS)),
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


def _practising(state: TableState, *children: Screen) -> TableState:
    return replace(state.back_to_own(), mode=ChoosingPractice(), children=children)


@PAGE.add()
def to_practice(state: TableState, _: object) -> TableState:
    return _practising(state)


@PAGE.add(takes=lambda state: [*DRILLS, *TOPICS])
def drill(state: TableState, topic: str) -> TableState:
    begun = start_drill(topic, state.seed)
    return _practising(state, from_drill(begun, state.record, state.translator))


def practise_idea(state: TableState, idea: str) -> TableState:
    """Opens a drill on one of the coach's ideas. Questions on related ideas follow its own."""
    begun = BankDrill.on_idea(idea, state.seed)
    return _practising(state, from_drill(begun, state.record, state.translator))


@PAGE.add(main=True)
def puzzles(state: TableState, _: object) -> TableState:
    return _practising(state, pager(shipped("puzzles"), state.record, state.translator))


@PAGE.add("mistakes", when=lambda state: state.progress)
def first_mistake(state: TableState, _: object) -> TableState:
    return _practising(state, next_mistake(state.record, (), state.translator))
