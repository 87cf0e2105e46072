"""Searches for a deal of a given kind, and puts it on a table."""

from dataclasses import dataclass, replace
from random import Random

from brandeln_nb.classroom.panels.joining import deal_link
from brandeln_nb.classroom.panels.panel import Panel
from brandeln_nb.coach.lines import played_perfectly
from brandeln_nb.coach.orders import WISHES, Find, OrderedDealPlayer, order
from brandeln_nb.render.scene import Form, Scene, Words
from brandeln_nb.screens.actions import Actions, choice
from brandeln_nb.screens.table.screen import table_screen
from brandeln_nb.screens.table.setup import read_setup
from brandeln_nb.study.tree import Study

ACTIONS: Actions["OrderPanel"] = Actions()


@dataclass(frozen=True, kw_only=True)
class OrderPanel(Panel):
    wish: str = "bettel"
    busy: bool = False  # The search runs at the next tick, so that the panel can say so first.
    found: Find | None = None

    actions = ACTIONS

    def scene(self) -> Scene:
        say, story, link = self.translator.say, "", None
        if self.busy:
            story = say("panel.busy")
        elif self.found:
            seed, game = self.found
            story = f"{say('deals.seed', seed=seed)}\n{say('deals.code', code=game.code)}"
            link = deal_link(self, game)
        wishes = [(say(f"wish.{name}"), name) for name in WISHES]
        form = Form([choice(say("deals.wish"), "wish", wishes, self.wish)], output=link)
        words = Words(story, actions=[self.labelled("deals.search", "search", main=True)])
        return Scene(words, "make-order", form=form, tick=0 if self.busy else None)


@ACTIONS.add(takes=lambda state: list(WISHES))
def wish(state: OrderPanel, name: str) -> OrderPanel:
    return replace(state, wish=name, busy=False)


@ACTIONS.add()
def search(state: OrderPanel, _: object) -> OrderPanel:
    return replace(state, busy=True)


@ACTIONS.add(when=lambda state: state.busy)
def tick(state: OrderPanel, _: object) -> OrderPanel:
    """The table opens at the ordered position, and its forward key follows the solver's line."""
    found = order(state.wish, Random(state.seed).randrange(1000, 90_000))
    game, line = found.game, played_perfectly(found.game)
    setup = read_setup(game, players=OrderedDealPlayer(game), open_hands=True)
    table = table_screen(replace(setup, study=Study(line)), state.translator)
    if game.moves:
        table = table.showing(table.deal.at_turn(line, len(game.moves)))
    return replace(state, busy=False, found=found, children=(table,))
