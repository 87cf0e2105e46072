"""The functions with which a table reads and changes a study. None copies the whole tree."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.board import Move
from brandeln_nb.rules.cards import Card, read_cards
from brandeln_nb.rules.game import Game
from brandeln_nb.study.node import ANY_LANGUAGE, EMPTY, Node
from brandeln_nb.study.notes import read_language
from brandeln_nb.study.tree import Study, as_note
from brandeln_nb.study.tree import title as title


def start(study: Study) -> Game:
    """Returns the deal before any move."""
    return study._start


def continuation(study: Study, game: Game) -> Game:
    """Returns the end of the main line from that position."""
    return game.play(*next(study._node(game).ends()))


def main_line(study: Study) -> Game:
    return continuation(study, start(study))


def along(study: Study, moves: Sequence[Move]) -> Iterator[Node]:
    """Yields the root, and then the node after each of these moves that the study has."""
    node: Node | None = study._root
    for move in (*moves, None):
        if not node:
            return
        yield node
        node = dict(node.after).get(move) if move else None


def ends(study: Study) -> Iterator[tuple[Move, ...]]:
    """Yields the moves of each of `study.lines`, without playing them."""
    return study._root.ends()


def line_count(study: Study) -> int:
    return study._root.lines


def is_annotated(study: Study) -> bool:
    """Whether any position has a note, a mark or a sign."""
    return study._root.annotated > 0


def marks(study: Study, game: Game) -> tuple[Card, ...]:
    return study._node(game).marks


def promoted(study: Study, game: Game) -> Study:
    """Makes the main line go through that position. The other lines keep their order."""
    return study._with_root(_promoted(study._root, study._moves(game)))


def without(study: Study, game: Game) -> Study:
    """Deletes the line that `continuation` gives, back to its last fork."""
    moves = study._moves(game)
    if (node := study._root.find(moves)) is None:
        raise input_error("study.no_such_line")
    if study._root.lines == 1:
        raise input_error("study.only_line")
    return study._with_root(_without(study._root, next(node.ends(moves))))


def taken_back(study: Study, game: Game) -> Study:
    """Removes the last move of that game from the study, with all that follows it."""

    def drop(node: Node) -> Node:
        return replace(node, after=tuple(a for a in node.after if a[0] != game.moves[-1]))

    return study._changed(game.at(-1), drop)


def with_marks(study: Study, game: Game, cards: Iterable[str]) -> Study:
    """Replaces the marks at that position with these cards."""
    marked = tuple(dict.fromkeys(read_cards(cards or ())))
    return study._changed(game, lambda node: replace(node, marks=marked))


def with_note_in(study: Study, game: Game, text: str, language: str) -> Study:
    """Replaces the note that a reader of that language sees. A first note serves every language."""
    notes, language = dict(study._node(game).notes), read_language(language)
    notes[language if language in notes else ANY_LANGUAGE] = as_note(text)
    kept = {key: note for key, note in notes.items() if note}
    return study._changed(game, lambda node: replace(node, notes=kept))


def merged(before: Study | None, ours: Study, theirs: Study) -> Study:
    """Combines the changes that two tables have made to the study `before`."""
    return ours._with_root(_merged(before._root if before else EMPTY, ours._root, theirs._root))


def joined_notes(before: str, ours: str, theirs: str) -> str:
    """Combines two tables' changes to the note `before`, keeping what either of them wrote."""
    if theirs == before or (ours != before and theirs in ours):
        return ours
    if ours == before or ours in theirs:
        return theirs
    # While a note is typed, each draft replaces the one before it.
    return theirs.replace(before, ours, 1) if before and before in theirs else f"{theirs}\n{ours}"


def _merged(before: Node, ours: Node, theirs: Node) -> Node:
    if before in (ours, theirs):
        return ours if before == theirs else theirs
    old, own, other = dict(before.after), dict(ours.after), dict(theirs.after)
    after = []
    for move in (other | own) if list(own) == list(old) else (own | other):
        if move in own and move in other:
            after.append((move, _merged(old.get(move, EMPTY), own[move], other[move])))
        elif (node := own.get(move) or other[move]) != old.get(move):
            # One table has deleted this line, or never had it. The other's work on it stays.
            after.append((move, node))
    notes = {
        language: joined_notes(*(node.notes.get(language, "") for node in (before, ours, theirs)))
        for language in {**ours.notes, **theirs.notes}
    }
    removed = set(before.marks) - (set(ours.marks) & set(theirs.marks))
    marks = tuple(card for card in dict.fromkeys(ours.marks + theirs.marks) if card not in removed)
    sign = theirs.sign if ours.sign == before.sign else ours.sign
    return Node(tuple(after), {key: note for key, note in notes.items() if note}, marks, sign)


def _promoted(node: Node, moves: Sequence[Move]) -> Node:
    if not moves:
        return node
    others = dict(node.after)
    first = _promoted(others.pop(moves[0], EMPTY), moves[1:])
    return replace(node, after=((moves[0], first), *others.items()))


def _without(node: Node, moves: Sequence[Move]) -> Node:
    after = dict(node.after)
    if after[moves[0]].lines == 1:
        del after[moves[0]]
    else:
        after[moves[0]] = _without(after[moves[0]], moves[1:])
    return replace(node, after=tuple(after.items()))
