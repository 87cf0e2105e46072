"""What the felt shows before a match and after it."""

from dataclasses import replace

from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.render.scene import Centre, Felt, Words
from brandeln_nb.screens.table import results
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.felt import TableFelt
from brandeln_nb.screens.table.state import BETTEL_LESSON, TableState


def before_match(table: TableFelt, resumable: bool) -> tuple[Words, Felt]:
    """The first button is the main one: Play, or going on with a match that was left."""
    state, translator = table.state, table.state.translator
    first, *others = ACTIONS.offered(state, "resume", "play", "today", "friends", "practise")
    others = [replace(button, main=False) for button in others]
    stepping = replace(ACTIONS.button("draw", state), label=translator.word("action", "stepping"))
    buttons = [first, *others, replace(stepping, main=False)]
    text = translator.say("more.saved_deal" if resumable else "match.goal")
    centre = Centre(buttons, translator.say("match.title"), text=text, menu=True)
    key = "match.without_bettel" if state.without_bettel else "match.welcome"
    story = translator.say(key, title=shipped(BETTEL_LESSON).title(translator))
    # The switch stays once it is pressed, so that the press can be undone.
    switch = ["bettel"] if state.without_bettel or state.record.setting("bettel") else []
    words = Words(story, actions=ACTIONS.offered(state, *switch, "forget_deal"))
    return words, replace(table.felt([]), centre=centre)


def after_match(state: TableState) -> tuple[Words, Felt]:
    buttons = ACTIONS.offered(state, "new_match", "more_deals")
    centre = results.of_match(state.deal, state.addressing, buttons)
    reading = [
        state.translator.say("match.standing", **vars(each)) for each in centre.standings or ()
    ]
    words = Words(f"{centre.title}.", state.translator.say("match.what_next"))
    return words, Felt(centre=centre, reading=reading)
