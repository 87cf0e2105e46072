"""The coach: hints before a move, and a review that tells a mistake from bad luck.

A move is judged twice: on deals that fit what its player knew, and as the cards really lay.
"""

from typing import Literal, NamedTuple

from brandeln_nb.coach.hints import hint, percent
from brandeln_nb.players.values import coach_for
from brandeln_nb.rules.auction import HOLD, PASS, Bid, higher_than
from brandeln_nb.rules.board import AUCTION, PLAY, TRUMPS, Move
from brandeln_nb.rules.cards import SUITS, Card, arranged
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import read_seat
from brandeln_nb.solver import exact
from brandeln_nb.solver.search import Search

__all__ = ["Judgement", "decisions", "hint", "judge", "turning_point"]

Grade = Literal["forced", "good", "equal", "unlucky", "mistake"]


class Judgement(NamedTuple):
    """`better` is set for a mistake (on what was known) and for bad luck (as the cards lay)."""

    n: int
    move: Move
    grade: Grade
    better: Move | None
    why: Reason


def decisions(game: Game, seat: str) -> list[int]:
    """The number of moves made before each of a seat's moves."""
    mover = read_seat(seat)
    return [n for n, (who, _) in enumerate(game.board.history) if who is mover]


def judge(game: Game, n: int) -> Judgement:
    """Grade the move that was made after `n` moves."""
    if type(n) is not int or not 0 <= n < len(game.moves):
        raise ValueError(f"This game has {len(game.moves)} moves, counted from 0, so not {n!r}.")
    before, move = game.at(n), game.moves[n]
    assert before.to_move

    def verdict(grade: Grade, key: str, better: Move | None = None, **facts: object) -> Judgement:
        facts |= {"move": move, "better": better, "declarer": game.declarer, "bid": game.bid}
        return Judgement(n, move, grade, better, Reason(f"coach_review.{key}", facts))

    if len(before.legal_moves) == 1:
        return verdict("forced", "forced")
    if before.phase is PLAY and before.board.made is not None:
        return verdict("equal", "settled")
    coach = coach_for(before.view(before.to_move))
    made = coach.stand_in(move)
    choice = coach.choose()
    rivals = [other for other in coach.candidates() if other is not made]
    side = "make" if before.to_move is before.declarer else "beat"

    if rivals and coach.clearly_beats(coach.trial.best, made):
        better = choice if coach.clearly_beats(choice, made) else coach.trial.best
        best, own = coach.trial.mean(better, beside=made), coach.trial.mean(made, beside=better)
        if before.phase is AUCTION:
            return verdict("mistake", "mistake_call", better, gain=round(best - own))
        return verdict(
            "mistake", f"mistake_{side}", better, best=percent(best), chance=percent(own)
        )
    if lucky := _in_hindsight(game, n):
        key = side if before.phase is not AUCTION else "pass" if move is PASS else "bid"
        return verdict("unlucky", f"unlucky_{key}", lucky)
    if not rivals and isinstance(move, Card):
        cards = arranged(map(Card, before.legal_moves), before.trump)
        return verdict("equal", "alike", cards=cards)
    if not rivals:
        return verdict("good", "good_pass" if move is PASS else "good_suit")
    calling = "_call" if before.phase is AUCTION else ""
    if made is not choice:
        return verdict("equal", f"equal{calling}", other=choice)
    if worse := [other for other in rivals if coach.clearly_beats(made, other)]:
        return verdict("good", f"good{calling}", other=max(worse, key=coach.trial.mean))
    return verdict("equal", "no_matter")


def turning_point(game: Game) -> tuple[int, Reason] | None:
    """The number of moves before the last card that changed the result of perfect play."""
    history = game.board.history
    for n in reversed(range(len(history))):
        who, card = history[n]
        if isinstance(card, Card) and (better := _saving_cards(game.at(n), card)):
            facts: dict[str, object] = {"who": who, "card": card, "bid": game.bid, "better": better}
            return n, Reason(
                "coach_turn.lost" if who is game.declarer else "coach_turn.given", facts
            )
    return None


def _saving_cards(before: Game, card: Card) -> list[Card]:
    """If this card throws the result away for its side, the cards that would have kept it."""
    makes = exact.card_makes(before.board, before.hands)
    wish = before.to_move is before.declarer
    saving = [] if makes[card] is wish else [other for other in makes if makes[other] is wish]
    return list(arranged(saving, before.trump))


def _in_hindsight(game: Game, n: int) -> Move | None:
    """A move that would have won where this one lost, with all hands known."""
    before, move = game.at(n), game.moves[n]
    board, seat, hands = before.board, before.to_move, before.hands
    assert seat
    if isinstance(move, Card):
        saving = _saving_cards(before, move)
        return exact.natural(board, saving) if saving else None
    if before.phase is TRUMPS:
        search = Search(game.rules, bettel=False)
        suits = [suit for suit in SUITS if exact.makes(board.after(suit), hands, search)]
        return suits[0] if suits and move not in suits else None
    tricks = {suit: exact.declarer_tricks(hands, seat, suit, game.rules) for suit in SUITS}
    makeable = exact.Makeable(tricks, exact.makes_bettel(hands, seat)).bids
    if move is PASS:  # Only a bid above the final one is sure not to have been outbid by it.
        return next((bid for bid in higher_than(game.bid) if bid in makeable), None)
    final = seat is game.declarer and game.bid is (before.bid if move is HOLD else Bid(move))
    return PASS if final and game.board.made is False and game.bid not in makeable else None
