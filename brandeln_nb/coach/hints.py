"""A hint in three steps. The coach picks a move, then looks for what is true of it."""

from collections.abc import Iterator

from brandeln_nb.players.heuristics import bidding
from brandeln_nb.players.heuristics.turn import Turn
from brandeln_nb.players.sampling.knowledge import of_suit
from brandeln_nb.players.thinking import Thinker
from brandeln_nb.players.values import coach_for
from brandeln_nb.rules.auction import BETTEL, HOLD, PASS, Bid
from brandeln_nb.rules.board import AUCTION, TRUMPS, Move
from brandeln_nb.rules.cards import SUITS, Card, Cards, Suit, arranged
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import ROUND_FROM
from brandeln_nb.rules.tricks import beats
from brandeln_nb.rules.view import View

Hint = tuple[Reason, Reason, Reason]
_Found = Iterator[tuple[str, dict[str, object]]]  # Reasons that hold, the most telling first.


def hint(view: View) -> Hint:
    """What to think about, where to look, and the move, which is the last step's fact `move`."""
    coach = coach_for(view)
    move = coach.choose()
    if view.phase is AUCTION:
        steps = _call(coach, move)
    elif view.phase is TRUMPS:
        steps = _trumps(coach, Suit(move))
    else:
        steps = _card(coach, Card(move))
    steps[2].facts["move"] = move
    return steps


def percent(chance: float) -> int:
    return round(100 * chance)


def _say(key: str, /, **facts: object) -> Reason:
    return Reason(f"coach_{key}", facts)


def _held(view: View, suit: Suit) -> Cards:
    return arranged(of_suit(view.hand, suit), suit)


def _call(coach: Thinker, call: Move) -> Hint:
    view, suit = coach.view, bidding.trumps(coach.view)
    think = _say("think.compete" if view.bid else "think.open", **coach.board._asdict())
    look = _say("look.best_suit", suit=suit, cards=_held(view, suit))
    weighed = view.legal_moves[1] if call is PASS else call
    bid = Bid(view.bid or "" if weighed is HOLD else weighed)
    chance = percent(coach.odds(bid, suit))
    if call is PASS:
        key = "pass" if chance < 45 else "pass_close"
    else:
        key = "hold" if call is HOLD else "bettel" if call is BETTEL else "bid"
    if bid is BETTEL:
        look = _say("look.bettel")
    return think, look, _say(f"move.{key}", bid=bid, suit=suit, chance=chance)


def _trumps(coach: Thinker, suit: Suit) -> Hint:
    view, cards = coach.view, _held(coach.view, suit)
    assert view.bid
    look = _say("look.best_suit", suit=suit, cards=cards)
    if rivals := [other for other in SUITS if other is not suit and _held(view, other)]:
        rival = max(rivals, key=bidding.points_by_suit(view.hand).__getitem__)
        one, other = sorted((suit, rival))  # The order must not give the answer away.
        look = _say("look.compare", one=one, other=other)
    chance = percent(coach.odds(view.bid, suit))
    move = _say("move.trumps", suit=suit, cards=cards, n=len(cards), bid=view.bid, chance=chance)
    return _say("think.trumps", bid=view.bid), look, move


def _card(coach: Thinker, card: Card) -> Hint:
    turn, board = Turn(coach.view), coach.board
    if len(turn.legal) == 1:
        think = "forced"
    elif board.made is not None:
        think = "settled"
    elif turn.trump:
        think = "declare" if turn.declaring else "defend"
    else:
        think = "beg" if turn.declaring else "catch"
    needed = turn.needed if turn.declaring else turn.spare + 1
    facts = {
        "card": card,
        "suit": card.suit,
        "declarer": turn.declarer,
        "winning": turn.winning,
        "winner": turn.winner,
    }
    out = turn.out(card.suit)
    look = "trick" if turn.trick else "suit" if out else "last_of_suit"
    key, more = next(_reasons(coach, turn, card))
    return (
        _say(f"think.{think}", needed=needed, left=board.tricks_left, declarer=turn.declarer),
        _say(f"look.{look}", out=out, **{k: v for k, v in facts.items() if k != "card"}),
        _say(f"move.{key}", **facts, **more),
    )


