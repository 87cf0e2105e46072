import re

import pytest

from brandeln_nb import Game, solve
from brandeln_nb.rules.cards import read_cards
from brandeln_nb.solver.exact import makes_bettel
from tests.course.claims import Claims, sources
from tests.course.lines import check_puzzle, ends
from tests.support import ROOT

claims = Claims("bettel-strategy")
ROWS = re.findall(r"\| ((?:\w+[♣♠♥♦] ){7})\| ([^|]+) \| (\d+) \|", claims.prose)


def dangerous(hand):
    def lower(card):
        return {rank + card[1] for rank in "AKQJT97".split(card[0])[1]}

    return [card[0] for card in hand if lower(card) - set(hand)]


def test_the_table_of_hands_is_what_the_solver_finds():
    claims.says("200 times", "A card is dangerous if a defender holds a lower one of its suit")
    ranks = {"one king": "K", "two queens": "QQ", "one ace": "A", "all seven": "JTJTJTT"}
    assert len(ROWS) == 5
    for hand, danger, made in ROWS:
        deals = (Game.deal(seed, "E", given={"S": hand}) for seed in range(200))
        assert sum(makes_bettel(deal.hands, "S") for deal in deals) == int(made), hand
        assert "".join(dangerous(read_cards(hand))) == ranks[danger.split(",")[0]]
    for name, row in (("one-king", ROWS[0]), ("no-king", ROWS[-1])):
        cards = claims.exercise_set.fields("picture", name).need("cards")
        assert read_cards(cards) == read_cards(row[0])


def test_the_learners_cell_makes_a_line_of_the_table():
    code = sources(ROOT / "notebooks" / "14-bettel-strategy.ipynb", "code")
    setup, _, last = next(cell for cell in code if "range(200)" in cell).rpartition("\n")
    exec(setup, names := {})
    assert (read_cards(names["hand"]), eval(last, names)) == (
        read_cards(ROWS[1][0]),
        int(ROWS[1][2]),
    )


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
