"""My mistakes: the costly moves of My games are asked again, until they are got right."""

from dataclasses import replace

from brandeln_nb.coach.advice import judge
from brandeln_nb.render.scene import Heading, Scene, Styled, Words
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import Seat
from brandeln_nb.study.tree import Study
from brandeln_nb.widgets.actions import hint_button
from brandeln_nb.widgets.table import coach, narration, saved
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.actions.games import studying
from brandeln_nb.widgets.table.coaching import Mistake, Review, Round
from brandeln_nb.widgets.table.felt import TableFelt
from brandeln_nb.widgets.table.state import TableState

# By the code of each game that has been searched: where its mistakes are, less those got right.
OPEN = "mistakes:"


def _own_games(state: TableState) -> dict[str, Review]:
    """Those that this learner played alone against the computers, the newest first."""
    found = {}
    for data in saved.games(state).values():
        if isinstance(data, dict) and data.get("own"):
            with saved.reading():
                code, seat, first = data["own"]
                found[code] = Review(Game.from_code(code), [Seat(seat)], int(first))
    return found


def _open(state: TableState) -> dict[str, list[int]]:
    kept = state.progress.record.kept.get(OPEN) if state.progress else None
    return kept.value if kept else {}


def _keep(state: TableState, code: str, places: list[int]) -> None:
    if not state.progress:
        return
    found, games = _open(state) | {code: places}, _own_games(state)
    found = {code: places for code, places in found.items() if code in games}
    state.progress.change(lambda record: record.keep(OPEN, found), quietly=True)


def _go_on(state: TableState, asked: tuple[Mistake, ...]) -> TableState:
    """A game is searched only when the mistakes of the newer ones have been asked."""
    state, found = state.back(), _open(state)
    waiting = replace(state, suspended=replace(state, page=None), page=_between, work=None)
    for code, review in _own_games(state).items():
        if code not in found:
            return replace(waiting, round=Round(asked, searched=review), work=_search)
        if due := [n for n in found[code] if Mistake(code, n) not in asked]:
            with saved.reading():
                position = review.line.at(due[0])
            state = studying(state, Study(position), tuple(review.seats))
            state = replace(state, round=Round((*asked, Mistake(code, due[0]))), page=_exercise)
            state = replace(state, on_move=_answered, open_hands=False, hint=None, sheet=False)
            return state.seek(state.last)
    return replace(waiting, round=Round(asked))


def _search(state: TableState) -> TableState:
    assert state.round
    assert state.round.searched
    review = state.round.searched.further()
    if not review.done:
        return replace(state, round=state.round._replace(searched=review))
    costly = [each.n for each in review.summary.moments if each.grade == "mistake"]
    _keep(state, review.line.code, costly)
    return _go_on(state, state.round.asked)


def _answered(state: TableState, move: str) -> TableState:
    """One try, and a shown answer is not the learner's own."""
    assert state.round
    if state.round.answer:
        return state
    code, n = state.round.asked[-1]
    answer = judge(state.step.game.play(move), n)
    if answer.grade != "mistake" and coach.hints_given(state) < 3:
        _keep(state, code, [place for place in _open(state).get(code, []) if place != n])
    return replace(state, round=state.round._replace(answer=answer))


def _between(state: TableState) -> Scene:
    assert state.round
    found = _open(state)
    games = _own_games(state)
    left = sum(len(found.get(code, ())) for code in games)
    key = "searching" if state.work else "left" if left else "none_left" if games else "no_games"
    again = [ACTIONS.button("mistakes_again", state)] if key == "left" else []
    text = state.translator.say(f"practice.{key}", n=left, games=len(games.keys() - found.keys()))
    return Scene(
        Words(text, actions=[*again, ACTIONS.button("back", state)]),
        question=Heading(state.translator.word("action", "mistakes")),
        tick=0 if state.work else None,
    )


def _exercise(state: TableState) -> Scene:
    assert state.round
    assert state.mover
    answer, translator = state.round.answer, coach.addressing(state)
    told, back = coach.sentence(state), ACTIONS.button("back", state)
    if answer:
        code, n = state.round.asked[-1]
        right = answer.grade != "mistake"
        parts = [translator.say("quiz.right" if right else "quiz.wrong"), told]
        parts += [translator.say("practice.comes_back")] * (n in _open(state).get(code, ()))
        actions = [ACTIONS.button("next_mistake", state), back]
        words = Words(" ".join(parts), verdict="right" if right else "wrong", actions=actions)
    else:
        words = Words(
            prompt="" if told else narration.prompt(state.mover, state.hide, translator),
            note=[Styled(told)] if told else [],
            actions=[hint_button(coach.hints_given(state), state), back],
        )
    return Scene(
        replace(words, link=coach.lesson_link(state)),
        state.step.game.phase,
        Heading(translator.word("action", "mistakes"), translator.say("practice.find")),
        felt=TableFelt(state, None if answer else state.mover).felt([]),
    )


@ACTIONS.add("mistakes_again", when=lambda state: state.progress)
@ACTIONS.add(when=lambda state: state.progress)
def mistakes(state: TableState, _: object) -> TableState:
    return _go_on(state, ())


@ACTIONS.add(when=lambda state: state.round and state.round.answer, main=True)
def next_mistake(state: TableState, _: object) -> TableState:
    assert state.round
    return _go_on(state, state.round.asked)