def _reasons(coach: Thinker, turn: Turn, card: Card) -> _Found:
    if len(turn.legal) == 1:
        yield "only", {}
    if len(coach.candidates()) == 1:
        yield "alike", {"cards": arranged(turn.legal, turn.trump)}
    if turn.trump:
        yield from _follows(turn, card) if turn.trick else _leads(turn, card)
    else:
        yield from _begs(turn, card) if turn.declaring else _catches(turn, card)
    if coach.board.made is not None:
        yield "settled", {}
    chance = percent(coach.trial.mean(card))
    if not chance:
        yield "trial_lost", {}
    yield "trial_make" if turn.declaring else "trial_beat", {"chance": chance}


def _higher(turn: Turn, card: Card) -> list[Card]:
    return turn.out(card.suit)[: turn.above(card)]


def _leads(turn: Turn, card: Card) -> _Found:
    higher, is_trump = _higher(turn, card), card.suit is turn.trump
    if is_trump and not higher and turn.opponents_may_trump():
        yield "draw_trumps", {}
    if not higher and (is_trump or not turn.out(turn.trump)):
        yield "sure_lead", {}
    if is_trump:
        if any(turn.strength(t) < turn.strength(higher[0]) for t in turn.trumps if t is not card):
            yield "force_out", {"higher": higher}
        return
    if not turn.declaring:
        for seat in sorted(turn.possible, key=lambda seat: seat is not turn.declarer):
            if turn.is_void(seat, card.suit) and not turn.is_void(seat, turn.trump):
                yield "force" if seat is turn.declarer else "partner_trumps", {"partner": seat}
    if not higher:
        yield "top_card", {}
    if turn.trumps and turn.length(card.suit) == 1:
        yield "singleton", {}
    kept = turn.highest(of_suit(turn.hand, card.suit))
    if kept and 0 < turn.above(kept) < len(higher) and turn.is_guarded(kept):
        yield "set_up", {"higher": _higher(turn, kept), "kept": kept}
    if turn.trumps:
        yield "keep_trumps", {}


def _follows(turn: Turn, card: Card) -> _Found:
    assert turn.winning
    to_come = ROUND_FROM[turn.seat][1 : 4 - len(turn.trick)]
    beating = turn.beating()
    if card in beating:
        if not any(beats(c, card, turn.trump) for seat in to_come for c in turn.possible[seat]):
            yield "win", {}
        yield "trump" if card.suit is not turn.winning.suit else "beat", {}
    if not turn.declaring and turn.winner is not turn.declarer:
        yield "partner_wins", {}
    if not beating:
        yield "cannot_win", {}
    hopes = [c for seat in to_come for c in turn.possible[seat]]
    if not turn.declaring and any(beats(c, turn.winning, turn.trump) for c in hopes):
        yield "wait", {"kept": turn.highest(beating)}


def _begs(turn: Turn, card: Card) -> _Found:
    if not turn.trick and not turn.is_top(card):
        yield "beg_lead", {"higher": _higher(turn, card)}
    if card not in turn.beating():
        yield "beg_under", {}


def _catches(turn: Turn, card: Card) -> _Found:
    if not turn.trick:
        if higher := [c for c in _higher(turn, card) if c in turn.possible[turn.declarer]]:
            yield "catch_lead", {"higher": higher}
    elif turn.winner is turn.declarer and card not in turn.beating():
        yield "catch_leave", {}
    elif turn.behind:
        if card in turn.beating() and card is turn.lowest(turn.legal):
            yield "catch_low", {}
    elif not turn.above(card) or card is turn.highest(turn.legal):
        yield "catch_shed", {}
