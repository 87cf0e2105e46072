"""Reads cards, hands, moves and seats as people type them, and returns their standard codes."""

import re
import unicodedata
from collections.abc import Iterable

from brandeln_nb.i18n.errors import input_error

LONGEST = 1000


def _aliases(**names: str) -> dict[str, str]:
    """Maps each word of an argument's value to the argument's name, less a leading underscore."""
    return {name: key.lstrip("_") for key, row in names.items() for name in row.split()}


_RANKS = _aliases(
    A="a ace ass daus sau",
    K="k king konig koenig",
    Q="q queen dame ober o",
    J="j jack knave bube unter b u",
    T="t 10 ten zehn",
    _9="9 nine neun",
    _7="7 seven sieben",
)
_GERMAN_SUITS = _aliases(
    clubs="kreuz treff eichel eicheln",
    spades="pik laub grun gruen blatt",
    hearts="herz rot",
    diamonds="karo schellen schelle",
)
_SUITS = _GERMAN_SUITS | _aliases(
    clubs="c ♣ ♧ club clubs acorns",
    spades="s ♠ ♤ spade spades leaves",
    hearts="h ♥ ♡ ❤ heart hearts",
    diamonds="d ♦ ♢ diamond diamonds bells",
)
_CALLS = _aliases(
    _3="3 three drei brandel brandle brandeln",
    _4="4 four vier",
    _5="5 five funf fuenf",
    _6="6 six sechs",
    bettel="bettel beggar bettler",
    mord="mord murder",
    _pass="pass passe passen weiter",
    hold="hold halte halten",
)
_SEATS = _aliases(
    N="n north nord norden",
    E="e east o ost osten",
    S="s south sud sued suden sueden",
    W="w west westen",
)
_FILLERS = {"i", "ich", "ein", "the", "bid", "tricks", "stiche", "and", "und"}
_EMPTY_SUIT = re.compile(r"(?<!\S)[♣♠♥♦]\ufe0f?:? ?[-–—](?= ?[♣♠♥♦\n]|$)")  # As in "♠ A K ♥ - ♦ 7".
_SEPARATORS = re.compile(r"[\s,;:/|.!+_'\"“”„‘’()\[\]\-‐–—]+")
_PIECES = re.compile(r"10|[^\W\d_]+|.")


def seat(typed: object) -> str:
    name = "".join(_words(typed, "seat"))
    if name not in _SEATS:
        raise input_error("fault.seat", typed=typed)
    return _SEATS[name]


def suit(typed: object) -> str:
    name = "".join(_words(typed, "suit"))
    if name not in _SUITS:
        raise input_error("fault.suit", typed=typed)
    return _SUITS[name]


def move(typed: object) -> str:
    words = _words(typed, "move")
    if len(words) == 2 and words[0] == "a" and words[1] in _CALLS:
        del words[0]  # "A Brandel"
    name = " ".join(words)
    if name in _CALLS:
        return _CALLS[name]
    if name in _SUITS:
        return _SUITS[name]
    if name in ("7", "seven", "sieben"):
        raise input_error("fault.seven")
    if name.isdecimal() and name not in _RANKS:
        raise input_error("fault.no_bid", typed=name)
    return card(typed)


def moves(typed: object) -> list[str]:
    """Reads one move or several. Commas separate any moves, and spaces separate one-word moves."""
    try:
        return [move(typed)]
    except ValueError as error:
        if not isinstance(typed, str) or len(typed) > LONGEST:
            raise
        single_move_error = error
    if len(parts := [part for part in typed.split(",") if part.strip()]) > 1:
        return [each for part in parts for each in moves(part)]
    words = typed.replace(",", " ").split()
    line: list[str] = []
    try:
        for word in words:
            line.append(move(word))
    except ValueError:
        if len(line) > 1 or (line and line[0] not in _SUITS):
            raise
    # Only a card can follow the trump suit, so "Herz D" and "hearts 4" are one mistyped card.
    if len(line) < 2 or (line[0] in _SUITS and not line[1].isupper()):
        raise single_move_error
    return line


def card(typed: object) -> str:
    found = _read_cards(_words(typed, "card"), typed)
    if len(found) != 1:
        raise input_error("fault.one_card", typed=typed, n=len(found))
    return found[0]


