"""A study: every line that was tried from one deal, and what is noted along them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.board import Move
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.spelled import Pictured
from brandeln_nb.study.node import ANY_LANGUAGE, EMPTY, Node
from brandeln_nb.study.notes import read_language
from brandeln_nb.study.reading import read_moves
from brandeln_nb.study.source import (
    MOST_BYTES,
    MOST_MOVES,
    Source,
    check_characters,
    with_plain_line_ends,
)
from brandeln_nb.study.tags import Tags, read_tags, write_tags
from brandeln_nb.study.writing import most_bytes, write_moves


class Study(Pictured):
    """Lines of play from one deal, with notes. Like a game, it never changes."""

    __slots__ = ("_root", "_start", "_tags", "_tags_text")
    _start: Game
    _root: Node
    _tags: Tags  # The tags that do not describe the deal, such as the title.
    _tags_text: str  # All tags as text.

    def __init__(self, game: Game) -> None:
        self._start, self._tags = _require_game(game).at(0), ()
        self._tags_text = write_tags(self._start, ())
        self._root = EMPTY.changed(game.moves, lambda node: node)

    @classmethod
    def from_text(cls, text: str) -> "Study":
        """The study that `study.text` stands for. A `ValueError` names the line and the cause."""
        source, study = Source(text), object.__new__(cls)
        study._start, study._tags, place = read_tags(source)
        study._tags_text = write_tags(study._start, study._tags)
        root = read_moves(source, place, study._start)
        with source.at(len(source.text.rstrip())):
            return study._with_root(root)

    @property
    def text(self) -> str:
        """The deal, its lines and its notes, to read, mail or save as a .brandeln file."""
        return self._tags_text + write_moves(self._root)

    @property
    def lines(self) -> tuple[Game, ...]:
        """A game for each end of the tree, the main line first."""
        return tuple(_games(self._root, self._start))

    def note(self, game: Game, language: str = "en") -> str:
        """The note at that position, or ""."""
        return self._node(game).note(read_language(language))

    def with_line(self, game: Game) -> "Study":
        """A new line is the last variation, unless it extends one."""
        return self._changed(game, lambda node: node)

    def with_note(self, game: Game, text: str) -> "Study":
        """The note replaces those of all languages at that position. An empty one removes them."""
        notes = {ANY_LANGUAGE: note} if (note := as_note(text)) else {}
        return self._changed(game, lambda node: replace(node, notes=notes))

    def _moves(self, game: Game) -> tuple[Move, ...]:
        if _require_game(game).at(0) != self._start:
            raise input_error("study.other_deal")
        return game.moves

    def _node(self, game: Game) -> Node:
        """Returns the node at that position, or an empty node if the study does not reach it."""
        return self._root.find(self._moves(game)) or EMPTY

    def _changed(self, game: Game, change: Callable[[Node], Node]) -> "Study":
        return self._with_root(self._root.changed(self._moves(game), change))

    def _with_root(self, root: Node) -> "Study":
        """Returns a copy with this tree. It refuses one too large to be read back from text."""
        study = object.__new__(type(self))
        study._start, study._tags, study._tags_text = self._start, self._tags, self._tags_text
        study._root = root
        if root.moves > MOST_MOVES:
            raise input_error("notation.too_many_moves", most=MOST_MOVES)
        surely_fits = 4 * len(self._tags_text) + most_bytes(root) <= MOST_BYTES
        if not surely_fits and len(study.text.encode()) > MOST_BYTES:
            raise input_error("notation.too_large")
        return study

    def _identity(self) -> object:
        tags = frozenset((name.casefold(), value) for name, value in self._tags)
        return self._start, tags, self._root

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Study) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __reduce__(self) -> tuple[Any, ...]:
        return Study.from_text, (self.text,)

    def __repr__(self) -> str:
        main = " ".join(next(self._root.ends()))
        parts = [title(self), summary(self, Translator()), repr(self._start), main]
        return "\n".join(filter(None, parts))


def title(study: Study) -> str:
    return next((value for name, value in study._tags if name.casefold() == "title"), "")


def summary(study: Study, translator: Translator) -> str:
    return translator.say("study.summary", lines=study._root.lines, n=study._root.annotated)


def as_note(text: object) -> str:
    """Returns the text as it would be read back from a file: stripped, with plain line ends."""
    if not isinstance(text, str):
        raise input_error("study.not_a_note", given=type(text).__name__)
    check_characters(text)
    return with_plain_line_ends(text).strip()


def _require_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise input_error("study.not_a_game", given=type(game).__name__)
    return game


def _games(node: Node, game: Game) -> Iterator[Game]:
    if not node.after:
        yield game
    for move, following in node.after:
        yield from _games(following, game.play(move))
