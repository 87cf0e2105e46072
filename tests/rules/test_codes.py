import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb import Game
from brandeln_nb.rules.codes import ALPHABET
from brandeln_nb.rules.game_code import GAME_CODE
from tests.support import positions

MOZART = Game.deal("mozart").play("3", "4", "pass", "pass", "hold", "pass", "hearts")
ENDING = Game.ending(
    {"N": "JH 9C", "E": "AS KS", "S": "7H AC", "W": "TD QC"},
    declarer="S",
    bid="4",
    trump="hearts",
    leader="W",
    taken=3,
    rules="meyers-1905",
).play("QC")


@given(positions)
def test_a_code_round_trips_at_any_step(game):
    assert Game.from_code(game.code) == game
    assert len(game.code) <= 60


def test_version_1_codes_open_for_good():
    assert Game.from_code("BG1-20G38-F40AR-QTKDQ-HT09B-MNB") == MOZART
    assert Game.from_code("BG1-6K69S-SQW38-WMNQE-YKZBZ-N1") == ENDING


def test_a_later_version_still_reads_the_checksum_of_this_one():
    assert GAME_CODE._replace(version=2).unseal(MOZART.code) == GAME_CODE.unseal(MOZART.code)


def test_a_code_survives_case_wrapping_quoting_and_look_alikes():
    worn = MOZART.code.lower().replace("-", "–\n> ").replace("0", "O").replace("1", "l")
    assert Game.from_code(f" “{worn}”. ") == MOZART


def test_every_single_slip_is_noticed():
    code = MOZART.code.replace("-", "")
    for i in range(3, len(code)):
        for sign in {*ALPHABET, ""} - {code[i]}:
            with pytest.raises(ValueError, match="mistyped"):
                Game.from_code(code[:i] + sign + code[i + 1 :])


@pytest.mark.parametrize(
    ("code", "cause"),
    [("BG2-ABCDE", "newer release"), ("mozart", "not a game code"), ("B" * 10**6, "too long")],
    ids=["newer", "other", "long"],
)
def test_a_foreign_code_is_refused_by_name(code, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_code(code)


@given(st.integers(0, 2**200))
def test_a_sound_checksum_over_nonsense_gives_a_game_or_a_value_error(number):
    try:
        game = Game.from_code(GAME_CODE.seal(number))
    except ValueError:
        return
    assert game.code == GAME_CODE.seal(number)
