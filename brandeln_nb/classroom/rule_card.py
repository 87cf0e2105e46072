"""All the rules on one page. Orders, bids and stakes come from the engine."""

from brandeln_nb.classroom.paper import card, page, prose, row
from brandeln_nb.rules.auction import BIDS, STAKE
from brandeln_nb.rules.cards import PACK, SUITS, Suit, arranged
from brandeln_nb.words import Voice


def rule_card(voice: Voice) -> str:
    suits = [f"{voice.word('pip', suit.letter)} {voice.word('suit', suit)}" for suit in SUITS]

    def part(title: str, *rules: str, figure: str = "") -> str:
        said = (voice.say(f"rule_card.{rule}", suits=voice.join(suits, "and")) for rule in rules)
        items = "".join(f"<li>{prose(sentence, voice)}</li>" for sentence in said)
        return (
            f"<section><h2>{voice.say(f'rule_card.{title}')}</h2><ul>{items}</ul>{figure}</section>"
        )

    orders = _order(Suit.HEARTS, "trumps", voice) + _order(Suit.SPADES, "plain", voice)
    body = (
        part("cards", "pack", "deal", figure=f'<div class="orders">{orders}</div>')
        + part("auction", "calls", "hold", "declarer", figure=_bids(voice))
        + part("play", "lead", "follow", "winner")
        + part("bettel", "no_trumps", "overtake")
        + part("payout", "stake", "points")
        + f"<p><small>{voice.say('rule_card.source')}</small></p>"
    )
    return page(voice.say("rule_card.title"), body, voice)


def _order(suit: Suit, title: str, voice: Voice) -> str:
    cards = arranged((each for each in PACK if each.suit is suit), Suit.HEARTS)
    return row((card(each, voice) for each in cards), voice.say(f"rule_card.{title}"))


def _bids(voice: Voice) -> str:
    heads = "".join(f"<th>{voice.say(f'rule_card.{h}')}</th>" for h in ("bid", "promise", "tokens"))
    cells = ((voice.move(bid), voice.word("promise", bid), STAKE[bid]) for bid in BIDS)
    rows = "".join("<tr><td>{}</td><td>{}</td><td>{}</td></tr>".format(*each) for each in cells)
    return f"<table><tr>{heads}</tr>{rows}</table>"
