import csv
import io
import json

import pytest

from brandeln_nb.classroom.report.class_list import open_class_list, read_class_list
from brandeln_nb.classroom.report.class_report import make_report
from brandeln_nb.classroom.report.matching import match_to_class_list
from brandeln_nb.classroom.report.report_text import as_csv
from brandeln_nb.exercises.files import decode
from brandeln_nb.i18n import Translator
from tests.classroom.made_up import inbox_of, pupil
from tests.classroom.test_inbox import workbook
from tests.support import ROOT

CASES = ROOT / "tests" / "cases" / "class-lists"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
EXPORTS = {
    "typed": "König Grün\r\n\r\n Ober  Eichel \r\n",
    "one line": "König Grün, Ober Eichel",
    "one line, surname first": "Grün, König; Eichel, Ober",
    "Outlook": "König Grün <a@example.org>; Ober Eichel <b@example.org>",
    "numbered": "1. König Grün\n2) Ober Eichel",
    "numbered by tabs": "1.\tKönig Grün\n2.\tOber Eichel",
    "surname first": "Grün, König\nEichel, Ober",
    "typed with more": "König Grün, 7b, 01.02.2013\nOber Eichel 7b 01.02.2013",
    "title": "Our card players\n\nKönig Grün\nOber Eichel",
    "title and teacher": "Mathe 7b 2026/27\nFrau Herz\n\nKönig Grün\nOber Eichel",
    "titles": "Klassenliste 7b\nStand: 1.9.2026\nKönig Grün\nOber Eichel\nAnzahl: 2",
    "no headings": "1;Grün;König;m;01.02.2013;Weg 1\n2;Eichel;Ober;w;01.02.2013;Weg 2",
    "no headings, commas": "s1,König Grün,a@example.org\ns2,Ober Eichel,b@example.org",
    "roles": "König Grün;Student\nOber Eichel;Student",
    "unknown heading": "Wer;Klasse\nKönig Grün;7b\nOber Eichel;7b",
    "one heading": '"Name, Vorname"\n"Grün, König"\n"Eichel, Ober"',
    "heading with a comma": "Nr.;Name, Vorname;Ort\n1;Grün, König;Au\n2;Eichel, Ober;Au",
    "Name is the surname": "sep=;\nName;Vorname\nGrün;König\n;\nEichel;Ober\nSumme;2",
    "Name is the whole name": "Name,First name\nKönig Grün,König\nOber Eichel,Ober",
    "decomposed umlaut": "Schu\u0308ler;Ort\nKönig Grün;Au\nOber Eichel;Au",
    "gendered": "Schüler*in;Klasse\nKönig Grün;7b\nOber Eichel;7b",
    "unquoted comma": "Name,Class\nGrün, König,7b\nOber Eichel,7b",
    "quoted cells": 'Mail,Name\n"a; b\nc","König Grün"\n,Ober Eichel',
    "Markdown": "| No | Name |\n|---|---|\n| 1 | König Grün |\n| 2 | Ober Eichel |",
    "headings on each page": "Name;Ort\nKönig Grün;Au\nName;Ort\nOber Eichel;Au",
    "WebUntis": "name\tlongName\tforeName\nGrünKön\tGrün\tKönig\nEichelObe\tEichel\tOber",
    "Moodle": "username,firstname,lastname\nkg,König,Grün\noe,Ober,Eichel",
    "Moodle, one column": "Vorname / Nachname\tRollen\nKönig Grün\tTeilnehmer/in\nOber Eichel\t",
    "IServ": "Account;Vorname;Nachname;Gruppen\nk.g;König;Grün;a,b\no.e;Ober;Eichel;a,b",
    "SchILD": "Nachname|Vorname|Geburtsdatum|\nGrün|König|1.2.2013|\nEichel|Ober|1.2.2013|",
    "Canvas": "Student,ID,Quiz\n,,Manual Posting\n    Points Possible,,8\n"
    '"Grün, König",1,\n"Eichel, Ober",2,\n"Student, Test",3,',
    "Google Classroom": "Last Name,First Name,Email Address,Quiz\nDate,,,1 Mar\nPoints,,,8\n"
    "Class average,,,4\nGrün,König,a@example.org,\nEichel,Ober,b@example.org,",
    "Teams": "1. Summary\nMeeting title\t7b\n\n2. Participants\nName\tFirst Join\tRole\n"
    "König Grün\t9:00\tAttendee\nOber Eichel\t9:00\tAttendee\n\n"
    "3. In-Meeting Activities\nName\tJoin Time\nKönig Grün\t9:00",
}


def described(class_list, language="en"):
    return " ".join(class_list.describe(Translator(language=language)))


def report_with(text, *hand_ins):
    inbox = inbox_of({"chat.txt": "\n".join(each.code for each in hand_ins)})
    return make_report(inbox, Translator(), read_class_list(text))


@pytest.mark.parametrize("name", EXPECTED)
def test_exactly_the_pupil_without_a_hand_in_is_missing(name):
    inbox = inbox_of({"sent.txt": (CASES / EXPECTED[name]["hand_ins"]).read_bytes()})
    [marked], notes = make_report(inbox, Translator(), open_class_list(CASES / name))
    assert [sorted(n.replace(",", "").split()) for n in marked.missing] == [
        EXPECTED[name]["missing"]
    ]
    assert [note for note in notes if "not found" in note or "a part of the name" in note] == []


@pytest.mark.parametrize("text", EXPORTS.values(), ids=EXPORTS)
def test_only_the_names_are_read_from_a_typed_or_exported_list(text):
    names = [sorted(name.replace(",", "").split()) for name in read_class_list(text).names]
    assert names == [["Grün", "König"], ["Eichel", "Ober"]]


