import pytest

from brandeln_nb import Game
from brandeln_nb.study.tree import Study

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
