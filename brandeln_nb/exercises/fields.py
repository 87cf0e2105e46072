"""One table or exercise of a TOML file, read key by key with errors that name the cause."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, TypeVar

from brandeln_nb.i18n import Translator, spellings
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.rules.cards import Cards, Suit, read_cards
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.study.markup import with_names

T = TypeVar("T")

GAME_KEYS = ("seed", "code", "hands", "dealer", "rules", "moves")
ENDING_KEYS = ("declarer", "bid", "trump", "leader", "taken")


class Fields:
    def __init__(self, keys: Mapping[str, Any], name: str = "") -> None:
        self.name = name
        self.keys: dict[str, Any] = {}
        for typed, value in keys.items():  # Phones and word processors begin a line with a capital.
            if typed.lower() in self.keys:
                raise input_error("fault.key_again", name=typed)
            self.keys[typed.lower()] = value

    def allow(self, *known: str) -> None:
        for key in self.keys:
            if key not in known:
                raise unknown("key", key, known)

    def need(self, key: str) -> Any:
        if key not in self.keys:
            raise input_error("fault.missing", name=key)
        return self.keys[key]

    def get(self, key: str, default: T) -> T:
        """Returns the key's value, and refuses one whose type is not that of the default."""
        value: T = self.keys.get(key, default)
        if type(value) is not type(default):
            raise input_error("fault.type", name=key, wanted=type(default).__name__, typed=value)
        return value

    def some(self, *keys: str) -> dict[str, Any]:
        return {key: self.keys[key] for key in keys if key in self.keys}

    def text(self, key: str, translator: Translator) -> str:
        return own_text(key, self.keys.get(key, ""), translator)

    def cards(self, key: str, fewest: int, most: int, taken: Cards | None = None) -> Cards:
        with blame_key(key):
            cards = read_cards(self.need(key))
        if not fewest <= len(cards) <= most:
            wanted = most if fewest == most else f"{fewest}–{most}"
            raise input_error("fault.count", name=key, wanted=wanted, n=len(cards))
        for card in cards:
            if (*cards, *(taken or ())).count(card) > 1:
                raise input_error("fault.twice", name=key, card=card)
        return cards

    def trump(self) -> Suit | None:
        trump = self.need("trump")
        with blame_key("trump"):
            plain = str(trump).casefold() in ("none", "bettel")
            return None if plain else Suit(spellings.suit(trump))

    def moves(self) -> list[Any]:
        moves = self.keys.get("moves", [])
        return moves if isinstance(moves, list) else str(moves).replace(",", " ").split()

    def rules(self) -> str | Rules:
        """Reads a rule set's name, or a house rule: {must_trump = false, overtake = "bettel"}."""
        rules = self.keys.get("rules", "pierer-1857")
        if not isinstance(rules, dict):
            return str(rules)
        house = Fields(rules)
        house.allow("must_trump", "overtake")
        return Rules(**house.keys)

    def game(self) -> Game:
        given = list(self.some("seed", "code", "hands"))
        if len(given) != 1:
            raise input_error("fault.cards_once")
        options, ending = self.some("dealer", "rules"), self.some(*ENDING_KEYS)
        unused = options | ending if given == ["code"] else ending if given == ["seed"] else {}
        if unused:
            raise input_error("fault.clash", name=min(unused), other=given[0])
        options["rules"] = self.rules()
        if given == ["code"]:
            game = Game.from_code(self.keys["code"])
        elif given == ["seed"]:
            game = Game.deal(self.keys["seed"], **options)
        elif ending:
            ending |= {"declarer": self.need("declarer"), "bid": self.need("bid")}
            game = Game.ending(self.keys["hands"], **ending, **options)
        else:
            game = Game.from_hands(self.keys["hands"], **options)
        for number, move in enumerate(self.moves(), 1):
            try:
                game = game.play(move)
            except ValueError as error:
                raise input_error(
                    "fault.in_move", name="moves", n=number, typed=move, causes=[error]
                ) from None
        return game


@contextmanager
def blame_key(key: str) -> Iterator[None]:
    """Notes on any ValueError which key was being read, so that its line can be quoted."""
    try:
        yield
    except ValueError as error:
        vars(error)["key"] = key
        raise


def own_text(key: str, text: object, translator: Translator) -> str:
    """Returns an author's text in the reader's language, with cards named for the pack."""
    versions = text.values() if text and isinstance(text, dict) else [text]
    if not all(isinstance(each, str) for each in versions):
        raise input_error("fault.type", name=key, wanted="str", typed=text)
    return with_names(translator.choose(text), translator)


def unknown(what: str, typed: object, known: Iterable[str]) -> ValueError:
    close = get_close_matches(str(typed), list(known), n=1)
    key = "fault.did_you_mean" if close else "fault.choose_from"
    return input_error(key, what=what, typed=typed, known=close[0] if close else ", ".join(known))
