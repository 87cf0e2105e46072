import pytest

from brandeln_nb import Game, advise, solve
from brandeln_nb.coach import bettel_points
from brandeln_nb.coach.bettel_points import BREAK_EVEN, LIMIT, PASS_TOKENS, points, written_sum
from brandeln_nb.course.bettels_made import share_made, stored
from brandeln_nb.players.bettel.play import PublicFacts
from brandeln_nb.players.sampling import playout
from brandeln_nb.render.charts import signed
from brandeln_nb.rules.auction import BETTEL
from brandeln_nb.rules.payout import expected_tokens
from tests.course.claims import Claims, sources
from tests.course.lines import check_puzzle, ends
from tests.support import ROOT

claims = Claims("bettel-strategy")


def test_the_rule_is_the_coachs():
    row = " | ".join(str(bettel_points.RANK_POINTS[rank]) for rank in "79TJQKA")
    off, cards = bettel_points.LONG_CARD_POINTS, bettel_points.SHORT_SUIT + 1
    claims.says("| Card | 7 | 9 | 10 | Jack | Queen | King | Ace |", f"| Points | {row} |")
    claims.says(f"Take off {off} if you hold four cards of one suit, and {off} more for each")
    assert cards == 4
    claims.says(f"Beg with {LIMIT} or fewer", f"Why {LIMIT}?", f"Beg with {LIMIT} Bettel points")


def test_the_two_hands_have_the_points_and_the_results_that_are_quoted():
    counts, made = [], []
    for name in ("one-king", "no-king"):
        hand = claims.exercise_set.fields("picture", name).need("cards")
        deals = [Game.deal(seed, "E", given={"S": hand}) for seed in range(200)]
        counts.append(points(deals[0].hands["S"]))
        made.append(sum(playout.bettel(PublicFacts(), deal.to_move, deal.hands) for deal in deals))
    claims.says("We played each hand 200 times")
    claims.says(f"The first made Bettel {made[0]} times, and the second only {made[1]} times")
    claims.says(f"The first hand has {counts[0]} points, and the second has {counts[1]}")


def test_the_limit_is_where_bettel_stops_beating_a_pass():
    claims.says(f"on {sum(stored()['tried']):,} random hands", f"about {-PASS_TOKENS} tokens")
    line = round(BREAK_EVEN, 2)
    tokens = signed(expected_tokens(BETTEL, line), 1)
    claims.says(f"{100 * line:.0f} times in 100", f"{line} × 21 − {1 - line:.2f} × 21 = {tokens}")
    claims.says(f"with {LIMIT} points are just above it, and hands with {LIMIT + 1} are below")
    assert share_made(range(LIMIT, LIMIT + 1)) > line > share_made(range(LIMIT + 1, LIMIT + 2))


def test_the_exercises_on_the_count_have_the_coachs_answers():
    counted, long = (claims.question(name).game.view("S") for name in ("count-points", "long-suit"))
    claims.says(written_sum(counted.hand), written_sum(long.hand))
    assert claims.question("count-points").is_right((str(points(counted.hand)),))
    assert claims.right_choice("long-suit") == f"{points(long.hand)} points: beg"
    assert points(long.hand) <= LIMIT < points(counted.hand)
    assert advise(long).move == "bettel"


def test_a_bettel_that_fails_a_little_too_often_still_beats_a_pass():
    tokens = expected_tokens(BETTEL, 0.48)
    claims.says("makes Bettel 48 times in 100", f"100 such Bettels lose {-100 * tokens:.0f} tokens")
    claims.says(f"100 passes lose about {-100 * PASS_TOKENS:.0f}")
    assert PASS_TOKENS < tokens < 0
    assert claims.right_choice("better-than-a-pass").endswith("loses less than a pass")


@pytest.mark.parametrize("notebook", ["14-bettel-strategy", "de/14-bettel-mit-plan"])
def test_the_learners_cell_counts_as_the_coach_does(notebook):
    code = sources(ROOT / "notebooks" / f"{notebook}.ipynb", "code")
    [cell] = [cell for cell in code if ".split()" in cell]
    for seed in range(100):
        hand = Game.deal(seed).hands["S"]
        *setup, last = cell.replace(cell.split('"')[1], " ".join(hand)).splitlines()
        exec("\n".join(setup), names := {})
        assert eval(last, names) == points(hand)


@pytest.mark.parametrize(
    ("name", "quote", "keys", "lines"),
    [
        ("first", "throws A♣ away", "KC", ["+KC JC AC!", "-KS AS AC 7S JC 7C ? KC! >S"]),
        (
            "second",
            "on the first lead of hearts or diamonds you throw A♣ away",
            "KH",
            ["+KH ? AH! ? >N 7H ? AC", "+KH ? AH ? KD ? AC", "+KH 9H AH KC QS 9S 7S TS >N"],
        ),
        ("third", "forces you to win", "KC", ["+KC ? >E", "-AD 9S JC KC! ? ? >S"]),
        ("fourth", "Nobody can beat", "9H", ["+9H JH! ? TH >W", "-9C JC! QC! 7C >N"]),
        ("fifth", "had to overtake your nine", "9S", ["+9S JS! ? >W", "-AS JS ? >S"]),
        (
            "sixth",
            "whichever of North's spades fell first",
            "KS",
            ["+KS QS! ? ? 9S ? ? ? >N", "-9S QS!"],
        ),
        ("seventh", "had to overtake", "QS", ["+QS 7S ? 9S! ? >E", "-KH 7S ? 9S QS! >S"]),
    ],
)
def test_an_explanation_tells_what_happens(name, quote, keys, lines):
    check_puzzle(claims, name, quote, keys, lines)


def test_north_must_throw_the_king_away_before_the_seven_is_led():
    claims.says("then North must beat West with K♣", "The beggar's nine has won a trick")
    game = claims.table("discard")
    assert solve(game.at(0)) == {"AD": 0, "7C": 1}
    assert ends(game.at(0), "7C 9C! KC! ? >N")
    assert (game.moves[2], game.tricks[-1].winner, game.payouts["W"]) == ("KC", "W", -21)
