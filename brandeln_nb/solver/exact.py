"""Finds perfect play with all four hands known.

A card's value is the declarer's tricks at the end of the deal, if the declarer plays for most and
the defenders for fewest. In Bettel it is 1 if the bid is made and 0 if not.

`solve`, `best_line` and `makeable` take a game and check it. The other functions check nothing,
because the players call them for many sampled deals. `search.py` does the work.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from brandeln_nb.rules.auction import BETTEL, BIDS, TRICKS_NEEDED, Bid
from brandeln_nb.rules.board import AUCTION, OVER, PLAY, TRUMPS, Board
from brandeln_nb.rules.cards import STRENGTH, SUITS, Card, Suit
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.rules.seats import ROUND_FROM, SEATS, Seat
from brandeln_nb.rules.tricks import beats, winning_card
from brandeln_nb.solver.packed import CHOICES, SUIT, card_numbers, without
from brandeln_nb.solver.search import Search

Hands = Mapping[Seat, Iterable[Card]]
_Play = tuple[int, int, int, int]  # The deal, the suit led, the winning card and its seat.


class Makeable(NamedTuple):
    """Holds a seat's tricks as declarer with each suit as trumps, and whether it makes Bettel."""

    tricks: dict[Suit, int]
    bettel: bool

    @property
    def bids(self) -> tuple[Bid, ...]:
        """Lists the bids that the seat would make with its best suit as trumps."""
        most = max(self.tricks.values())
        return tuple(b for b in BIDS if (self.bettel if b is BETTEL else most >= TRICKS_NEEDED[b]))


def solve(game: Game) -> dict[Card, int]:
    """Gives each legal card's value: the declarer's final tricks, or in Bettel 1 if it is made."""
    board = _board_in_play(game)
    if board.bid is BETTEL and board.taken:
        return dict.fromkeys(map(Card, game.legal_moves), 0)
    return card_values(board, game.hands)


def best_line(game: Game) -> tuple[Card, ...]:
    """Returns the cards that all four would play from here to the end, playing perfectly."""
    board, line = _board_in_play(game), []
    search = Search(board.rules, board.bid is BETTEL)
    while board.to_move:
        values = card_values(board, game.hands, search=search)
        best = (max if board.to_move is board.declarer else min)(values.values())
        line.append(natural(board, [card for card in values if values[card] == best]))
        game = game.play(line[-1])
        board = game.board
    return tuple(line)


def makeable(game: Game) -> dict[Seat, Makeable]:
    """Tells what each seat could make as declarer. Ask it before the first card is played."""
    hands = _require_game(game).hands
    if any(len(hand) != HAND_SIZE for hand in hands.values()):
        raise ValueError(
            "makeable needs four hands of seven cards. Go back to the deal with game.at(0), "
            "or use solve during play."
        )
    return {seat: _makeable_by(hands, seat, game.rules) for seat in SEATS}


def _makeable_by(hands: Hands, seat: Seat, rules: Rules) -> Makeable:
    tricks = {trump: declarer_tricks(hands, seat, trump, rules) for trump in SUITS}
    return Makeable(tricks, makes_bettel(hands, seat))


def card_values(
    board: Board, hands: Hands, *, search: Search | None = None, only: Sequence[Card] = ()
) -> dict[Card, int]:
    """Values each card as `solve` does, but plays a lost Bettel as if the next trick decided it.

    `hands` are the cards still held. `search` reuses the positions cached by an earlier call, and
    `only` limits the result to some of the legal cards.
    """
    position = _PackedPosition(board, hands, search, only)
    if board.bid is BETTEL:
        return {card: int(not takes_one) for card, takes_one in position.reaches(1).items()}
    return {card: board.taken + more for card, more in position.tricks().items()}


def card_makes(
    board: Board, hands: Hands, *, search: Search | None = None, only: Sequence[Card] = ()
) -> dict[Card, bool]:
    """Tells for each card whether the bid is made. It is about twice as fast as `card_values`."""
    assert board.bid
    position = _PackedPosition(board, hands, search, only)
    if board.bid is not BETTEL:
        return position.reaches(TRICKS_NEEDED[board.bid] - board.taken)
    return {card: not takes_one for card, takes_one in position.reaches(1 - board.taken).items()}


def makes(board: Board, hands: Hands, search: Search) -> bool:
    """Tells whether a contract with trumps is made, before the first lead of a whole deal."""
    assert board.declarer
    assert board.bid
    need = TRICKS_NEEDED[board.bid]
    return search.lead(_pack(hands, board.declarer, board.trump), 0, need, HAND_SIZE - need)


def declarer_tricks(hands: Hands, declarer: Seat, trump: Suit, rules: Rules) -> int:
    """Counts the tricks that a seat takes in a whole deal, leading first with these trumps."""
    deal, search, tricks = _pack(hands, declarer, trump), Search(rules, bettel=False), 0
    while tricks < HAND_SIZE and search.lead(deal, 0, tricks + 1, HAND_SIZE - tricks - 1):
        tricks += 1
    return tricks


