"""A picture of anything in the game, in any language and pack."""

from collections.abc import Iterable

from brandeln_nb.i18n import Translator, spellings
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.progress.keeper import current_card_pack
from brandeln_nb.render.pictures import Still, picture, row
from brandeln_nb.rules.cards import Cards, Suit, arranged, read_cards
from brandeln_nb.rules.deal import HAND_SIZE
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import ROUND_FROM
from brandeln_nb.rules.tricks import Trick, winning_card
from brandeln_nb.rules.view import View
from brandeln_nb.study.editing import main_line
from brandeln_nb.study.tree import Study

Played = Trick | View | Game | Study


def show(
    thing: str | Iterable[str] | Played,
    *,
    trump: str | None = None,
    language: str = "en",
    pack: str | None = None,
) -> Still:
    """A picture of cards, a trick, a view, a game or a study.

    Cards stand as given. With `trump` they are sorted as a player holds them, trumps first.
    """
    translator = Translator(None, language, current_card_pack() if pack is None else pack)
    suit = None if trump is None else Suit(spellings.suit(trump))
    if isinstance(thing, Played):
        if suit and not _played_with(suit, thing):
            raise input_error("still.other_trump", trump=suit)
        return Still(picture(thing, translator))
    if not isinstance(thing, Iterable) or isinstance(thing, dict | bytes):
        raise input_error("still.cannot", given=type(thing).__name__)
    return Still(_cards(read_cards(thing), suit, translator))


def notebook_picture(thing: object) -> str:
    """How a game, a view, a card or a study draws itself as the result of a cell."""
    return picture(thing, Translator(pack=current_card_pack()))


def _cards(cards: Cards, trump: Suit | None, translator: Translator) -> str:
    if not trump:
        return row(cards, translator=translator)
    cards = arranged(cards, trump)
    captions = [translator.say("still.trump") for card in cards if card.suit is trump]
    # More than a hand overlap, which leaves no room for captions.
    return row(cards, captions if len(cards) <= HAND_SIZE else (), translator)


def _played_with(trump: Suit, thing: Played) -> bool:
    if isinstance(thing, Trick):
        won = thing.cards[ROUND_FROM[thing.leader].index(thing.winner)]
        return winning_card(thing.cards, trump) is won
    return (main_line(thing) if isinstance(thing, Study) else thing).trump is trump
