"""Makes a page with all the rules. The order of cards, bids and stakes come from the engine."""

from brandeln_nb.i18n import Translator
from brandeln_nb.render.paper import page, prose, row
from brandeln_nb.rules.auction import BIDS, STAKE
from brandeln_nb.rules.cards import PACK, SUITS, Suit, arranged


def rule_card(translator: Translator) -> str:
    names = [f"{translator.word('pip', s.letter)} {translator.word('suit', s)}" for s in SUITS]
    suits = translator.join(names, "and")

    def part(title: str, *rules: str, figure: str = "") -> str:
        sentences = (translator.say(f"rule_card.{rule}", suits=suits) for rule in rules)
        items = "".join(f"<li>{prose(sentence, translator)}</li>" for sentence in sentences)
        heading = translator.say(f"rule_card.{title}")
        return f"<section><h2>{heading}</h2><ul>{items}</ul>{figure}</section>"

    orders = _cards_in_order(Suit.HEARTS, "trumps", translator) + _cards_in_order(
        Suit.SPADES, "plain", translator
    )
    body = (
        part("cards", "pack", "deal", figure=f'<div class="orders">{orders}</div>')
        + part("auction", "calls", "hold", "declarer", figure=_bid_table(translator))
        + part("play", "lead", "follow", "winner")
        + part("bettel", "no_trumps", "overtake")
        + part("payout", "stake", "points")
        + f"<p><small>{translator.say('rule_card.source')}</small></p>"
    )
    return page(translator.say("rule_card.title"), body, translator)


def _cards_in_order(suit: Suit, title: str, translator: Translator) -> str:
    cards = arranged((each for each in PACK if each.suit is suit), Suit.HEARTS)
    return row(cards, translator.say(f"rule_card.{title}"), translator)


def _bid_table(translator: Translator) -> str:
    heads = "".join(
        f"<th>{translator.say(f'rule_card.{h}')}</th>" for h in ("bid", "promise", "tokens")
    )
    cells = ((translator.move(bid), translator.word("promise", bid), STAKE[bid]) for bid in BIDS)
    rows = "".join("<tr><td>{}</td><td>{}</td><td>{}</td></tr>".format(*each) for each in cells)
    return f"<table><tr>{heads}</tr>{rows}</table>"
