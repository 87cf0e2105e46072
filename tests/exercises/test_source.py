"""An error in a file gives the line, shows it, and says what to do."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb import Lesson
from brandeln_nb.classroom.check import check
from brandeln_nb.exercises.exercise_set import read_exercise_set
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import is_input_error
from tests.support import SAMPLE

TEXT = SAMPLE.read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "line", "english", "german"),
    [
        ('"Who wins?"', "Who wins?", 12, 'Write: title = "Who wins?"', 'Sie: title = "Who wins?"'),
        ('"Who wins?"', '"Who wins?', 12, 'Write: title = "Who wins?"', "Anführungszeichen"),
        ('"Who wins?"', '"A "b" c"', 12, r'title = "A \"b\" c"', "Anführungszeichen"),
        ('"Who wins?"', "'Who wins?", 12, "quotation mark", "Anführungszeichen"),
        ("taken = 2\n", 'why = "open', 43, 'why = "open"', "Anführungszeichen"),
        ("taken = 2", "open_hands = True", 43, "open_hands = true", "kleingeschrieben"),
        ('"3 5 pass pass"', "[3, pass]", 29, "each text of this list", "jeden Text"),
        ("exercise.calls", "exercise.order", 26, "'order' is used twice", "kommt zweimal vor"),
        ("[exercise.calls]", "", 27, "put a heading", "eine Überschrift"),
        ("[exercise.order]", "", 6, "has no heading", "fehlt die Überschrift"),
        ("[exercise.calls]", "exercise.calls", 26, "square brackets", "eckigen Klammern"),
        ("[exercise.calls]", "[exercise.calls", 26, "square brackets", "eckigen Klammern"),
        ("[exercise.calls]", "[calls]", 26, "[exercise.my-name]", "[exercise.mein-name]"),
        ("[exercise.order]", "[exercise]", 5, "[exercise.my-name]", "[exercise.mein-name]"),
        ("# Version", "Version", 1, "put # before", "# vor einen Kommentar"),
        ('title = "Übungen"', 'titel = "a"', 3, "Did you mean 'title'", "Ist 'title' gemeint"),
        ("leader =", "laeder =", 15, "Did you mean 'leader'", "Ist 'leader' gemeint"),
        ('leader = "N"', 'leader = "X"', 15, "not a seat", "kein Platz"),
        ('kind = "calls"', 'kind = "cals"', 27, "Did you mean 'calls'", "Ist 'calls' gemeint"),
        ("9H JH AS TD", "9H 8H", 22, "without eights", "ohne Achten"),
        ("3 5 pass pass", "3 hold", 29, "cannot be held", "Zug 2"),
        ("taken = 6", "taken = 9", 35, "from 0 to 7", "von 0 bis 7"),
        ("taken = 6", "", 31, "'taken' is missing", "'taken' fehlt"),
    ],
)
def test_a_slip_is_shown_with_its_line_and_its_mend(old, new, line, english, german, folder):
    text = TEXT.replace(old, new)
    (folder / "mine.toml").write_text(text, "utf-8")
    for word, mend, call in [
        ("Line", english, lambda: Lesson.from_text(text)),
        ("Zeile", german, lambda: Lesson.from_text(text, language="de")),
        ("Zeile", german, lambda: Lesson("mine.toml", language="de")),
    ]:
        with pytest.raises(ValueError, match=word) as raised:
            call()
        told, shown = str(raised.value).split("\n")
        assert mend in told
        assert shown == f"{word} {line}: {text.splitlines()[line - 1]}"


def test_the_check_and_a_picture_give_their_lines_too():
    with pytest.raises(ValueError, match=r"reached .*\nLine 37: \[exercise.play\]"):
        check(read_exercise_set(TEXT.replace("taken = 2", "taken = 1")), Translator())
    with pytest.raises(ValueError, match=r'Achten gespielt.\nZeile 2: cards = "8H"'):
        Lesson.from_text('[picture.a]\ncards = "8H"', language="de").picture("a")


def test_keys_and_headings_are_read_in_any_letter_case_and_keep_their_order():
    typed = (
        TEXT.replace("kind", "Kind").replace("title", "TITLE").replace("[exercise.c", "[Exercise.c")
    )
    read, sample = read_exercise_set(typed), read_exercise_set(TEXT)
    assert (read.name, list(read.questions)) == ("Übungen", list(sample.questions))
    with pytest.raises(ValueError, match="'Bid' stands twice"):
        read_exercise_set(TEXT.replace("taken = 6", "taken = 6\nBid = 3"))


@given(st.integers(0, len(TEXT)), st.integers(0, 12), st.text("[]{}\"'=.,\n #aK1", max_size=3))
def test_no_slip_of_the_keys_gets_a_parsers_message(at, cut, typed):
    try:
        read_exercise_set(TEXT[:at] + typed + TEXT[at + cut :])
    except ValueError as error:
        if not is_input_error(error):
            raise


def test_exercises_in_a_cell_are_those_of_the_file(sample):
    indented = "\n" + "".join(f"    {line}\n" for line in TEXT.splitlines())
    lesson = Lesson.from_text(indented, language="de", pack="german")
    assert lesson._exercise_set.code == sample._exercise_set.code
    assert "Eichel" in lesson.exercise("playable")._repr_mimebundle_()[0]["text/html"]
    with pytest.raises(ValueError, match="written as text, not as"):
        Lesson.from_text(SAMPLE)
