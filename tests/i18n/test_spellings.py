import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb.i18n import spellings
from brandeln_nb.rules.board import MOVES
from brandeln_nb.rules.deal import read_hands
from tests.support import cases

CAUSES = {
    "there are no eights": "without eights",
    "the pack has no such rank": "no rank 2",
    "which suit is not said": "which suit",
    "the bid for seven tricks is Mord": "seven tricks is Mord",
    "nothing was typed": "No move was typed",
    "the jack of hearts stands twice": "jack of hearts .* twice",
}


def read(case):
    if "move" in case:
        return spellings.move(case["move"])
    return str(read_hands({"N": case["hand"], "E": [], "S": [], "W": []})["N"])


@pytest.mark.parametrize("case", cases("typed"), ids=str)
def test_a_reference_form_is_read_or_refused_for_its_cause(case):
    if "means" in case:
        assert read(case) == case["means"]
    else:
        with pytest.raises(ValueError, match=CAUSES[case["refused"]]):
            read(case)


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("AS", "AS"),
        ("Herz As", "AH"),
        ("Pikass", "AS"),
        ("Herzkönig", "KH"),
        ("GRÜN OBER", "QS"),
        ("Schellen-Daus", "AD"),
        ("the 10 of ♦️", "TD"),
        ("ＪＨ\u200b", "JH"),
        ("A Brandel", "3"),
        ("Ich passe!", "pass"),
        ("fünf", "5"),
        ("❤️", "hearts"),
    ],
)
def test_a_move_is_read_in_either_language(typed, means):
    assert spellings.move(typed) == means


@pytest.mark.parametrize(
    "typed",
    [
        "♥J7 ♠A10",
        "J♥7♥A♠10♠",
        "J 7 ♥ / A 10 ♠",
        "♥J, seven of hearts, AS\n♠10",
        "H: J 7 S: A T",
        "♣ - ♥ J 7 ♦ — ♠ A 10",
    ],
)
def test_a_hand_is_read_however_it_is_grouped(typed):
    assert spellings.cards(typed) == ["JH", "7H", "AS", "TS"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("♥D", "Dame or Daus"),
        ("kings", "Cannot read 'kings'"),
        ("JH 7H", "2 cards"),
        ("Herz Acht", "without eights"),
        (2, "no bid of 2"),
        (None, "as text"),
        ("J" * 2000, "too long"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_ambiguous_or_wrong_names_its_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        spellings.move(typed)


@given(st.text() | st.text("akqjt0179 cshd♥♠,-&8") | st.integers() | st.floats() | st.binary())
def test_anything_gives_a_move_or_a_value_error(typed):
    try:
        assert spellings.move(typed) in MOVES
        assert set(spellings.cards(typed)) <= set(MOVES)
    except ValueError as error:
        assert str(error).endswith(".")  # noqa: PT017


@pytest.mark.parametrize(
    "typed", ["♣ ♥J7 ♦ ♠A10", "♥ J 7 ♠ A 10 ♣ ♦", "C- HJ7 D- SAT", "Herz U 7 Eichel Pik As 10 Karo"]
)
def test_a_hand_that_names_all_four_suits_may_leave_some_empty(typed):
    assert spellings.cards(typed) == ["JH", "7H", "AS", "TS"]


@pytest.mark.parametrize("typed", ["JH 7H S", "♥ J ♠", "♠ A D ♥ K ♣ 7", "♠ ♥ J♦ 7♣", "♣ ♠ ♥ ♦"])
def test_a_bare_suit_that_may_be_a_slip_is_refused(typed):
    with pytest.raises(ValueError, match=r"which card|Dame or Daus"):
        spellings.cards(typed)


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("3 pass\npass", "3 pass pass"),
        ("I brandle, passe, Herz As,", "3 pass AH"),
        ("hearts 7H 10♦", "hearts 7H TD"),
        ("hearts AS", "hearts AS"),
        ("Herz As", "AH"),
        ("hearts 7", "7H"),
        ("♥, J", "JH"),
        ("A Brandel", "3"),
    ],
)
def test_a_text_is_a_line_of_moves_only_if_it_is_not_one_move(typed, means):
    assert spellings.moves(typed) == means.split()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3 pass banana", "Cannot read 'banana'"),
        ("jack of harts", "'jack of harts'"),
        ("Herz D", "Dame or Daus"),
        ("hearts 8", "without eights"),
        ("hearts 4", "no rank 4"),
        (" , ", "No move"),
        ("pass " * 300, "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_line_that_cannot_be_read_names_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        spellings.moves(typed)
