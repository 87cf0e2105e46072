"""A study: every line that was tried from one deal, and what is noted along them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.board import Move
from brandeln_nb.rules.game import Game

ANY_LANGUAGE = ""


@dataclass(frozen=True)
class Node:
    """A position. The first of `after` is its main line."""

    after: tuple[tuple[Move, "Node"], ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict, hash=False)  # By language.

    def changed(self, moves: Sequence[Move], change: Callable[["Node"], "Node"]) -> "Node":
        """Copies only the path, so a change costs the same in a study of any size."""
        if not moves:
            return change(self)
        after = dict(self.after)
        after[moves[0]] = after.get(moves[0], Node()).changed(moves[1:], change)
        return replace(self, after=tuple(after.items()))

    def ends(self, game: Game) -> Iterator[Game]:
        if not self.after:
            yield game
        for move, node in self.after:
            yield from node.ends(game.play(move))


class Study:
    """Lines of play from one deal, with notes. Like a game, it never changes."""

    def __init__(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise input_error("study.not_a_game", given=type(game).__name__)
        self._start = game.at(0)
        self._root = Node().changed(game.moves, lambda node: node)

    @property
    def lines(self) -> tuple[Game, ...]:
        """A game for each end of the tree, the main line first."""
        return tuple(self._root.ends(self._start))

    def note(self, game: Game, language: str = "en") -> str:
        """The note at that position, or ""."""
        notes = self._node(game).notes
        return notes.get(language, notes.get(ANY_LANGUAGE, ""))

    def with_line(self, game: Game) -> "Study":
        """A new line is the last variation, unless it extends one."""
        return self._changed(game, lambda node: node)

    def with_note(self, game: Game, text: str) -> "Study":
        """The note replaces all others at that position. An empty one removes them."""
        notes = {ANY_LANGUAGE: text.strip()} if text.strip() else {}
        return self._changed(game, lambda node: replace(node, notes=notes))

    def _moves(self, game: Game) -> tuple[Move, ...]:
        if not isinstance(game, Game):
            raise input_error("study.not_a_game", given=type(game).__name__)
        if game.at(0) != self._start:
            raise input_error("study.other_deal")
        return game.moves

    def _node(self, game: Game) -> Node:
        """An empty one where the tree has none."""
        node = self._root
        for move in self._moves(game):
            node = dict(node.after).get(move, Node())
        return node

    def _changed(self, game: Game, change: Callable[[Node], Node]) -> "Study":
        study = Study(self._start)
        study._root = self._root.changed(self._moves(game), change)
        return study

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Study):
            return NotImplemented
        return (self._start, self._root) == (other._start, other._root)

    def __hash__(self) -> int:
        return hash((self._start, self._root))
