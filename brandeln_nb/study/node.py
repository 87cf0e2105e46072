"""A node of a study's tree holds one position's notes and every line that follows it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from brandeln_nb.rules.board import Move
from brandeln_nb.rules.cards import Card

ANY_LANGUAGE = ""


@dataclass(frozen=True)
class Node:
    """`after` pairs each next move with its node. The first pair is the main line."""

    after: tuple[tuple[Move, "Node"], ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict, hash=False)  # By language.
    marks: tuple[Card, ...] = ()
    sign: str = ""  # Such as "!?". It judges the move that led here.

    # These totals cover this node and all below it, so that nothing has to walk the whole tree.
    lines: int = field(init=False, compare=False)
    moves: int = field(init=False, compare=False)
    annotated: int = field(init=False, compare=False)  # Positions with a note, mark or sign.
    letters: int = field(init=False, compare=False)  # The written length of notes and marks.

    def __post_init__(self) -> None:
        lines = moves = 0
        annotated = int(bool(self.notes or self.marks or self.sign))
        letters = 4 * len(self.marks)
        for language, note in self.notes.items():
            letters += len(language) + len(note) + 8
        for _, node in self.after:
            lines += node.lines
            moves += node.moves + 1
            annotated += node.annotated
            letters += node.letters
        vars(self).update(lines=lines or 1, moves=moves, annotated=annotated, letters=letters)

    def note(self, language: str) -> str:
        return self.notes.get(language, self.notes.get(ANY_LANGUAGE, ""))

    def find(self, moves: Sequence[Move]) -> "Node | None":
        node = self
        for move in moves:
            if (following := dict(node.after).get(move)) is None:
                return None
            node = following
        return node

    def changed(self, moves: Sequence[Move], change: Callable[["Node"], "Node"]) -> "Node":
        """Applies `change` to the node after these moves. Only the nodes on the way are copied."""
        if not moves:
            return change(self)
        after = dict(self.after)
        after[moves[0]] = after.get(moves[0], EMPTY).changed(moves[1:], change)
        return replace(self, after=tuple(after.items()))

    def ends(self, before: tuple[Move, ...] = ()) -> Iterator[tuple[Move, ...]]:
        if not self.after:
            yield before
        for move, node in self.after:
            yield from node.ends((*before, move))


EMPTY = Node()
