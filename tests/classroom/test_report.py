import csv
import io
from dataclasses import replace
from pathlib import Path

import pytest

from brandeln_nb.classroom.handouts.notebook import pupils_notebook
from brandeln_nb.classroom.report import findings
from brandeln_nb.classroom.report.class_list import ClassList
from brandeln_nb.classroom.report.class_report import make_report
from brandeln_nb.classroom.report.report_text import as_csv, as_text
from brandeln_nb.exercises.exercise_set import exercise_set_from_code, read_exercise_set
from brandeln_nb.exercises.fields import Fields
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Attempts
from tests.classroom.made_up import CLASS, answering, inbox_of, pupil, report_on
from tests.support import EXAMPLE

OWN = read_exercise_set(EXAMPLE)
RIGHT, WRONG = ("KD",), ("JD",)  # In the class notebook's second exercise.
MENDED = Attempts(WRONG, RIGHT, 2, 0)


def once(answer):
    return Attempts(tuple(answer.split()), tuple(answer.split()), 1, 0)


def rows(report, language="en"):
    text = as_csv(report, Translator(language=language)).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=";" if language == "de" else ","))


def test_the_sample_class_gives_the_same_report_for_good():
    """Its codes stand for those that pupils have already sent: never make them afresh."""
    sample = Path(__file__).with_name("sample-class.csv")
    report = make_report(inbox_of({sample.name: sample.read_bytes()}), Translator())
    pinned = Path(__file__).with_name("sample-report.txt").read_text("utf-8")
    assert as_text(report, Translator()) + "\n" == pinned
    assert "made up" in sample.read_text("utf-8").splitlines()[0]


@pytest.mark.parametrize(
    ("attempts", "mark", "solved"),
    [
        (Attempts(RIGHT, RIGHT, 1, 0), "first", 1),
        (Attempts(RIGHT, RIGHT, 1, 1), "later", 1),
        (Attempts(WRONG, RIGHT, 2, 0), "later", 1),
        (Attempts(RIGHT, RIGHT, 1, 3), "shown", 1),
        (Attempts(WRONG, WRONG, 1, 3), "wrong", 0),
        (Attempts(("mord",), ("mord",), 1, 0), "wrong", 0),
        (None, "untried", 0),
        (Attempts((), (), 0, 3), "untried", 0),
    ],
)
def test_the_engine_marks_the_answers_again(attempts, mark, solved):
    report = report_on(answering("A", two=attempts))
    [only] = report.exercise_sets[0].pupils
    assert (only.marks[1], only.solved, only.at_first) == (mark, solved, mark == "first")
    assert f"Solved in the end: {12 * solved}%" in as_text(report, Translator())


def test_of_two_hand_ins_the_later_counts_wherever_it_stands_and_the_report_says_so():
    late, early = answering("Zoë", minutes=5, two=MENDED), answering("ZOË", two=once("JD"))
    report = report_on(late, early, late)
    assert [each.hand_in for each in report.exercise_sets[0].pupils] == [late]
    [note] = report.notes
    assert "Zoë handed in 2 times" in note
    assert "09:05 UTC (chat.txt, line 1), and not: chat.txt, line 2." in note


@pytest.mark.parametrize(
    ("learners", "later", "pupils"),
    [
        (("AAAAAA", "BBBBBB"), MENDED, 2),
        (("AAAAAA", "AAAAAA"), once("KD"), 1),
        (("", "AAAAAA"), MENDED, 1),
        (("", ""), once("KD"), 2),
        (("", ""), None, 2),
    ],
)
def test_namesakes_are_told_apart_by_their_ids_or_else_their_answers(learners, later, pupils):
    both = answering("Zoë", two=once("JD")), answering("Zoë", minutes=5, two=later)
    report = report_on(*(h._replace(learner=each) for h, each in zip(both, learners, strict=True)))
    [note] = report.notes
    assert ("2 different pupils" if pupils == 2 else "handed in 2 times") in note
    names = ["Zoë (1)", "Zoë (2)"] if pupils == 2 else ["Zoë"]
    assert [(row[0], row[-1]) for row in rows(report)[1:]] == [(name, note) for name in names]


def test_one_learner_under_two_names_is_marked_twice_with_a_warning():
    report = report_on(*(pupil(name)._replace(learner="AAAAAA") for name in "AB"), pupil("C"))
    [note] = report.notes
    assert "under 2 names" in note
    assert [row[-1] for row in rows(report)[1:]] == [note, note, ""]


@pytest.mark.parametrize("shared", [1, 5])
def test_homework_that_shares_exercises_never_replaces_the_class_lesson(shared):
    kept = dict(list(CLASS.top.keys["exercise"].items())[:shared])
    code = replace(CLASS, top=Fields({"title": "Homework", "exercise": kept})).code
    in_class, at_home = pupil("A"), answering("A", exercise_set_from_code(code), minutes=300)
    report = report_on(in_class, at_home)
    assert [[p.hand_in for p in marked.pupils] for marked in report.exercise_sets] == [[in_class]]
    assert "Add your exercise file" in report.notes[0]
    report = report_on(in_class, at_home, files=[("code.txt", code)])
    assert [marked.pupils[0].hand_in for marked in report.exercise_sets] == [at_home, in_class]


