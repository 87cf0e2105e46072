"""These rules of thumb choose a card when there are trumps. The lists at the end order them."""

from brandeln_nb.players.heuristics.turn import Rule, Turn
from brandeln_nb.players.sampling.knowledge import of_suit
from brandeln_nb.rules.cards import Card


def run_trumps(turn: Turn) -> Card | None:
    """If you need every trick, play your top trumps first: a defender may discard wrongly."""
    return turn.lowest(_top_trumps(turn)) if turn.spare == 0 else None


def draw_trumps(turn: Turn) -> Card | None:
    """Lead the top trump while the other side may still hold trumps."""
    return turn.lowest(_top_trumps(turn)) if turn.opponents_may_trump() else None


def take_the_contract(turn: Turn) -> Card | None:
    """With enough winners to make the bid, take them."""
    winners = _side_winners(turn)
    enough = len(winners) + len(_top_trumps(turn)) >= turn.needed
    return _least_likely_trumped(turn, winners) if enough else None


def lead_a_singleton(turn: Turn) -> Card | None:
    """Give up a lone losing card, so that you can trump its suit next time."""
    lone = [card for card in _side_losers(turn) if turn.length(card.suit) == 1]
    return turn.lowest(lone) if turn.trumps else None


def cash_a_top_card(turn: Turn) -> Card | None:
    """Lead the top card of a side suit."""
    return _least_likely_trumped(turn, [card for card in turn.side_cards if turn.is_top(card)])


def set_up_a_suit(turn: Turn) -> Card | None:
    """While you can spare a trick, lead low from a suit whose high card will then be top."""
    losers = _side_losers(turn)
    suits = {card.suit for card in losers if turn.is_guarded(card)}
    return turn.lowest(card for card in losers if card.suit in suits) if turn.spare > 0 else None


def lead_low(turn: Turn) -> Card | None:
    """With nothing better, lead a low side card and keep your trumps."""
    return turn.lowest(turn.side_cards) or turn.highest(turn.trumps)


def give_a_partner_a_ruff(turn: Turn) -> Card | None:
    """Lead a suit that a partner has run out of and may trump."""
    partners = [seat for seat in turn.possible if seat is not turn.declarer]
    ruffers = [seat for seat in partners if not turn.is_void(seat, turn.trump)]
    return turn.highest(
        card for card in turn.side_cards if any(turn.is_void(seat, card.suit) for seat in ruffers)
    )


def take_the_setting_trick(turn: Turn) -> Card | None:
    """If one more trick beats the bid, lead a winner."""
    return _least_likely_trumped(turn, _side_winners(turn)) if turn.spare == 0 else None


def lead_the_scarcest_suit(turn: Turn) -> Card | None:
    """Lead the side suit that the others hold least of: it costs the declarer trumps."""
    return min(
        turn.side_cards,
        key=lambda card: (len(turn.out(card.suit)), not turn.is_top(card), turn.strength(card)),
        default=None,
    )


def leave_it_to_a_partner(turn: Turn) -> Card | None:
    """Spend nothing on a trick that a partner is already winning."""
    safe = turn.winning and turn.winner is not turn.declarer and turn.is_likely_to_win(turn.winning)
    return throw_the_least_useful(turn) if safe else None


def second_hand_low(turn: Turn) -> Card | None:
    """When the declarer leads a low card, play low: two partners are still to come."""
    second = len(turn.trick) == 1 and turn.winner is turn.declarer
    partners_may_win = turn.above(turn.trick[0]) >= 2
    return throw_the_least_useful(turn) if second and partners_may_win and turn.spare > 0 else None


def win_cheaply(turn: Turn) -> Card | None:
    """Take the trick with the lowest card that should hold it."""
    return turn.lowest(card for card in turn.beating() if turn.is_likely_to_win(card))


def trump_low(turn: Turn) -> Card | None:
    """Trump a side suit with the lowest trump that beats the cards played."""
    side_suit_led = turn.trick[0].suit is not turn.trump
    return turn.lowest(of_suit(turn.beating(), turn.trump)) if side_suit_led else None


def throw_the_least_useful(turn: Turn) -> Card | None:
    """Keep trumps, top cards and their guards. Defenders keep the declarer's suits."""

    def usefulness(card: Card) -> tuple[int, ...]:
        contested = turn.declaring or not turn.is_void(turn.declarer, card.suit)
        return contested, turn.is_top(card), _is_needed_guard(turn, card), -turn.above(card)

    rising = sorted(turn.side_cards, key=turn.strength)
    return min(rising, key=usefulness, default=None) or turn.lowest(turn.trumps)


def _top_trumps(turn: Turn) -> list[Card]:
    return [card for card in turn.trumps if turn.is_top(card)]


def _side_winners(turn: Turn) -> list[Card]:
    return [card for card in turn.side_cards if turn.is_likely_to_win(card)]


def _side_losers(turn: Turn) -> list[Card]:
    return [card for card in turn.side_cards if not turn.is_top(card)]


def _least_likely_trumped(turn: Turn, cards: list[Card]) -> Card | None:
    return max(cards, key=lambda card: len(turn.out(card.suit)), default=None)


def _is_needed_guard(turn: Turn, card: Card) -> bool:
    """Tells whether the suit's highest card needs all its low cards to outlast those above it."""
    suit = of_suit(turn.hand, card.suit)
    return min(map(turn.above, suit)) == len(suit) - 1


DECLARER_LEADS: tuple[Rule, ...] = (
    run_trumps,
    draw_trumps,
    take_the_contract,
    lead_a_singleton,
    set_up_a_suit,
    cash_a_top_card,
    lead_low,
)
DECLARER_FOLLOWS: tuple[Rule, ...] = (win_cheaply, trump_low, throw_the_least_useful)
DEFENDER_LEADS: tuple[Rule, ...] = (
    draw_trumps,
    take_the_setting_trick,
    give_a_partner_a_ruff,
    lead_the_scarcest_suit,
    lead_low,
)
DEFENDER_FOLLOWS: tuple[Rule, ...] = (
    leave_it_to_a_partner,
    second_hand_low,
    win_cheaply,
    throw_the_least_useful,
)
