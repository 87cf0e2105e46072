"""Grades moves, and tells a mistake from bad luck.

A move is judged twice: on deals that fit what its player knew, and as the cards really lay.
"""

from typing import Literal, NamedTuple

from brandeln_nb.coach.hints import pair, sound_rival, suggested_move
from brandeln_nb.coach.ideas.fitting import alternatives, contrast, is_choice
from brandeln_nb.coach.ideas.idea import Said, say, visible_cards
from brandeln_nb.coach.lines import played_out, saving_cards
from brandeln_nb.i18n import Translator
from brandeln_nb.players.values import coach_for, move_values
from brandeln_nb.rules.auction import BETTEL, PASS
from brandeln_nb.rules.board import AUCTION, TRUMPS, Move
from brandeln_nb.rules.cards import SUITS, Card, arranged
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import Seat, read_seat
from brandeln_nb.rules.view import View
from brandeln_nb.solver import exact
from brandeln_nb.solver.search import Search

Grade = Literal["forced", "good", "equal", "unlucky", "mistake"]


class Judgement(NamedTuple):
    """`better` is set for a mistake (on what was known) and for bad luck (as the cards lay)."""

    n: int
    move: Move
    grade: Grade
    better: Move | None
    said: Said
    cost: float = 0  # The expected tokens that `better` was ahead, on what was known.
    lines: tuple[Game, ...] = ()  # A mistake's deal is played out after each of the two moves.
    outcome: Reason | None = None  # This says what those two lines pay.


class Verdict(NamedTuple):
    n: int
    move: Move
    grade: Grade
    better: Move | None
    reason: str


def review(game: Game, seat: str, *, language: str = "en") -> tuple[Verdict, ...]:
    """Gives a verdict on each move that a seat has made. `n` counts all moves made before it."""
    if not isinstance(game, Game):
        raise ValueError(
            f"A review needs a Game, which holds all four hands, not {type(game).__name__}."
        )
    translator = Translator(read_seat(seat), language)
    return tuple(
        Verdict(each.n, each.move, each.grade, each.better, each.said.reason.sentence(translator))
        for each in (judge(game, n) for n in decisions(game, seat))
    )


def decisions(game: Game, seat: str) -> list[int]:
    """Lists, for each of a seat's moves, how many moves were made before it."""
    mover = read_seat(seat)
    return [n for n, (who, _) in enumerate(game.board.history) if who is mover]


def judge(game: Game, n: int) -> Judgement:
    """Grade the move that was made after `n` moves."""
    if type(n) is not int or not 0 <= n < len(game.moves):
        raise ValueError(f"This game has {len(game.moves)} moves, counted from 0, so not {n!r}.")
    before, move = game.at(n), game.moves[n]
    assert before.to_move
    view = before.view(before.to_move)
    if not is_choice(view):
        grade, said = _grade_without_choice(view, move)
        return Judgement(n, move, grade, None, said)
    if better := clearly_better_move(view, move):
        return _judge_mistake(before, view, move, better)
    if lucky := _better_in_hindsight(game, n):
        key = "bid" if lucky is PASS else "make" if view.seat is view.declarer else "beat"
        facts = {"move": move, "better": lucky, "declarer": game.declarer, "bid": game.bid}
        worth = move_values(view)
        cost = max(worth[lucky] - worth[move], 0)
        said = _message(view, f"unlucky_{key}", **facts)
        return Judgement(n, move, "unlucky", lucky, said, cost)
    grade, said = _grade_without_mistake(view, move)
    return Judgement(n, move, grade, None, said)


def _message(view: View, key: str, /, **facts: object) -> Said:
    return Said(say(f"review.{key}", **facts), visible_cards(view, facts))


def _grade_without_choice(view: View, move: Move) -> tuple[Grade, Said]:
    if len(view.legal_moves) == 1:
        return "forced", _message(view, "forced", move=move)
    if view.board.made is not None:
        return "equal", _message(view, "settled", move=move)
    cards = arranged(map(Card, view.legal_moves), view.trump)
    return "equal", _message(view, "alike", move=move, cards=cards)


