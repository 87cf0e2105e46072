"""Writes a study's tree as text. Each trick gets a line, so that a change makes a small diff."""

from collections.abc import Iterator
from typing import NamedTuple

from brandeln_nb.rules.board import Move
from brandeln_nb.rules.cards import Card
from brandeln_nb.study.node import Node
from brandeln_nb.study.notes import write_notes

_DEEPEST_INDENT = 6


class Run(NamedTuple):
    """Moves that follow each other, up to a note, a variation or the end of a trick."""

    level: int
    number: str  # "2." at a trick's first card, "2..." within it, "" before the play.
    moves: list[tuple[Move, Node]]
    opens: bool  # Whether a variation begins with it.


def runs(node: Node, cards: int = 0, level: int = 0, first: int = 0) -> Iterator[Run | None]:
    """Yields the runs in reading order, starting with branch `first`. None ends a variation."""
    run, opens = None, level > 0
    while node.after:
        move, following = node.after[first]
        is_card = isinstance(move, Card)
        if run and is_card and cards % 4 == 0:
            yield run
            run = None
        if not run:
            number = f"{cards // 4 + 1}{'...' if cards % 4 else '.'}" if is_card else ""
            run, opens = Run(level, number, [], opens), False
        run.moves.append((move, following))
        others = range(1, 1 if first else len(node.after))
        if others or following.notes or following.marks or not following.after:
            yield run
            run = None
        for other in others:
            yield from runs(node, cards, level + 1, other)
            yield None
        node, cards, first = following, cards + is_card, 0


def write_moves(root: Node) -> str:
    parts = [f"\n{note}" for note in write_notes(root)]
    for run in runs(root):
        if not run:
            parts.append(" )")
            continue
        new_line = "\n" + "  " * min(run.level, _DEEPEST_INDENT)
        words = ["(" * run.opens, run.number, *(move + node.sign for move, node in run.moves)]
        notes = write_notes(run.moves[-1][1])
        parts.append(new_line + " ".join(filter(None, [*words, *notes[:1]])))
        parts += [f"{new_line}  {note}" for note in notes[1:]]
    return "".join(parts) + "\n" if parts else ""


def most_bytes(root: Node) -> int:
    """Returns an upper bound on the bytes of `write_moves`, with escapes and indents."""
    return 4 * root.letters + 48 * (root.moves + 1)