def test_one_shared_exercise_does_not_make_homework_the_class_lesson():
    homework = pupil("A")._replace(answers={CLASS.exercises["two"].question.tag: MENDED})
    assert report_on(homework).exercise_sets == []


def test_seeing_the_answer_is_a_miss_and_a_lesser_hint_is_not():
    given = [Attempts(first, first, len(first), n) for first in (RIGHT, ()) for n in (2, 3)]
    hand_ins = (answering(f"P{n}", two=each) for n, each in enumerate(given))
    [marked] = report_on(*hand_ins).exercise_sets
    assert marked.most_missed(3) == [(2, "two", 2, 3, (), 0)]


def test_who_is_missing_has_a_row_in_the_spreadsheet():
    inbox = inbox_of({"a.txt": pupil("A").code})
    head, _, absent = rows(make_report(inbox, Translator(), ClassList(["A", "=B"])))
    assert (absent[0], absent[3], absent[-1], len(absent)) == ("'=B", "", "No hand-in", len(head))
    assert "Nobody is missing" in make_report(inbox, Translator(), ClassList(["A"])).notes[1]


def test_one_pupil_counts_once_for_each_lesson():
    report = report_on(pupil("A"), answering("A", shipped("payouts")))
    assert [marked.exercise_set.name for marked in report.exercise_sets] == ["class", "payouts"]
    assert report.notes == []
    assert len({len(row) for row in rows(report)}) == 1


@pytest.mark.parametrize(
    "file",
    [
        ("a.toml", EXAMPLE),
        ("a.txt", OWN.code),
        ("a.ipynb", pupils_notebook(OWN, Translator())),
    ],
    ids=lambda file: file[0],
)
def test_own_exercises_are_known_by_their_file_code_or_notebook(file):
    report = report_on(answering("A", OWN, trick=once("7D")), files=[file])
    assert (report.exercise_sets[0].pupils[0].at_first, report.notes) == (1, [])


def test_a_hand_in_for_unknown_exercises_is_named_and_the_rest_count():
    report = report_on(answering("A", OWN), pupil("B"))
    assert [each.hand_in.name for each in report.exercise_sets[0].pupils] == ["B"]
    [note] = report.notes
    assert "Add your exercise file" in note
    assert "A (chat.txt, line 1)" in note


def test_a_file_edited_since_matches_while_most_exercises_are_the_same():
    hand_in = answering("A", OWN, trick=once("7D"))
    edited = EXAMPLE.replace("taken = 6", "taken = 5").replace("KS 7S", "QS 7S")
    report = report_on(hand_in, files=[("a.toml", edited)])
    assert report.exercise_sets[0].pupils[0].at_first == 1
    assert "another version of “My exercises”" in report.notes[0]
    report = report_on(hand_in, files=[("a.toml", edited.replace("KH 9H", "KH TH"))])
    assert report.exercise_sets == []
    assert report.notes[1] == "No hand-in answers the exercises of “My exercises”."


def test_a_file_without_codes_is_named():
    assert report_on(pupil("A"), files=[("b.eml", "Sorry")]).notes == ["There is no code in b.eml."]


def test_the_commonest_wrong_answer_ignores_the_order_of_marking():
    given = ["AS", "AS", "JH AS 9S", "AS 9S JH", "9S JH AS", "9S AS"]
    hand_ins = [answering(f"P{n}", three=once(answer)) for n, answer in enumerate(given)]
    [marked] = report_on(*hand_ins, answering("Q", two=once("JD"))).exercise_sets
    worst, other = marked.most_missed(3)
    assert (worst, other.name) == ((3, "three", 5, 6, ("JH", "AS", "9S"), 3), "two")


def test_lines_of_play_that_go_astray_with_the_same_card_are_one_mistake():
    own = read_exercise_set(EXAMPLE.replace('N = "KC TS"', 'N = "KC 7C"'))
    lines = ["AC AD KC QC 9S 7C JS 7D", "AC AD 7C QC 9S KC JS 7D"]
    hand_ins = [answering(f"P{n}", own, ending=once(line)) for n, line in enumerate(lines)]
    [marked] = report_on(*hand_ins, files=[("a.txt", own.code)]).exercise_sets
    told = findings.missed(marked, *marked.most_missed(3), Translator())
    assert told[-1] == "Commonest mistake, made by 2: A♣ in trick 1."


def test_the_heat_map_counts_answers_right_at_once_by_rule():
    both = answering("A", one=once("JH 7H AH 9H AS"), two=once("KD"))
    [marked] = report_on(both, answering("B", two=once("KD"), three=once("AS"))).exercise_sets
    grid = findings.heat_map(marked, Translator())
    assert grid.heads[1:3] == ["Trump order", "Follow suit"]
    assert [[cell.text for cell in row[:3]] for row in grid.rows] == [
        ["Whole class", "75%", "0%"],
        ["A", "2/2", "0/2"],
        ["B", "1/2", "0/2"],
    ]


@pytest.mark.parametrize("language", ["en", "de"])
def test_names_keep_their_accents_and_stay_text_in_a_spreadsheet(language):
    names = ["=1+1", "@x", "+1", "-1", "＝1", 'a,"b";=1', "Zoë", "Émile", "<b>"]
    written = [row[0] for row in rows(report_on(*map(pupil, names)), language)[1:]]
    assert written == ["'+1", "'-1", "<b>", "'＝1", "'=1+1", "'@x", 'a,"b";=1', "Émile", "Zoë"]
