import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb.progress.codes import (
    HAND_IN_CODE,
    PROGRESS_CODE,
    HandIn,
    progress_code,
    read_progress_code,
)
from brandeln_nb.progress.record import Attempts, Record
from tests.widgets.presses import answer, send

TRIED = {"X5GH9": Attempts(("AS",), ("9H",), 2, 1)}
HAND_IN = HandIn("Pupil Ä", 1_800_000_000, TRIED | {"00000": None})


def test_version_1_codes_open_for_good():
    assert HandIn.from_code("BH1-1CYKS-94RR2-YG0A2-C683C-D5R7A-M081N-MKMG0-2ZT83") == HAND_IN
    assert read_progress_code("BP1-B7MYA-9660Q-M012J-27C") == Record(TRIED)


def test_a_hand_in_holds_the_name_and_the_answers_given(sample):
    desk = sample.hand_in()
    assert send(desk, "hand_in", " \u200b ")["story"] == "Type your name first."
    assert "too long" in send(desk, "hand_in", "x" * 61)["story"]
    send(desk, "hand_in", "  Pupil \t A\u0308 ")
    answer(sample.exercise("winner"), "AS", "9H")
    handed = HandIn.from_code(desk._scene["desk"]["output"]["text"])
    assert handed.name == "Pupil Ä"
    assert list(handed.answers.values()) == [None, Attempts(("AS",), ("9H",), 2, 0), *[None] * 4]


@pytest.mark.parametrize("width", range(1, 40, 3))
def test_codes_are_found_in_a_mail_however_it_is_wrapped(width):
    worn = "\n> ".join(textwrap.wrap(HAND_IN.code.lower(), width)).replace("-", "–")
    text = f"Here: “{worn}” and thanks\n{HAND_IN.code[:-2]} oops\nagain {HAND_IN.code}."
    first, cut, last = (code for _, code in HAND_IN_CODE.find(text))
    assert HandIn.from_code(first) == HandIn.from_code(last) == HAND_IN
    with pytest.raises(ValueError, match="mistyped or cut short"):
        HandIn.from_code(cut)


def test_a_code_from_a_newer_release_is_refused_by_name(sample):
    [(_, code)] = HAND_IN_CODE.find(f"see {HAND_IN.code.replace('BH1', 'BH2')}")
    with pytest.raises(ValueError, match="hand-in code is of version 2"):
        HandIn.from_code(code)
    assert "progress code is of version 2" in send(sample.progress(), "load", "BP2-00000")["story"]


@given(st.integers(0, 2**400))
def test_a_sound_checksum_over_nonsense_gives_a_value_or_a_value_error(number):
    for kind, read, write in [
        (HAND_IN_CODE, HandIn.from_code, lambda handed: handed.code),
        (PROGRESS_CODE, read_progress_code, progress_code),
    ]:
        try:
            value = read(kind.seal(number))
        except ValueError:
            continue
        assert read(write(value)) == value