def clearly_better_move(view: View, move: Move) -> Move | None:
    """Finds a move that is clearly better on what the seat knows, and prefers the hint's move."""
    coach = coach_for(view)
    better = [other for other in view.legal_moves if coach.clearly_beats(other, move)]
    if not better:
        return None
    return choice if (choice := suggested_move(view)) in better else max(better, key=coach.value)


def _explain_difference(view: View, better: Move, worse: Move) -> Said:
    worth = move_values(view)
    facts = {"better": better, "worse": worse}
    gap = say(f"review.{view.phase}", best=worth[better], worth=worth[worse], **facts)
    if idea := contrast(view, better, worse):
        return idea.explain(view, "review.with_idea", gap=gap, **facts)
    return Said(gap, visible_cards(view, facts))


def _judge_mistake(before: Game, view: View, move: Move, better: Move) -> Judgement:
    lines = tuple(played_out(before.play(each), view.seat) for each in (move, better))
    worth, outcome = move_values(view), _compare_payouts(view, move, better, lines)
    said = _explain_difference(view, better, move)
    cost = worth[better] - worth[move]
    return Judgement(len(before.moves), move, "mistake", better, said, cost, lines, outcome)


def _compare_payouts(view: View, move: Move, better: Move, lines: tuple[Game, ...]) -> Reason:
    """Says what each line pays. As the cards lie, the mistake may pay the same or even more."""
    own, best = (_tokens(line, view.seat) for line in lines)
    key = "costs" if own < best else "same" if own == best else "lucky"
    kind = "call_" if view.phase is AUCTION else ""
    return say(f"outcome.{kind}{key}", move=move, better=better, own=own, best=best)


def _tokens(line: Game, seat: Seat) -> int:
    assert line.payouts
    return line.payouts[seat]


def _grade_without_mistake(view: View, move: Move) -> tuple[Grade, Said]:
    coach, worth = coach_for(view), move_values(view)
    worse = [other for other in worth if coach.clearly_beats(move, other)]
    if worse and worth[move] == max(worth.values()):
        said = _explain_difference(view, move, max(worse, key=worth.__getitem__))
        if (rival := sound_rival(view, move)) and coach.is_close(move, rival):
            also = say("review.also_close", good=said.reason, pair=pair(view, move, rival))
            said = said._replace(reason=also)
        return "good", said
    if coach.nothing_matters():
        return "equal", _message(view, "no_matter", move=move)
    other = max(alternatives(view, move), key=worth.__getitem__)
    key = "close" if coach.is_close(move, other) else "unsure"
    facts = {"move": move, "other": other, "own": worth[move], "worth": worth[other]}
    return "equal", _message(view, key, pair=pair(view, move, other), **facts)


def _better_in_hindsight(game: Game, n: int) -> Move | None:
    """Finds a move that would have won where this one lost, with all hands known.

    A pass is never unlucky: nearly every hand could make something, if only it saw the others.
    """
    before, move = game.at(n), game.moves[n]
    board, seat, hands = before.board, before.to_move, before.hands
    assert seat
    if isinstance(move, Card):
        saving = saving_cards(before, move)
        return exact.natural(board, saving) if saving else None
    search = Search(game.rules, bettel=False)
    if before.phase is TRUMPS:
        suits = [suit for suit in SUITS if exact.makes(board.after(suit), hands, search)]
        return suits[0] if suits and move not in suits else None
    final = seat is game.declarer and board.after(move).bid is game.bid
    if move is PASS or not final or game.board.made is not False:
        return None
    if game.bid is BETTEL:
        return None if exact.makes_bettel(hands, seat) else PASS
    contracts = (game.board._replace(trump=suit) for suit in SUITS)
    return None if any(exact.makes(each, hands, search) for each in contracts) else PASS
