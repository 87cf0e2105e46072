import io
import subprocess
import sys
import textwrap
import zipfile
from email.message import EmailMessage

import openpyxl
import pytest

from brandeln_nb import Game
from brandeln_nb.classroom.report import documents, inbox, tables
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.codes import progress_code
from brandeln_nb.progress.record import Record
from tests.classroom.made_up import CLASS, inbox_of, pupil

ONE, TWO = pupil("Zoë Müller", 1), pupil("Pupil 2", 2)


def found(name, data):
    read = inbox_of({name: data})
    assert read.faults == []
    return [(place.describe(Translator()), hand_in) for place, hand_in in read.hand_ins]


def faults(text):
    read = inbox_of({"chat.txt": text})
    assert [hand_in for _, hand_in in read.hand_ins] == [TWO]
    return [fault.describe(Translator()) for fault in read.faults]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def mail(text, **options):
    message = EmailMessage()
    message["Subject"] = "My code"
    message.set_content(text, **options)
    return message


def wrapped(code, width, indent=""):
    return "\n".join(indent + code[i : i + width] for i in range(0, len(code), width))


@pytest.mark.parametrize(
    "mangled",
    [
        ONE.code.lower(),
        f"“{ONE.code.replace('-', '–')}”.",
        wrapped(ONE.code, 37),
        wrapped(ONE.code, 50, "> > "),
        textwrap.fill(ONE.code, 60).replace("\n", "\r\n"),
        ONE.code.replace("-", " "),
    ],
    ids=["lower case", "smart punctuation", "wrapped", "quoted", "wrapped at dashes", "spaces"],
)
def test_a_code_survives_its_way_through_a_chat(mangled):
    assert found("chat.txt", f"Hello!\n{mangled} Thanks") == [("chat.txt, line 2", ONE)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_csv_is_counted_in_rows_as_a_spreadsheet_shows_them(encoding, separator):
    rows = [("Name", "Code"), ("Zoë", f'"{wrapped(ONE.code, 40)}"'), (), ("2", TWO.code)]
    data = "\r\n".join(separator.join(row) for row in rows).encode(encoding)
    assert found("a.csv", data) == [("a.csv, row 2", ONE), ("a.csv, row 4", TWO)]


def test_one_stray_nul_does_not_make_a_file_unreadable():
    assert found("a.csv", f"Name\0,Code\n1,{ONE.code}") == [("a.csv, row 2", ONE)]


def test_every_sheet_and_column_of_a_workbook_is_searched():
    data = workbook(A=[["Code"], [], [7, wrapped(ONE.code, 40)]], B=[[None, None, TWO.code]])
    assert found("a.xlsx", data) == [("a.xlsx [A], row 3", ONE), ("a.xlsx [B], row 1", TWO)]


@pytest.mark.parametrize("encoding", ["quoted-printable", "base64", "8bit"])
def test_a_mail_is_decoded_and_its_html_twin_counts_once(encoding):
    message = mail(f"Grüße\n{ONE.code.replace('-', '–')}", cte=encoding)
    message.add_alternative(f"<p>{ONE.code.replace('-', '&#8209;<wbr>')}</p>", subtype="html")
    message.add_attachment(TWO.code, filename="b.txt")
    assert found("a.eml", bytes(message)) == [
        ("a.eml, line 2", ONE),
        ("a.eml [b.txt], line 1", TWO),
    ]


def test_the_pasted_source_of_a_quoted_printable_mail_is_decoded():
    source = bytes(mail(ONE.code.replace("-", "–"), cte="quoted-printable"))
    assert b"=E2=80=93" in source
    assert [hand_in for _, hand_in in found("pasted", source)] == [ONE]


def test_each_mail_of_a_mailbox_is_read():
    start = b"From - Mon Mar  2 09:00:00 2026\n"
    box = b"".join(start + bytes(mail(each.code, cte="base64")) for each in (ONE, TWO))
    assert found("a.mbox", box) == [("a.mbox [1], line 1", ONE), ("a.mbox [2], line 1", TWO)]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (ONE.code[:-20], "mistyped or cut short"),
        (wrapped(ONE.code[:9] + ONE.code[15:], 40, "> "), "mistyped or cut short"),
        (wrapped(ONE.code[2:].lower(), 30, "> "), "lost its beginning"),
        ("BH4" + ONE.code[3:], "newer release"),
        (progress_code(Record({t: a for t, a in ONE.answers.items() if a})), "a progress code"),
        (CLASS.code[:-30], "exercise code is mistyped"),
    ],
    ids=["cut", "group lost", "beheaded", "newer", "progress", "exercises"],
)
def test_a_bad_code_is_listed_once_with_its_line_and_the_rest_count(bad, cause):
    [fault] = faults(f"Hello\nZoë: {bad}\nPupil 2: {TWO.code}")
    assert fault.startswith("chat.txt, line 2, at “Zoë: ")
    assert cause in fault


def test_game_codes_and_hyphenated_words_are_no_faults():
    words = "first-trick-never-makes-three-great-cards-again"
    assert faults(f"{Game.deal(1).code} {words}\n{TWO.code}\n{CLASS.code}") == []


def test_a_code_beyond_the_longest_is_refused_and_the_rest_count():
    assert "cut short" in faults("BH1" + "-AAAAA" * 10_000 + "\n" + TWO.code)[0]


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", workbook(A=[[ONE.code]])[:-40]]
)
def test_a_file_of_another_kind_is_refused_by_name(data):
    with pytest.raises(ValueError, match=r"a\.bin is damaged, or is neither text"):
        inbox_of({"a.bin": data})


def test_a_file_past_the_stated_size_is_refused_packed_or_not():
    packed = io.BytesIO(workbook(A=[[ONE.code]]))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(tables.LARGEST_UNPACKED))
    repeated = workbook(A=[["x" * 30_000]] * 200)
    for data in (b" " * (documents.LARGEST + 1), packed.getvalue(), repeated):
        with pytest.raises(ValueError, match="too large: over 5 MB"):
            inbox_of({"a": data})


def test_too_many_codes_are_refused(monkeypatch):
    monkeypatch.setattr(inbox, "MOST_CODES", 3)
    assert len(inbox_of({"a": "BH1-A\n" * 3}).faults) == 3
    with pytest.raises(ValueError, match="more than 3 codes"):
        inbox_of({"a": "BH1-A\n" * 3, "b": ONE.code})


def test_openpyxl_is_loaded_only_for_a_workbook():
    script = "import sys; from brandeln_nb import Teacher; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_without_openpyxl_the_advice_is_to_save_as_csv(monkeypatch):
    data = workbook(A=[[ONE.code]])
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(ValueError, match="Save the file as CSV"):
        inbox_of({"a.xlsx": data})


def test_a_text_file_is_read_although_the_mail_calls_it_mere_bytes():
    message = mail("See the file.")
    message.add_attachment(ONE.code.encode(), "application", "octet-stream", filename="code.txt")
    assert found("a.eml", message.as_bytes()) == [("a.eml [code.txt], line 1", ONE)]
