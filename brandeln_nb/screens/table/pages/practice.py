"""The page that deals a hand for the role that the learner wants to practise."""

from brandeln_nb.coach.practice import ROLES
from brandeln_nb.render.scene import Form, Heading, Row, Scene, Words
from brandeln_nb.screens.actions import Actions, choice
from brandeln_nb.screens.table.actions.deal import ask_before_replacing
from brandeln_nb.screens.table.actions.pages import close, deal_for_role
from brandeln_nb.screens.table.pages.mistakes import first_mistake
from brandeln_nb.screens.table.state import TableState

PAGE: Actions[TableState] = Actions()
PAGE.add()(close)
PAGE.add("mistakes", when=lambda state: state.progress)(first_mistake)
PAGE.add(
    "role",
    takes=lambda state: list(ROLES),
    confirm=ask_before_replacing,
    needs_current_revision=True,
)(deal_for_role)


def scene(state: TableState) -> Scene:
    say, word = state.translator.say, state.translator.word
    rows = [choice(say("practice.deal_me"), "role", ((word("role", r), r) for r in ROLES))]
    if state.progress:
        rows.append(Row(say("practice.mistakes"), [PAGE.button("mistakes", state)]))
    return Scene(
        Words(actions=[PAGE.button("close", state)]),
        question=Heading(word("action", "practise")),
        form=Form(rows),
    )
