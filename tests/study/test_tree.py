import pickle

import pytest

from brandeln_nb import Game, Study

DEAL = Game.deal("mozart")
MAIN, OTHER, EARLY = DEAL.play("3", "pass", "pass"), DEAL.play("3", "4"), DEAL.play("pass")


def test_a_new_line_is_the_last_variation_unless_it_extends_one():
    study = Study(MAIN).with_line(EARLY).with_line(OTHER)
    assert study.lines == (MAIN, OTHER, EARLY)
    assert study.with_line(MAIN.play("pass")).lines == (MAIN.play("pass"), OTHER, EARLY)
    assert study.with_line(MAIN.at(1)) == study


def test_a_note_hangs_on_its_position_and_not_on_a_count_of_moves():
    plain = Study(MAIN).with_line(OTHER)
    study = plain.with_note(OTHER, "Too bold.")
    assert [study.note(game) for game in (OTHER, MAIN.at(2), EARLY)] == ["Too bold.", "", ""]
    assert (plain.note(OTHER), study.with_note(OTHER, "")) == ("", plain)


def test_a_game_of_another_deal_is_refused():
    with pytest.raises(ValueError, match="another deal"):
        Study(MAIN).with_line(Game.deal("haydn"))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Study("mozart"), "takes a game, not str"),
        (lambda: Study(MAIN).with_note(MAIN, None), "a text, not NoneType"),
        (lambda: Study(MAIN).with_note(MAIN, "\ud83d"), "broken character"),
        (lambda: Study(MAIN).with_note(MAIN, "ä" * 500_000), "at most 1 MB"),
        (lambda: Study(MAIN).note(MAIN, "German"), "not a language"),
        (lambda: Study.from_text(b"[Seed"), "not from bytes"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_a_study_reads_as_text_and_pickles_as_its_text():
    study = Study.from_text('[Title "Bold"]\n[Seed "mozart"]\n3 {Low.} (4) pass')
    assert repr(study) == f"Bold\nA study of 2 lines, annotated at 1 position.\n{DEAL}\n3 pass"
    assert study.text.encode() in pickle.dumps(study)
    assert {pickle.loads(pickle.dumps(study))} == {study}
