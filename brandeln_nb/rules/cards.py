"""The 28 cards and their two orders."""

from collections.abc import Iterable

from brandeln_nb.i18n import spellings
from brandeln_nb.rules.spelled import Pictured, Spelled

PLAIN_ORDER = "AKQJT97"
TRUMP_ORDER = "J7AKQT9"


class Suit(Spelled):
    CLUBS = "clubs"
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"

    @property
    def letter(self) -> str:
        return self.name[0]


SUITS = tuple(Suit)


class Card(Pictured, str):
    """A card is its spelling, so `<` is only alphabetical: `tricks.beats` compares cards."""

    rank: str
    suit: Suit

    def __new__(cls, typed: object) -> "Card":
        # Reading any spelling is slow, and unpickling a view comes here for every card.
        return (isinstance(typed, str) and CARDS.get(typed)) or CARDS[spellings.card(typed)]

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")


class Cards(Pictured, tuple[Card, ...]):
    """A hand, or the cards of a trick."""

    __slots__ = ()

    def __str__(self) -> str:
        return " ".join(self)


def _make(rank: str, suit: Suit) -> Card:
    card = str.__new__(Card, rank + suit.letter)
    vars(card).update(rank=rank, suit=suit)
    return card


PACK = Cards(_make(rank, suit) for suit in SUITS for rank in PLAIN_ORDER)
CARDS: dict[str, Card] = {card: card for card in PACK}

# STRENGTH[trump][card] is a card's place within its own suit, from 0 to 6.
STRENGTH = {
    trump: {
        card: 6 - (TRUMP_ORDER if card.suit is trump else PLAIN_ORDER).index(card.rank)
        for card in PACK
    }
    for trump in (*SUITS, None)
}

_FAN = (Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)  # Black and red take turns.
_PLACE = {
    trump: {
        card: (_FAN.index(card.suit) - _FAN.index(trump or _FAN[0])) % 4 * 7 - strength[card]
        for card in PACK
    }
    for trump, strength in STRENGTH.items()
}


def arranged(cards: Iterable[Card], trump: Suit | None = None) -> Cards:
    """As a player holds them: trumps first, and each suit from high to low."""
    return Cards(sorted(cards, key=_PLACE[trump].__getitem__))


def read_cards(typed: object) -> Cards:
    return Cards(CARDS[card] for card in spellings.cards(typed))
