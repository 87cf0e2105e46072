"""The score sheet of the line that is followed, and the study's other lines."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from brandeln_nb.i18n import Translator
from brandeln_nb.render.scene import Button, Cell, Line, SheetRow
from brandeln_nb.rules.board import Move
from brandeln_nb.rules.cards import Card, Suit
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.screens.table import results
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study import editing

Moves = tuple[Move, ...]
MOST_LISTED = 12
GRADE_SIGNS = {"good": "✓", "equal": "=", "unlucky": "☂", "mistake": "✗", "forced": ""}


def rows(state: TableState) -> list[SheetRow]:
    """A row for each round of calls, one for trumps, and one for each trick."""
    translator, line = state.translator, state.deal.line
    nodes = list(editing.along(state.deal.study, line.moves))
    steps = {len(s.game.moves): i for i, s in reversed(list(enumerate(state.deal.steps)))}
    found: list[tuple[str, list[Cell]]] = []
    played, grades = 0, state.review.on(line) if state.review else {}
    for n, (seat, move) in enumerate(line.board.history, 1):
        column, node, trick = SEATS.index(seat), nodes[n], played // 4
        lead = isinstance(move, Card) and played % 4 == 0
        won = isinstance(move, Card) and any(
            t.winner is seat for t in line.tricks[trick : trick + 1]
        )
        if isinstance(move, Card):
            found += [(str(trick + 1), [])] if lead else []
            played += 1
        elif isinstance(move, Suit):
            found.append((translator.say("still.trump"), []))
        elif not found or column <= found[-1][1][-1].column:
            found.append(("" if found else translator.say("sheet.calls"), []))
        hidden = _is_hidden(state, seat, move)
        forks, noted = len(nodes[n - 1].after) > 1, bool(node.notes or node.marks)
        flags = {"lead": lead, "won": won and not hidden, "forks": forks, "noted": noted}
        name = translator.card_name(move) if isinstance(move, Card) else translator.move(move)
        name = translator.phrase("sheet.hidden") if hidden else name
        label = [f"{translator.word('seat', seat)}: {name}"]
        label += [translator.word("sheet", flag) for flag, on in flags.items() if on]
        button, sign = Button(", ".join(label), "seek", steps[n]), "" if hidden else node.sign
        if judged := None if hidden else grades.get(n - 1):
            label.append(translator.word("grade", judged.grade))
            button = Button(", ".join(label), "reviewed", judged.n, grade=judged.grade)
            sign = sign or GRADE_SIGNS[judged.grade]
        text = "?" if hidden else translator.move(move)
        found[-1][1].append(Cell(text, button, column, n, sign, **flags))
    return [SheetRow(title, cells) for title, cells in found]


def lines(state: TableState, most: int = MOST_LISTED) -> list[Line]:
    """Every line of a small study. Of a large one, the main line and the nearest forks."""
    study, translator = state.deal.study, state.addressing
    if editing.line_count(study) == 1:
        return []
    followed = editing.continuation(study, state.deal.line).moves
    if editing.line_count(study) <= most:
        listed = list(editing.ends(study))
    else:
        near = [next(editing.ends(study)), followed, *islice(_forks(state), most - 2)]
        listed = list(dict.fromkeys(near))
    found = []
    for moves in listed:
        told = _result(state.deal.start, moves, translator)
        if (counted := state.deal.counted) and counted.moves == moves and not state.own_deal:
            told += f" · {translator.phrase('sheet.counts')}"
        button = Button(line_name(state, moves), "line", " ".join(moves), on=moves == followed)
        found.append(Line(button, told))
    return found


def _last_fork(state: TableState, moves: Moves) -> int | None:
    """The number of moves after which a variation leaves the line above it."""
    path = zip(editing.along(state.deal.study, moves), moves, strict=False)
    forks = [n for n, (node, move) in enumerate(path) if node.after and node.after[0][0] != move]
    return forks[-1] if forks else None


def line_name(state: TableState, moves: Moves) -> str:
    if (n := _last_fork(state, moves)) is None:
        return state.translator.say("sheet.main")
    return move_name(state, _game(state.deal.start, moves), n)


def which_line_counts(state: TableState, counted: Game) -> str:
    if (n := _last_fork(state, counted.moves)) is None:
        return state.translator.say("counted.main")
    return move_name(state, counted, n, "counted")


def move_name(state: TableState, game: Game, n: int, section: str = "sheet") -> str:
    translator, (seat, move) = state.translator, game.board.history[n]
    text = "?" if _is_hidden(state, seat, move) else translator.move(move)
    if not isinstance(move, Card):
        return translator.say(f"{section}.call", who=seat, call=text)
    trick = sum(isinstance(each, Card) for each in game.moves[:n]) // 4 + 1
    return translator.say(f"{section}.in_trick", n=trick, card=text)


def _forks(state: TableState) -> Iterator[Moves]:
    moves, here = state.deal.line.moves, len(state.deal.game.moves)
    path = list(enumerate(editing.along(state.deal.study, moves)))
    for n, node in sorted(path, key=lambda each: abs(each[0] - here)):
        for move, following in node.after:
            if moves[n : n + 1] != (move,):
                yield next(following.ends((*moves[:n], move)))


def _is_hidden(state: TableState, seat: Seat, move: Move) -> bool:
    return isinstance(move, Card) and move not in state.deal.seen and seat not in state.shown


@lru_cache(256)
def _game(start: Game, moves: Moves) -> Game:
    return start.play(*moves)


@lru_cache(256)
def _result(start: Game, moves: Moves, translator: Translator) -> str:
    return results.in_a_line(_game(start, moves), translator)
