"""My mistakes: costly moves, and then wrong answers, come back until they are right."""

from dataclasses import replace

from brandeln_nb.coach.advice import judge
from brandeln_nb.progress.changes import MistakesListed
from brandeln_nb.render.scene import Heading, Scene, Styled, Words
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import Seat
from brandeln_nb.screens.actions import Actions, hint_button
from brandeln_nb.screens.exercise.state import Retry, from_set, to_retry
from brandeln_nb.screens.screen import Outcome
from brandeln_nb.screens.table import coach, narration, saving
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.actions.pages import back
from brandeln_nb.screens.table.coaching import Review
from brandeln_nb.screens.table.felt import TableFelt
from brandeln_nb.screens.table.modes import (
    AskingMistake,
    ChoosingPractice,
    FindingMistakes,
    Mistake,
    Tools,
    Visibility,
)
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study.tree import Study

FINDING: Actions[TableState] = Actions()
ASKING: Actions[TableState] = Actions(hint=ACTIONS["hint"])
FINDING.add()(back)
ASKING.add()(back)


def _finding(state: TableState) -> FindingMistakes:
    assert isinstance(state.mode, FindingMistakes)
    return state.mode


def _asking(state: TableState) -> AskingMistake:
    assert isinstance(state.mode, AskingMistake)
    return state.mode


def _own_games(state: TableState) -> dict[str, Review]:
    """The games that this learner played alone against the computers, the newest first."""
    plays = (game.first_play for game in state.record.saved_games.values() if game.first_play)
    with saving.reporting_damage():
        return {code: Review(Game.from_code(code), [Seat(s)], int(n)) for code, s, n in plays}


def _unsolved(state: TableState, code: str) -> tuple[int, ...]:
    return state.record.mistakes[code].value if code in state.record.mistakes else ()


def _next(state: TableState, asked: tuple[Mistake, ...]) -> TableState:
    """A game is searched only when the mistakes of the newer games have been asked."""
    state = state.back_to_own()
    for code, review in _own_games(state).items():
        if code not in state.record.mistakes:
            return replace(state, mode=FindingMistakes(asked, review))
        if due := [n for n in _unsolved(state, code) if Mistake(code, n) not in asked]:
            with saving.reporting_damage():
                state = state.studying(Study(review.line.at(due[0])), tuple(review.seats))
            assert state.own_deal
            mode = AskingMistake(state.own_deal, (*asked, Mistake(code, due[0])))
            state = replace(state, mode=mode, visibility=Visibility(), tools=Tools())
            return state.showing(state.deal.seek(state.deal.last))
    exercises = to_retry(state.record)
    children = (from_set(Retry(exercises), state.translator),) if exercises else ()
    return replace(state, mode=FindingMistakes(asked), children=children)


@FINDING.add()
def to_practice(state: TableState, _: object) -> TableState:
    return replace(state.back_to_own(), mode=ChoosingPractice())


@FINDING.add("mistakes_again")
def first_mistake(state: TableState, _: object) -> TableState:
    return _next(state, ())


@ASKING.add(when=lambda state: _asking(state).answer, main=True)
def next_mistake(state: TableState, _: object) -> TableState:
    return _next(state, _asking(state).asked)


@FINDING.add(when=lambda state: _finding(state).search, needs_current_revision=True)
def tick(state: TableState, _: object) -> TableState | Outcome[TableState]:
    """Each tick judges one more move. Once the game's mistakes are saved, the next goes on."""
    mode = _finding(state)
    assert mode.search
    code = mode.search.line.code
    if code in state.record.mistakes:
        return _next(state, mode.asked)
    review = mode.search.further()
    state = replace(state, mode=replace(mode, search=review))
    if not review.done:
        return state
    costly = tuple(each.n for each in review.summary.moments if each.grade == "mistake")
    return Outcome(state, (MistakesListed(code, costly),))


@ASKING.add(
    when=lambda state: not _asking(state).answer,
    takes=lambda state: state.deal.game.legal_moves,
    needs_current_revision=True,
)
def move(state: TableState, chosen: str) -> Outcome[TableState]:
    """The learner has one try. An answer that the third hint gave away does not count."""
    code, n = _asking(state).asked[-1]
    answer = judge(state.deal.game.play(chosen), n)
    solved = answer.grade != "mistake" and coach.hints_given(state) < 3
    left = MistakesListed(code, tuple(each for each in _unsolved(state, code) if each != n))
    return Outcome(replace(state, mode=replace(_asking(state), answer=answer)), (left,) * solved)


def finding_scene(state: TableState) -> Scene:
    games, searching = _own_games(state), _finding(state).search
    left = sum(len(_unsolved(state, code)) for code in games)
    key = "searching" if searching else "left" if left else "none_left" if games else "no_games"
    if state.children:
        told = state.translator.say("practise.exercises")
        return Scene(Words(told, actions=FINDING.offered(state, "to_practice")), "practise")
    unsearched = max(1, len(games.keys() - state.record.mistakes.keys()))
    return Scene(
        Words(
            state.translator.say(f"practice.{key}", n=left, games=unsearched),
            actions=FINDING.offered(state, *["mistakes_again"] * (key == "left"), "back"),
        ),
        question=Heading(state.translator.word("action", "mistakes")),
        tick=0 if searching else None,
    )


def asking_scene(state: TableState) -> Scene:
    assert state.mover
    mode, translator, told = _asking(state), coach.addressing(state), coach.sentence(state)
    actions = ASKING.offered(state, "next_mistake", "back")
    if mode.answer:
        (code, n), right = mode.asked[-1], mode.answer.grade != "mistake"
        parts = [translator.say("quiz.right" if right else "quiz.wrong"), told]
        parts += [translator.say("practice.comes_back")] * (n in _unsolved(state, code))
        words = Words(" ".join(parts), verdict="right" if right else "wrong", actions=actions)
    else:
        words = Words(
            prompt="" if told else narration.prompt(state.mover, state.deal.hide, translator),
            note=[Styled(told)] if told else [],
            actions=[hint_button(coach.hints_given(state), state), *actions],
        )
    return Scene(
        replace(words, link=coach.lesson_link(state)),
        state.deal.game.phase,
        Heading(translator.word("action", "mistakes"), translator.say("practice.find")),
        felt=TableFelt(state, None if mode.answer else state.mover).felt([]),
    )