@pytest.mark.parametrize(
    "names",
    [
        ["1", "2", "3"],
        ["A", "M", "W"],
        ["Kind <b>", "=1+1", "Kind 3"],
        ["Pupil 01", "Pupil 01", "Pupil 02"],
        ["Gruppe 1", "Gruppe 2"],
        ["Grün, König", "Schüler, Ober", "Last, Daus", "von Herz, Daus Unter"],
    ],
)
def test_labels_namesakes_and_odd_surnames_are_pupils(names):
    assert read_class_list("\n".join(names)).names == names


def test_a_surname_that_is_also_a_label_is_a_pupil_beside_a_first_name():
    assert read_class_list("Last Name,First Name\nDate,\nDate,Ober").names == ["Date Ober"]


def test_the_report_says_how_the_list_was_read_in_both_languages():
    read = read_class_list("Klasse 7b\nVorname;Nachname;Ort\nKönig;Grün;Au\nOber;Eichel;Au")
    assert "2 names, from the columns Vorname and Nachname." in described(read)
    assert "2 Namen, aus den Spalten Vorname und Nachname." in described(read, "de")
    assert described(read).endswith(": line 1.")


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("Daus Herz\nKönig Grün, Ober Eichel\nUnter Herz", "line 2 seems to hold several names"),
        ("Herz, Daus\nKönig Grün, Ober Eichel\nA\nB", "line 2 seems to hold several names"),
        ("1;2;3", "has 3 names"),
        ("Daus Herz\nKönig und Ober", "line 2 seems to hold several names"),
        ("Daus Herz;Unter Herz\nKönig Grün;Ober Eichel", "lines 1, 2 may hold several names"),
        ("Daus Herz\n\nKönig Grün\nOber Eichel", "line 1 (Daus Herz) stands above an empty line"),
        ("Name;Name\nKönig Grün;Ober Eichel", "row 1 has the same heading"),
        ("Name,Class\nGrün, König,7b", "row 2 has more cells"),
    ],
)
def test_an_unclear_line_is_named_with_the_cause(text, remark):
    assert remark in described(read_class_list(text))


def test_a_row_without_a_name_is_named_and_nobody_is_said_to_be_complete():
    notes = " ".join(report_with("Nr;Name\n1;A\n\n2;", pupil("A")).notes)
    assert "row 4 has no name" in notes
    assert "Nobody is missing" not in notes


def test_a_workbook_gives_each_pupil_once_and_names_a_sheet_that_it_skips(tmp_path):
    term = [[], [None, "Nr.", "Name"], [None, 1, "A"], [None, 2, 17]]
    (tmp_path / "a.xlsx").write_bytes(workbook(Notes=[["Bring cards"]], One=term, Two=term))
    read = open_class_list(tmp_path / "a.xlsx")
    assert read.names == ["A", "17"]
    assert "the sheet Notes" in described(read)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Name\n", "1 to 1000 names, not 0"),
        (b"A\n" * 1001, "1 to 1000 names, not 1001"),
        (b'A\n"B\nC', "ine 2 of the class list has a quotation mark"),
        (b"%PDF-1.7", "neither text, CSV nor XLSX"),
    ],
    ids=["empty", "long", "quote", "PDF"],
)
def test_an_unusable_list_is_refused_with_the_cause(data, cause, tmp_path):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(ValueError, match=cause):
        open_class_list(tmp_path / "list")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_very_short_file_is_decoded(encoding):
    assert decode("Grün\r\nÖber\r\n".encode(encoding)) == "Grün\r\nÖber\r\n"


def test_names_match_in_any_order_case_and_spelling_of_accents():
    listed = ["Grün Pupil", "Pupil 01", "Pupil 10", "Rød Łıæœ", "王伟"]
    matches = match_to_class_list(listed, ["pupil gruen", "Pupil 1", "rod liaeoe", "王薇"])
    assert matches == ({0: 0, 1: 1, 2: 3}, {}, {})


def test_a_part_of_a_name_matches_a_pupil_only_if_it_fits_no_other():
    listed = ["Red One", "Red Two", "Blue One", "Green One"]
    matches = match_to_class_list(listed, ["Red One", "Red", "Blue O.", "Green", "G. One", "Grey"])
    assert matches == ({0: 0}, {2: 2}, {})


@pytest.mark.parametrize(
    "name",
    [
        *(f"König Grün{word}Ober Eichel" for word in (" und ", " AND ", " & ", "+", ", ")),
        "Grün, König und Eichel, Ober",
        "Grün & Ober",
    ],
)
def test_both_pupils_of_a_pair_get_the_marks_and_a_flag(name):
    report = report_with("König Grün\nOber Eichel\nKönig Herz", pupil(name))
    _, one, two, absent = csv.reader(io.StringIO(as_csv(report, Translator()).decode("utf-8-sig")))
    assert [one[0], two[0], absent[0]] == ["König Grün", "Ober Eichel", "König Herz"]
    assert one[1:] == two[1:]
    assert "as a pair" in one[-1]


@pytest.mark.parametrize("name", ["Grün, König", "Grün, K.", "König und Ober", "Ober & Eichel"])
def test_a_name_is_no_pair_unless_its_halves_are_two_certain_pupils(name):
    assert match_to_class_list(["König Grün", "Ober Eichel", "König Herz"], [name]).pairs == {}


def test_of_a_hand_in_alone_and_one_in_a_pair_the_later_counts():
    alone, pair = pupil("A", 1, minutes=5), pupil("A & B", 2)
    [marked], notes = report_with("A\nB", alone, pair)
    assert [each.hand_in.answers for each in marked.pupils] == [alone.answers, pair.answers]
    assert "A handed in 2 times" in notes[-1]
