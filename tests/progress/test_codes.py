import textwrap
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brandeln_nb.progress.codes import (
    HAND_IN_CODE,
    PROGRESS_CODE,
    HandIn,
    progress_code,
    read_progress_code,
)
from brandeln_nb.progress.record import WORDS, Attempts, Record
from brandeln_nb.rules.codes import ALPHABET, digits
from tests.screens.presses import answer, send, shown
from tests.support import ROOT

TRIED = {"X5GH9": Attempts(("AS",), ("9H",), 2, 1)}
HAND_IN = HandIn("Pupil Ä", 1_800_000_000, TRIED | {"00000": None})


def test_version_1_codes_open_for_good():
    assert HandIn.from_code("BH1-1CYKS-94RR2-YG0A2-C683C-D5R7A-M081N-MKMG0-2ZT83") == HAND_IN
    assert read_progress_code("BP1-B7MYA-9660Q-M012J-27C") == Record(TRIED)


def test_version_2_codes_open_for_good():
    hand_in = (
        "BH2-HDREB-QAZ9E-RMW4W-9EX1K-8QE4E-E5Q62-HN62H-M6EMA-CC1FA-N04ZS-Y2C68-3CD5R-7AM08-"
        "1NMKM-G0WPJ-8A"
    )
    progress = (
        "BP2-HRGG0-0000H-00000-02837-1EHKE-KS335-SJJ6S-94A3D-24NDJ-5VE3W-74AAF-5KRW4-W9EX1-"
        "K8QE4-EE5Q6-2HN62-HM6EM-SZ618-4K30B-T01H8-9GS0D-HMQ0X-AG11A-G2FWY-00DJQ-429"
    )
    given = {
        "X5GH9": Attempts(("AS",), ("hearts", "Grün"), 2, 1),
        "K37RF": Attempts((), (), 0, 3),
    }
    assert HandIn.from_code(hand_in) == HandIn(
        "Pupil Ä",
        1_800_000_000,
        given | {"00000": None},
        "7ZK0MA",
    )
    dated = {tag: replace(each, time=1_800_000_000) for tag, each in given.items()}
    undated = {f"0000{n}": Attempts(("9H",), ("9H",), 1, 0) for n in range(3)}
    assert read_progress_code(progress) == Record(dated | undated, id="7ZK0MA", name="Pupil Ä")


ANSWERS = st.lists(st.sampled_from(WORDS) | st.text(max_size=40), max_size=28).map(tuple)
TIMES = st.integers(0, 2**32)
ATTEMPTS = st.one_of(
    st.builds(Attempts, ANSWERS, ANSWERS, st.integers(1, 15), st.integers(0, 3), TIMES),
    st.builds(Attempts, st.just(()), st.just(()), st.just(0), st.integers(1, 3), TIMES),
)


@settings(max_examples=30)
@given(
    st.dictionaries(st.text(ALPHABET, min_size=5, max_size=5), ATTEMPTS, max_size=6),
    st.sampled_from(["", "000000", "7ZK0MA"]),
    st.sampled_from(["", "Pupil Ä"]),
)
def test_any_short_answers_come_back_in_order_with_their_learner(answers, learner, name):
    read = read_progress_code(progress_code(Record(answers, id=learner, name=name)))
    to_the_minute = [(tag, replace(a, time=a.time // 60 * 60)) for tag, a in answers.items()]
    assert (list(read.answers.items()), read.id, read.name) == (to_the_minute, learner, name)
    undated = {tag: replace(each, time=0) for tag, each in answers.items()}
    assert HandIn.from_code(HandIn("A", 1, answers, learner).code) == HandIn(
        "A", 1, undated, learner
    )


def test_a_progress_code_holds_more_than_4095_answers():
    record = Record({digits(n, 5): TRIED["X5GH9"] for n in range(5000)})
    assert read_progress_code(progress_code(record)) == record


def test_what_a_code_cannot_hold_is_refused_when_it_is_written():
    for words in (("x" * 41,), ("AS",) * 29):
        with pytest.raises(ValueError, match="at most 28 words, each of at most 40"):
            progress_code(Record({"00000": Attempts(words, words, 1, 0)}))
    long = Attempts(("x" * 40,) * 28, ("y" * 40,) * 28, 2, 0)
    with pytest.raises(ValueError, match="too long for a hand-in code"):
        _ = HandIn("A", 0, {digits(n, 5): long for n in range(10)}).code


def test_a_hand_in_with_its_learner_is_at_most_two_groups_longer_than_in_version_1():
    sample = (ROOT / "tests/classroom/sample-class.csv").read_text("utf-8")
    codes = [code for _, code in HAND_IN_CODE.find(sample) if HAND_IN_CODE.is_whole(code)]
    longer = [len(HandIn.from_code(c)._replace(learner="ZZZZZZ").code) - len(c) for c in codes]
    assert len(longer) == 28
    assert max(longer) <= len("-AAAAA-AAAAA")


def test_a_progress_code_is_found_among_other_words_unless_there_are_two():
    code = progress_code(Record(TRIED))
    worn = code.replace("-", "－\u200b").replace("BP", "ＢＰ").replace("－", "<br>－", 2)
    assert read_progress_code(f"Not {code[:-3]}, but: {worn} Bye\n> {code}") == Record(TRIED)
    with pytest.raises(ValueError, match="holds 2 different codes"):
        read_progress_code(f"{code} or {progress_code(Record())}")


def test_a_hand_in_holds_the_name_and_the_answers_given(sample):
    box = sample.hand_in()
    assert send(box, "hand_in", " \u200b ")["story"] == "Type your name first."
    assert "too long" in send(box, "hand_in", "x" * 61)["story"]
    send(box, "hand_in", "  Pupil \t A\u0308 ")
    answer(sample.exercise("winner"), "AS", "9H")
    handed = HandIn.from_code(shown(box)["form"]["output"]["text"])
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
    [(_, code)] = HAND_IN_CODE.find(f"see {HAND_IN.code.replace('BH2', 'BH4')}")
    with pytest.raises(ValueError, match="hand-in code is of version 4"):
        HandIn.from_code(code)
    assert "progress code is of version 3" in send(sample.progress(), "load", "BP3-00000")["story"]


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