def makes_bettel(hands: Hands, declarer: Seat) -> bool:
    """Tells whether a seat makes Bettel in a whole deal. All rule sets play Bettel alike."""
    return not Search(Rules(), bettel=True).lead(_pack(hands, declarer, None), 0, 1, HAND_SIZE - 1)


def _require_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise ValueError(
            f"The solver needs a Game, which holds all four hands, not {type(game).__name__}."
        )
    return game


_NOT_IN_PLAY = {
    AUCTION: "the auction is still on. Finish it, or ask makeable what each seat could make",
    TRUMPS: "trumps are not named yet. Name them first, as in game.play('hearts')",
    OVER: "this deal is over. Go back to an earlier move with game.at",
}


def _board_in_play(game: Game) -> Board:
    board = _require_game(game).board
    if board.phase is not PLAY:
        raise ValueError(f"The solver works during play, but {_NOT_IN_PLAY[board.phase]}.")
    return board


def natural(board: Board, cards: list[Card], usual: object = None) -> Card:
    """Picks the card that a person would play among equally good ones. `usual` is preferred."""
    if usual in cards:
        return Card(usual)
    trump, trick = board.trump, board.trick
    cards = sorted(cards, key=lambda card: (card.suit is trump, STRENGTH[trump][card]))
    if board.bid is BETTEL:  # Lead low, and get rid of high cards.
        return cards[-1] if trick and cards[0].suit is not trick[0].suit else cards[0]
    if not trick:  # Lead from the top. The declarer draws trumps; a defender keeps them.
        plain = [card for card in cards if card.suit is not trump]
        return (cards if board.to_move is board.declarer else plain or cards)[-1]
    winner, winning = board.winning_play
    if board.declarer in (winner, board.to_move):  # Win cheaply, but not over a partner.
        return next((card for card in cards if beats(card, winning, trump)), cards[0])
    return cards[0]


_NUMBER = {trump: card_numbers(trump) for trump in (*SUITS, None)}


def _pack(hands: Hands, declarer: Seat, trump: Suit | None) -> int:
    number, deal = _NUMBER[trump], 0
    for place, seat in enumerate(ROUND_FROM[declarer]):
        for card in hands[seat]:
            deal |= 1 << 28 * place + number[card]
    return deal


class _PackedPosition:
    """Translates the position of the player to move into the numbers that the search uses."""

    def __init__(
        self, board: Board, hands: Hands, search: Search | None = None, only: Sequence[Card] = ()
    ) -> None:
        assert board.declarer
        assert board.to_move
        self.search = search or Search(board.rules, board.bid is BETTEL)
        self.left = board.tricks_left
        self.seat = seat = ROUND_FROM[board.declarer].index(board.to_move)
        number, trick, trump = _NUMBER[board.trump], board.trick, board.trump
        leader = seat - len(trick)

        # The cards on the table count as held until their trick is over.
        deal = _pack(hands, board.declarer, trump)
        for place, card in enumerate(trick, leader):
            deal |= 1 << 28 * (place % 4) + number[card]
        live = deal | deal >> 28 | deal >> 56 | deal >> 84
        gone = [n for n in range(28) if not live >> n & 1]
        deal = without(deal, gone)

        def moved_up(card: Card) -> int:
            n = number[card]
            return n + ((SUIT[n] & ~live) >> n).bit_count()

        # This holds how the trick stands after each legal card. Equal cards share one entry.
        self.cards: dict[Card, _Play] = {}
        self.to_play = 3 - len(trick)
        table, hand = [moved_up(card) for card in trick], deal >> 28 * seat
        for card in only or board.duty(tuple(hands[board.to_move]))[1]:
            n = moved_up(card)
            equal = next(top for top in CHOICES[hand & SUIT[n]] if top >= n)
            cards, numbers = (*trick, card), [*table, equal]
            led, place = SUIT[numbers[0]], cards.index(winning_card(cards, trump))
            best = numbers.pop(place)
            self.cards[card] = without(deal, numbers), led, best, (leader + place) % 4

    def reaches(self, need: int) -> dict[Card, bool]:
        answers = {play: self._reaches(play, need) for play in dict.fromkeys(self.cards.values())}
        return {card: answers[play] for card, play in self.cards.items()}

    def tricks(self) -> dict[Card, int]:
        """Counts the declarer's further tricks after each card, starting from the last count."""
        counts, count = {}, self.left // 2
        for play in dict.fromkeys(self.cards.values()):
            if self._reaches(play, count):
                while self._reaches(play, count + 1):
                    count += 1
            else:
                count -= 1
                while not self._reaches(play, count):
                    count -= 1
            counts[play] = count
        return {card: counts[play] for card, play in self.cards.items()}

    def _reaches(self, play: _Play, need: int) -> bool:
        if not 0 < need <= self.left:
            return need <= 0
        deal, led, best, winner = play
        seat, spare = (self.seat + 1) % 4, self.left - need
        return self.search.follow(deal, seat, self.to_play, led, best, winner, need, spare)
