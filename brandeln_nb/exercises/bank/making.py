"""Makes the bank of a drill again, in about ten minutes. The same code gives the same file.

python -m brandeln_nb.exercises.bank.making bidding
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from random import Random

from brandeln_nb.coach.ideas.fitting import contrast, is_choice
from brandeln_nb.exercises.bank.entries import LEVELS, TOPICS, Entry, bank_file
from brandeln_nb.exercises.decision import Decision
from brandeln_nb.players.levels import by_rules_of_thumb, seed_for
from brandeln_nb.players.styles import COACH
from brandeln_nb.players.thinking import Thinker, default_move
from brandeln_nb.rules.auction import BETTEL, PASS, STAKE
from brandeln_nb.rules.board import AUCTION, PLAY, TRUMPS, Move
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.rules.view import View

SEED = "bank"
# How many questions of each kind a bank holds. The calls come about as often as they do in play.
WANTED = {
    "bidding": {"pass": 315, "bid": 141, "bettel": 36, "trumps": 18},
    "card-play": {"declaring": 171, "defending": 171, "begging": 78, "catching": 90},
}
_MOST_FOR_ONE_IDEA = {"bidding": 200, "card-play": 40}
_MOST_FOR_THESE = {
    "pass_bettel": 15,  # Only Mord is higher, so there is little to judge.
    "beg_anyway_rough": 0,  # These two only say that the point count is wrong here, and not why.
    "beg_not_rough": 0,
}
_FEWEST_CARDS = 3
# A wrong move must trail by this much: in tokens for a call, and otherwise in the chance to win.
_WIDE_TOKENS, _WIDE_CHANCE = 2.5, 0.15
_AS_GOOD = 1 / 8  # An accepted move may differ from the best by this share of that margin.
# Each look draws its own deals. It has a share of the coach's sampling, and the number of standard
# errors by which a wrong move must trail.
LOOKS = ((1 / 6, 1.0), (2, 4.0))


def coach_with(share: float, view: View, seed: str) -> Thinker:
    """Returns a coach that samples `share` times as much as the usual one, on other deals."""
    work = round(share * COACH.work_limit)  # Bettel's lower limit only serves to keep hints quick.
    style = COACH._replace(
        samples=round(share * COACH.samples),
        bettel_samples=round(share * COACH.bettel_samples),
        work_limit=work,
        bettel_work_limit=work,
    )
    return Thinker(view, style, seed_for(f"{seed}/{share}", view))


def positions(topic: str, seed: str) -> Iterator[Game]:
    """Yields one of South's choices from each deal. Nobody thinks ahead, so a deal is cheap."""
    for n in count():
        game, turns = Game.deal(f"{seed}/{topic}/{n}", SEATS[n % 4]), []
        while game.to_move and (topic == "card-play" or game.phase is not PLAY):
            view = game.view(game.to_move)
            on_topic = (game.phase is PLAY) == (topic == "card-play")
            if view.seat is Seat.SOUTH and on_topic and len(view.hand) >= _FEWEST_CARDS:
                turns += [game] * is_choice(view)
            game = game.play(default_move(view))
        if turns:
            yield Random(f"{seed}/{n}").choice(turns)


def kind_of(view: View, best: Move) -> str:
    if view.phase is AUCTION:
        return "pass" if best is PASS else "bettel" if best is BETTEL else "bid"
    if view.phase is TRUMPS:
        return "trumps"
    own, other = ("declaring", "defending") if view.trump else ("begging", "catching")
    return own if view.seat is view.declarer else other


def clear_decision(game: Game, coach: Thinker, errors: float) -> Decision | None:
    """Every move must be as good as the best, or else far worse for a reason that an idea gives."""
    comparison, view = coach.comparison, coach.view
    wide = _WIDE_TOKENS if game.phase is AUCTION else _WIDE_CHANCE
    best, accepted = comparison.best, set()
    for move in game.legal_moves:
        tried = coach.representative(move)
        pairs = zip(comparison.scores[best], comparison.scores[tried], strict=True)
        if sum(abs(a - b) for a, b in pairs) <= _AS_GOOD * wide * len(comparison.deals):
            accepted.add(move)
        elif not comparison.beats(best, tried, errors, wide):
            return None
    worth = {move: round(coach.value(move), 1) for move in game.legal_moves}
    found = Decision(game, view.seat, worth, frozenset(accepted))
    return found if is_explained(found) else None


def is_explained(decision: Decision) -> bool:
    """Some move is wrong, and an idea sets the best move apart from each wrong one."""
    view, wrong = decision.view, decision.wrong
    return bool(wrong) and all(contrast(view, decision.best, move) for move in wrong)


def questions(topic: str, seed: str, wanted: Mapping[str, int]) -> Iterator[Decision]:
    """Yields clear questions until there are as many of each kind as are wanted."""
    kinds, ideas = Counter(wanted), Counter[str]()

    def is_wanted(view: View, best: Move, idea: str) -> bool:
        most = _MOST_FOR_THESE.get(idea, _MOST_FOR_ONE_IDEA[topic])
        return kinds[kind_of(view, best)] > 0 and ideas[idea] < most

    def is_promising(view: View) -> bool:
        """Without any sampling: an idea that is wanted speaks for one move and against another."""
        moves = view.legal_moves
        likely = [default_move(view)] if view.phase is AUCTION else moves
        found = ((a, contrast(view, a, b)) for a in likely for b in moves if a != b)
        return any(idea and is_wanted(view, move, idea.key) for move, idea in found)

    for n, game in enumerate(positions(topic, seed)):
        if not is_promising(view := game.view(Seat.SOUTH)):
            continue
        for share, errors in LOOKS:
            found = clear_decision(game, coach_with(share, view, seed), errors)
            if not (found and is_wanted(view, found.best, found.case)):
                break
            if n % 2 and not fools_beginner(found):  # This doubles the share of hard ones.
                break
        else:
            assert found
            kinds[kind_of(view, found.best)] -= 1
            ideas[found.case] += 1
            yield found
            if not kinds.total():
                return


def fools_beginner(decision: Decision) -> bool:
    return by_rules_of_thumb(decision.view) not in decision.accepted


def _difficulty(decision: Decision) -> tuple[bool, bool, float, str]:
    """It is harder if the rules of thumb miss it, a guess is unlikely, or its margin is narrow."""
    game, worth, wrong = decision.game, decision.worth, decision.wrong
    stake = STAKE[game.bid] if game.bid and game.phase is not AUCTION else 1
    margin = (worth[decision.best] - worth[wrong[0]]) / stake
    return fools_beginner(decision), len(wrong) >= len(decision.accepted), -margin, game.code


def with_levels(decisions: Iterable[Decision]) -> list[Entry]:
    """Each kind is split evenly by difficulty, so that every level has the same mix."""
    by_kind: dict[str, list[Decision]] = {}
    for each in sorted(decisions, key=_difficulty):
        by_kind.setdefault(kind_of(each.view, each.best), []).append(each)
    return sorted(
        Entry.of(each, 1 + LEVELS * n // len(alike))
        for alike in by_kind.values()
        for n, each in enumerate(alike)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topic", choices=TOPICS)
    topic, found = parser.parse_args().topic, []
    total = sum(WANTED[topic].values())
    for decision in questions(topic, SEED, WANTED[topic]):
        found.append(decision)
        if len(found) % 30 == 0 or len(found) == total:
            text = "".join(f"{entry.line}\n" for entry in with_levels(found))
            bank_file(topic).write_text(text, "utf-8")
            print(f"{len(found)} of {total}", flush=True)


if __name__ == "__main__":
    main()
