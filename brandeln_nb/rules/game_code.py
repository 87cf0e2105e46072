"""Version 1 of the game code. Its orders and lists are part of the format: never change them."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from brandeln_nb.rules.board import AUCTION, PLAY, TRUMPS, Board
from brandeln_nb.rules.cards import Card
from brandeln_nb.rules.codes import Format, Packer, Unpacker
from brandeln_nb.rules.deal import shuffled
from brandeln_nb.rules.ruleset import Rules

if TYPE_CHECKING:
    from brandeln_nb.rules.game import Game

GAME_CODE = Format("BG", "game", version=1, longest=1000)

_SEATS = ("N", "E", "S", "W")
_BIDS = ("3", "4", "5", "6", "bettel", "mord")
_CALLS = ("pass", "hold", *_BIDS)
_SUITS = ("clubs", "spades", "hearts", "diamonds")
_PACK = [rank + suit for suit in "CSHD" for rank in "AKQJT97"]
_RULES = [Rules(must_trump=m, overtake=o) for m in (True, False) for o in ("bettel", "always")]
_ENDING: dict[str, Any] = {
    "declarer": _SEATS,
    "bid": _BIDS,
    "trump": (*_SUITS, None),
    "leader": _SEATS,
    "taken": range(7),
}


@lru_cache(16)  # One press asks for the same code several times.
def encode(game: "Game", start: Board) -> str:
    packer, hands = Packer(), {seat: sorted(hand) for seat, hand in game.at(0).hands.items()}
    is_ending = start.phase is PLAY
    packer.put(start.rules, _RULES)
    packer.put(start.dealer, _SEATS)
    packer.put(is_ending, (False, True))
    if is_ending:
        facts = start._asdict() | {"leader": start.to_move}
        for name, options in _ENDING.items():
            packer.put(facts[name], options)
    holders = {str(card): str(seat) for seat, hand in hands.items() for card in hand}
    for card in _PACK:
        packer.put(holders.get(card), (*_SEATS, None) if is_ending else _SEATS)
    packer.put(len(game.moves), range(64))
    for seat, move in game.board.history:
        if isinstance(move, Card):
            packer.put(move, hands[seat])
            hands[seat].remove(move)
        else:
            packer.put(str(move), _SUITS if move in _SUITS else _CALLS)
    return GAME_CODE.seal(packer.number)


def decode(code: object, kind: type["Game"]) -> "Game":
    unpacker = Unpacker(GAME_CODE.unseal(code))
    facts: dict[str, Any] = {"rules": unpacker.take(_RULES), "dealer": unpacker.take(_SEATS)}
    if is_ending := unpacker.take((False, True)):
        facts |= {name: unpacker.take(options) for name, options in _ENDING.items()}
    holders = {card: unpacker.take((*_SEATS, None) if is_ending else _SEATS) for card in _PACK}
    # The code does not hold the dealing order, and sorted packets would look stacked.
    hands = {seat: [card for card in shuffled("") if holders[card] == seat] for seat in _SEATS}
    game = (kind.ending if is_ending else kind.from_hands)(hands, **facts)
    for _ in range(unpacker.take(range(64))):
        game = game.play(unpacker.take(_options(game)))
    if unpacker.number:
        raise GAME_CODE.damaged()
    return game


def _options(game: "Game") -> tuple[str, ...]:
    if game.phase is AUCTION:
        return _CALLS
    if game.phase is TRUMPS:
        return _SUITS
    if not game.to_move:
        raise GAME_CODE.damaged()
    return tuple(sorted(game.hands[game.to_move]))
