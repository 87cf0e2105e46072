import pytest

from brandeln_nb.classroom.report.class_list import call_roll, read_class_list


@pytest.mark.parametrize(
    "text",
    [
        "Pupil A\r\n\r\n Pupil  B \r\n",
        "Pupil A, Pupil B",
        "1. Pupil A\n2. Pupil B",
        "Class 7b\nNo;Vorname;Nachname;Role\n1;Pupil;A;Student\n2;Pupil;B;Student",
        'Mail,Name\n"a, b","Pupil A"\n,Pupil B',
    ],
)
def test_a_class_list_is_read_as_it_is_typed_or_exported(text):
    assert read_class_list(text) == ["Pupil A", "Pupil B"]


def test_a_role_is_no_heading_and_a_list_needs_a_name():
    assert len(read_class_list("Pupil A;Student\nPupil B;Student")) == 2
    with pytest.raises(ValueError, match="1 to 1000 names, not 0"):
        read_class_list("Name\n")


def test_names_match_in_any_order_case_and_spelling_of_accents():
    roll = call_roll(["Grün Pupil", "Pupil 01", "Pupil 10"], ["pupil gruen", "Pupil 1"])
    assert roll == (["Pupil 10"], [], [])


def test_a_part_of_a_name_ticks_off_a_pupil_only_if_it_fits_no_other():
    listed = ["Red One", "Red Two", "Blue One", "Green One"]
    roll = call_roll(listed, ["Red One", "Red", "Blue O.", "Green", "G. One", "Grey"])
    assert roll.missing == ["Red Two", "Green One"]
    assert roll.guessed == [("Blue O.", "Blue One")]
    assert roll.unlisted == ["Red", "Green", "G. One", "Grey"]
