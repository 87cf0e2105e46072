"""My games, and studies that are pasted or uploaded. The deal at the table waits meanwhile."""

import time
from dataclasses import replace
from functools import lru_cache

from brandeln_nb.exercises.files import decode
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.changes import MOST_GAMES, GameEdited
from brandeln_nb.progress.saved import SavedGame
from brandeln_nb.render.scene import Button, Field, Form, Heading, Row, Scene, Upload, Words
from brandeln_nb.rules.cards import arranged
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import Seat
from brandeln_nb.screens.actions import Actions, Confirm, Files, choice
from brandeln_nb.screens.screen import Outcome
from brandeln_nb.screens.table import judging, results, saving
from brandeln_nb.screens.table.actions.pages import close
from brandeln_nb.screens.table.modes import BrowsingGames, SavedAs
from brandeln_nb.screens.table.pages import getting_better
from brandeln_nb.screens.table.pages.practice import first_mistake, practise_idea
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study.source import MOST_BYTES
from brandeln_nb.study.tree import Study

PAGE_SIZE = 20  # So a press sends and parses little, however many games there are.
GRADES = {"win": "good", "loss": "mistake", None: None}
_decoded = lru_cache(PAGE_SIZE)(Game.from_code)  # Each piece of the search draws the page again.
PAGE: Actions[TableState] = Actions()
PAGE.add()(close)
PAGE.add("mistakes")(first_mistake)
PAGE.add(takes=lambda state: list(state.translator.section("coach_idea")))(practise_idea)


def _pages(state: TableState) -> range:
    return range(max(1, -(-len(state.record.saved_games) // PAGE_SIZE)))


@PAGE.add(takes=_pages)
def games_page(state: TableState, page: int) -> TableState:
    return replace(state, mode=BrowsingGames(int(page)))


@PAGE.add(when=lambda state: judging.awaiting_costs(state.record), needs_current_revision=True)
def tick(state: TableState, _: object) -> Outcome[TableState]:
    return judging.further(state, judging.awaiting_costs(state.record)[0])


def scene(state: TableState) -> Scene:
    say = state.translator.say
    assert isinstance(state.mode, BrowsingGames)
    games, pages = list(state.record.saved_games.items()), _pages(state)
    page = min(state.mode.page, pages[-1])  # The last page's only game may have been deleted.
    rows = [_row(state, *each) for each in games[page * PAGE_SIZE :][:PAGE_SIZE]]
    turns = (
        (state.translator.word("games", w), page + n) for w, n in (("newer", -1), ("older", 1))
    )
    title = say("games.page", n=page + 1, last=len(pages))
    pager = choice(title, "games_page", (turn for turn in turns if turn[1] in pages))
    story = say("games.limit" if rows else "games.none", n=MOST_GAMES)
    return Scene(
        Words(story, actions=PAGE.offered(state, *["mistakes"] * bool(rows), "close")),
        "games",
        question=Heading(state.translator.word("action", "games")),
        form=Form(
            rows=[pager] if pager.buttons else [],
            fields=[Field(say("games.paste"), PAGE.button("paste", state), "lines")],
            listing=rows,
            # In UTF-32, a study that is just small enough has four times as many bytes.
            upload=Upload(say("games.upload"), "upload", 4 * MOST_BYTES + 4),
        ),
        blocks=[getting_better.block(state)],
        tick=0 if PAGE["tick"].when(state) else None,
    )


def _row(state: TableState, game_id: str, game: SavedGame) -> Row:
    translator = replace(state.translator, you=game.people if len(game.people) == 1 else None)
    word, outcome = state.translator.word, None
    try:
        with saving.reporting_damage():
            day = time.strftime(word("games", "day"), time.localtime(game.date))
            counted = _decoded(game.counted)
            outcome = results.outcome(counted, translator)
            parts = [day, game.title, results.in_a_line(counted, translator)]
            parts += [word("games", "annotated")] if game.annotated else []
            title = " · ".join(filter(None, [*parts, _hand(counted, translator)]))
    except ValueError:
        title = translator.say("more.damaged_deal")
    reopen, delete = (Button(word("action", a), a, game_id) for a in ("reopen", "delete_game"))
    return Row(title, [replace(reopen, grade=GRADES[outcome]), delete])


def _hand(game: Game, translator: Translator) -> str:
    """The only person's hand, or else the declarer's once it is no secret."""
    seat = translator.you or (game.payouts and (game.declarer or Seat.SOUTH))
    cards = arranged(game.at(0).hands[Seat(seat)], game.trump) if seat else ()
    return "".join(map(translator.card, cards))


def _opened(state: TableState, study: Study, people: tuple[Seat, ...]) -> TableState:
    """A deal that several people have not finished keeps its hands covered."""
    state = state.studying(study, people)
    return state if state.deal.counted else state.covered_again()


@PAGE.add(takes=lambda state: list(state.record.saved_games))
def reopen(state: TableState, game_id: str) -> TableState:
    own, game = state.back_to_own(), state.record.saved_games[game_id]
    if game_id == own.saved_as.game_id:
        return own.with_tools(sheet=True)
    with saving.reporting_damage():
        counted, people = Game.from_code(game.counted), tuple(map(Seat, game.people))
        study = game.study.parse(Study(counted))
    state = _opened(state, study, people)
    deal = replace(state.deal, played_out=counted if counted.payouts else None)
    saved_as = SavedAs("", game_id, game.annotated, game.study, study)
    return replace(state, deal=deal, saved_as=saved_as)


@PAGE.add(
    takes=lambda state: list(state.record.saved_games),
    confirm=lambda state, _: Confirm(Reason("games.delete", {}), "really_delete"),
    needs_current_revision=True,
)
def delete_game(state: TableState, game_id: str) -> Outcome[TableState]:
    return Outcome(state, (GameEdited(game_id, None),))


@PAGE.add(takes=str)
def paste(state: TableState, text: str) -> TableState:
    opened = _opened(state, Study.from_text(text), state.back_to_own().deal.people)
    return saving.marked_as_annotated(opened)


@PAGE.add(takes=Files)
def upload(state: TableState, files: Files) -> TableState:
    return paste(state, decode(files[0][1]))
