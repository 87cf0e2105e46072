"""Parses the moves, notes and variations of a study's text into a tree."""

import re
from dataclasses import dataclass, field

from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.board import Move, read_move
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import IllegalMove, refusal
from brandeln_nb.study.node import Node
from brandeln_nb.study.notes import Note, read_note
from brandeln_nb.study.source import MOST_LEVELS, MOST_MOVES, Source, shortened
from brandeln_nb.study.tags import begins_deal

_SIGNS = ("!", "?", "!!", "??", "!?", "?!")

_TOKEN = re.compile(
    r"""(?P<note>   \{ .*? (?<!\\) (?:\\\\)* \} )
      | (?P<open>   \( )
      | (?P<close>  \) )
      | (?P<number> \d+ (?: \.\s+ (?:\.\.\.|…) | [.…]+ ) )
      | (?P<sign>   [!?]+ )
      | (?P<move>   [^\s,(){}\[\]!?]+ )
      | (?P<stray>  [^\s,] )""",
    re.VERBOSE | re.DOTALL,
)
_STRAY_ERRORS = {"{": "open_note", "}": "stray_brace", "[": "late_tag", "]": "late_tag"}


@dataclass(slots=True)
class _NodeBuilder:
    """A node that is still being read. It holds no `Game`, which would slow down a long text."""

    rank: int  # The start of the earliest line through this node. It sorts the main line first.
    after: dict[Move, "_NodeBuilder"] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)
    sign: str = ""

    def node(self) -> Node:
        texts: dict[str, list[str]] = {}
        marks: dict[Card, None] = {}
        for note in self.notes:
            marks |= dict.fromkeys(note.marks)
            if note.text:
                texts.setdefault(note.language, []).append(note.text)
        after = sorted(self.after.items(), key=lambda branch: branch[1].rank)
        return Node(
            tuple((move, builder.node()) for move, builder in after),
            {language: " ".join(parts) for language, parts in texts.items()},
            tuple(marks),
            self.sign,
        )


@dataclass
class _Line:
    """The main line, or a variation that is not closed yet."""

    opened: int  # The offset in the text at which the line begins.
    here: _NodeBuilder
    game: Game
    before: tuple[_NodeBuilder, Game] | None = None  # The position before its last move, if any.
    pending_notes: list[Note] = field(default_factory=list)  # Read before the line's first move.


def read_moves(source: Source, place: int, start: Game) -> Node:
    root = _NodeBuilder(0)
    lines = [_Line(-1, root, start)]
    for token in _tokens(source, place):
        line, place = lines[-1], token.start()
        if token.lastgroup == "move":
            with source.at(place):
                _play(line, read_move(token[0]))
        elif token.lastgroup == "note":
            note = read_note(source, place + 1, token.end() - 1)
            (line.here.notes if line.before or len(lines) == 1 else line.pending_notes).append(note)
        elif token.lastgroup == "sign":
            with source.at(place):
                _add_sign(line, token[0])
        elif token.lastgroup == "open":
            if not line.before:
                raise source.error(place, "early_variation")
            lines.append(_Line(place, *line.before))
        elif token.lastgroup == "close":
            if len(lines) == 1:
                raise source.error(place, "stray_bracket")
            if not lines.pop().before:
                raise source.error(place, "empty_variation")
        elif token.lastgroup == "stray":
            key = "second_deal" if begins_deal(source, place) else _STRAY_ERRORS[token[0]]
            raise source.error(place, key)
        elif token[0].split()[-1].lstrip("0123456789") not in (".", "...", "…"):
            raise source.error(place, "number", typed=shortened(token[0]))
    if len(lines) > 1:
        raise source.error(lines[-1].opened, "open_variation")
    return root.node()


def _tokens(source: Source, place: int) -> list[re.Match[str]]:
    """Splits the whole text first, so that one past the limits is refused before any move."""
    tokens, moves, level = [], 0, 0
    for token in _TOKEN.finditer(source.text, place):
        tokens.append(token)
        moves += token.lastgroup == "move"
        level += (token.lastgroup == "open") - (token.lastgroup == "close")
        if moves > MOST_MOVES:
            raise source.error(token.start(), "too_many_moves", most=MOST_MOVES)
        if level > MOST_LEVELS:
            raise source.error(token.start(), "too_deep", most=MOST_LEVELS)
        if token.lastgroup == "stray":
            break  # Otherwise each further open brace would search the whole rest of the text.
    return tokens


def _play(line: _Line, move: Move) -> None:
    game, after = line.game, line.here.after
    if move not in game.legal_moves:
        # `Game.play` would say "you", but a text has four players.
        reason = refusal(game.board, game.hands[game.to_move] if game.to_move else (), move)
        raise input_error(reason.key, IllegalMove, **reason.facts)
    if move not in after:
        after[move] = _NodeBuilder(line.opened)
    line.before, line.here, line.game = (line.here, game), after[move], game.play(move)
    line.here.rank = min(line.here.rank, line.opened)
    line.here.notes += line.pending_notes
    line.pending_notes = []


def _add_sign(line: _Line, sign: str) -> None:
    if sign not in _SIGNS or not line.before:
        raise input_error("notation.sign", typed=shortened(sign))
    if line.here.sign not in ("", sign):
        raise input_error("notation.two_signs", earlier=line.here.sign, typed=sign)
    line.here.sign = sign