def cards(typed: object) -> list[str]:
    if isinstance(typed, str):
        if by_suit := _read_hand_by_suit(_words(typed, "hand")):
            return by_suit
        return _read_cards(
            _words(_EMPTY_SUIT.sub(lambda void: " " * len(void[0]), typed), "hand"), typed
        )
    if not isinstance(typed, Iterable):
        raise input_error("fault.hand", typed=typed)
    found = []
    for each in typed:
        found.append(card(each))
        if len(found) > LONGEST:
            raise input_error("fault.too_many")
    return found


def _words(typed: object, what: str) -> list[str]:
    if isinstance(typed, bool) or not isinstance(typed, str | int):
        raise input_error("fault.not_text", what=what, given=type(typed).__name__)
    if len(str(typed)) > LONGEST:
        raise input_error("fault.too_long", what=what, longest=LONGEST)
    # Accents, emoji selectors and invisible marks are dropped.
    letters = unicodedata.normalize("NFKD", str(typed)).casefold()
    text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    text = re.sub(r"[\s-]of[\s-]", "&", " ".join(text.split()))
    words = [word for word in _SEPARATORS.split(text) if word and word not in _FILLERS]
    if not words:
        raise input_error("fault.empty", what=what)
    return words


def _read_hand_by_suit(words: list[str]) -> list[str]:
    """Reads a hand like "♠ ♥AK7 ♦QJT ♣A", and returns no cards if it is written in another way.

    A suit with no ranks counts as empty only if all four suits are listed. Otherwise it is a typo.
    """
    headings: list[str] = []
    found: list[str] = []
    for word in words:
        pieces = _ranks_and_suits(
            word, after_german_suit=bool(headings) and headings[-1] in _GERMAN_SUITS
        )
        if pieces and pieces[0] in _RANKS and (not headings or pieces[-1] in _SUITS):
            return []
        for piece in pieces:
            if piece in _SUITS:
                headings.append(piece)
            else:
                found.append(_card_code(piece, headings[-1]))
    # Unless the other suits are single letters too, a D more likely means Dame or Daus.
    alike = "d" not in headings or set(headings) == set("cshd")
    return found if alike and len(headings) == len({_SUITS[h] for h in headings}) == 4 else []


def _read_cards(words: list[str], typed: object) -> list[str]:
    """Reads cards. A suit belongs to the suitless ranks before it, or else to those after it."""
    found: list[str] = []
    waiting: list[str] = []
    heading, suit_lacks_rank = "", False
    for word in words:
        pieces = _ranks_and_suits(word, after_german_suit=heading in _GERMAN_SUITS)
        if len(pieces) == 2 and pieces[0] in _RANKS and pieces[1] in _SUITS and not suit_lacks_rank:
            heading = ""  # A whole card, such as JH, ends a group such as "♠ 7 9".
        for piece in pieces:
            if piece in _RANKS and heading:
                found.append(_card_code(piece, heading))
                suit_lacks_rank = False
            elif piece in _RANKS:
                waiting.append(piece)
            elif waiting:
                found += [_card_code(rank, piece) for rank in waiting]
                waiting = []
            elif suit_lacks_rank and piece == "d":
                raise input_error("fault.dame_or_daus", typed=typed)
            elif suit_lacks_rank:
                raise input_error("fault.no_rank", typed=typed)
            else:
                heading, suit_lacks_rank = piece, True
    if waiting:
        raise input_error("fault.no_suit", typed=typed)
    if suit_lacks_rank:
        raise input_error("fault.no_rank", typed=typed)
    return found


def _card_code(rank: str, suit: str) -> str:
    return _RANKS[rank] + _SUITS[suit][0].upper()


def _ranks_and_suits(word: str, after_german_suit: bool) -> list[str]:
    """Splits one word into its ranks and suits: "10d", "jh", "herzbube", "♥akq"."""
    pieces = []
    for run in _PIECES.findall(word.replace("&", " ")):
        german = next((name for name in _GERMAN_SUITS if run.startswith(name)), "")
        rank = run.removeprefix(german)
        if rank == "as" and (german or after_german_suit):
            rank = "a"  # The German ace, not the ace of spades.
        if run in _RANKS or run in _SUITS:
            pieces.append(run)
        elif rank in _RANKS:
            pieces += [german, rank] if german else [rank]
        elif run in ("8", "eight", "acht") or rank == "acht":
            raise input_error("fault.eight")
        elif run.isdecimal() or run in ("two", "three", "four", "five", "six"):
            raise input_error("fault.rank", typed=run)
        elif len(run) <= 14 and all(letter in "akqjtbuocshd" for letter in run):
            pieces += list(run)
        elif run != " ":
            raise input_error("fault.unreadable", typed=word.replace("&", " of "))
    return pieces
