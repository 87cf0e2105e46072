"""Whatever a class sends, each pupil is marked or named."""

import csv
import io
import json
import zipfile
from email.message import EmailMessage
from pathlib import Path
from random import Random

import pytest

from brandeln_nb import Game
from brandeln_nb.classroom.report import unpacking
from brandeln_nb.classroom.report.class_report import make_report
from brandeln_nb.classroom.report.inbox import Inbox
from brandeln_nb.i18n import Translator
from tests.classroom.made_up import pupil
from tests.support import ROOT

CASES = ROOT / "tests" / "cases" / "hand-ins"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
CODES = {name: pupil(name, n).code for n, name in enumerate(f"Pupil {n}" for n in range(10, 18))}
ONE, TWO, *_ = CODES.values()


def outcome(name, source):
    """Who is marked, and the notes."""
    inbox = Inbox()
    inbox.add(name, source.encode() if isinstance(source, str) else source)
    sets, notes = make_report(inbox, Translator())
    return [each.hand_in.name for marked in sets for each in marked.pupils], notes


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def mail(sender, text):
    message = EmailMessage()
    message["From"] = f"{sender} <pupil@example.org>"
    message.set_content(text)
    return message


@pytest.mark.parametrize("name", EXPECTED)
def test_hand_ins_as_schools_tools_give_them_out(name):
    marked, notes = outcome(name, CASES / name)
    assert len(marked) == EXPECTED[name]["marked"]
    assert len(notes) == len(EXPECTED[name]["mentions"])
    assert all(words in note for words, note in zip(EXPECTED[name]["mentions"], notes, strict=True))


def worn(code, chance):
    """Changed in ways that must do no harm."""
    code = chance.choice([str, str.lower])(code)
    width, joint = chance.randrange(30, 80), chance.choice(["", "\n", "\n> ", "<br>", "\u200b"])
    code = joint.join(code[i : i + width] for i in range(0, len(code), width))
    code = code.replace("-", chance.choice(["-", "-", "–", "\xad", "－", "&#45;"]))
    return chance.choice(["{}", "“{}”", "Here: {} Thanks!"]).format(code)


def damaged(code, chance):
    at = chance.choice([n for n in range(10, len(code) - 10) if code[n] != "-"])
    slip = code[:at] + ("X" if code[at] != "X" else "Y") + code[at + 1 :]
    return chance.choice([slip, code[:at], code[chance.randrange(1, 30) :]])


def as_csv(sent):
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows([("Name", "Code"), *sent.items()])
    return file.getvalue()


def as_page(text):
    return f"<p>{text}</p>".encode("ascii", "xmlcharrefreplace")


FORMS = {
    "a.csv": as_csv,
    "a.json": lambda sent: json.dumps([{"from": who, "text": text} for who, text in sent.items()]),
    "a.zip": lambda sent: zipped({f"{who}/a.html": as_page(text) for who, text in sent.items()}),
    "Inbox": lambda sent: b"".join(b"From \n" + bytes(mail(*each)) for each in sent.items()),
}


@pytest.mark.parametrize("form", FORMS)
def test_those_marked_and_those_reported_are_those_who_sent_something(form):
    for chance in map(Random, range(25)):
        whole = sorted(chance.sample(list(CODES), chance.randrange(1, 7)))
        sent = {
            name: worn(code, chance)
            if name in whole
            else chance.choice([worn(damaged(code, chance), chance)] * 3 + ["Sorry"])
            for name, code in CODES.items()
        }
        marked, notes = outcome(form, FORMS[form](sent))
        assert marked == whole
        reported = sorted(name for name in CODES for note in notes if name in note)
        assert reported == [name for name in CODES if name not in whole]


def test_in_a_text_without_names_each_damaged_code_is_one_fault():
    for chance in map(Random, range(100)):
        whole = sorted(chance.sample(list(CODES), chance.randrange(1, 7)))
        sent = [code if name in whole else damaged(code, chance) for name, code in CODES.items()]
        marked, notes = outcome("a.txt", "\n".join(worn(code, chance) for code in sent))
        assert (marked, len(notes)) == (whole, len(sent) - len(whole))


def test_pasted_text_is_taken_as_it_is_however_odd_its_signs():
    inbox = Inbox()
    inbox.add("pasted", ONE.replace("-", "\xad\u200b"))
    assert [hand_in.name for _, hand_in in inbox.hand_ins] == ["Pupil 10"]


def test_a_row_with_anothers_code_or_a_game_is_named_and_so_is_a_first_row():
    rows = f"A,no code\nB,{ONE}\nC,{ONE}\n,\nD,{Game.deal(1).code}\nE,{TWO[:-9]}\nF,{TWO[:-9]}"
    marked, notes = outcome("a.csv", rows)
    assert marked == ["Pupil 10"]
    assert [note.split("“")[1][0] for note in notes] == list("ACDEF")
    assert "hand-in of Pupil 10 again" in notes[1]


def test_a_row_is_named_although_it_could_be_the_end_of_the_damaged_code_above():
    _, notes = outcome("a.csv", f"A,{ONE}\nB,{TWO[:41]}\nC,sorry")
    assert "C,sorry" in notes[1]


def test_attachments_are_opened_and_each_forwarded_mail_has_its_own_sender():
    message = mail("Teacher", "All that I got.")
    message.add_attachment(mail("A", ONE))
    message.add_attachment(mail("B", "Sorry"))
    message.add_attachment(zipped({"c.txt": TWO}), "application", "zip", filename="c.zip")
    message.add_attachment(b"%PDF", "application", "pdf", filename="d.pdf")
    marked, [no_code, pdf] = outcome("a.eml", bytes(message))
    assert marked == ["Pupil 10", "Pupil 11"]
    assert "B <pupil@" in no_code
    assert "d.pdf is damaged, or is neither" in pdf


def test_a_damaged_code_and_its_html_twin_are_one_fault():
    message = mail("A", ONE[:-9])
    message.add_alternative(f"<p>{ONE[:-9]}</p>", subtype="html")
    assert sum("cut short" in note for note in outcome("a.eml", bytes(message))[1]) == 1


def test_pasted_source_that_is_encoded_is_not_passed_over():
    _, [note] = outcome("pasted", f"{ONE}\nContent-Transfer-Encoding: base64\n\nQkgx")
    assert "encoded source of a mail" in note


def test_in_a_chat_only_those_are_named_who_never_sent_a_code():
    said = [("A", "Hello"), ("B", "Hello"), ("A", ["Mine: ", {"text": ONE}]), ("B", "Sorry")]
    export = {"messages": [{"author": {"name": who}, "content": text} for who, text in said]}
    told = "There is no code in a.json [B]."
    assert outcome("a.json", json.dumps(export)) == (["Pupil 10"], [told])
    assert outcome("a.json", json.dumps([{"text": f"Mine:\n{ONE}"}])[:-1]) == (["Pupil 10"], [])


def docx(body, **others):
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xml = f'<w:document xmlns:w="{space}"><w:body><w:p>{body}</w:p></w:body></w:document>'
    return zipped({"[Content_Types].xml": "", "word/document.xml": xml, **others})


def run(text):
    return f"<w:r><w:rPr><w:b/></w:rPr><w:t>{text}</w:t></w:r>"


@pytest.mark.parametrize(
    "body",
    [
        run("Pupil 10") + "</w:p><w:p>" + run(ONE) + "</w:p><w:p>" + run("Thanks"),
        "<w:proofErr/>".join(run(ONE[n : n + 2]) for n in range(0, len(ONE), 2)),
        "<w:r><w:noBreakHyphen/></w:r>".join(map(run, ONE.split("-"))),
        run(ONE[:20]) + "<w:del><w:r><w:delText>X</w:delText></w:r></w:del>" + run(ONE[20:]),
    ],
    ids=["paragraphs", "runs", "hyphens", "tracked change"],
)
def test_a_word_document_is_searched_alone_in_a_zip_file_and_in_a_mail(body):
    message = mail("Pupil 10", "See the file.")
    message.add_attachment(docx(body), "application", "octet-stream", filename="a.docx")
    sent = {
        "a.docx": docx(body),
        "a.zip": zipped({"A/a.docx": docx(body)}),
        "a.eml": bytes(message),
    }
    assert [outcome(*each) for each in sent.items()] == [(["Pupil 10"], [])] * 3


def test_a_word_document_without_a_code_is_named_with_the_cause():
    files = {
        "a.docx": docx(run("Hello")),
        "b.docx": docx("", **{"word/media/image1.png": ""}),
        "c.docx": docx("<"),
    }
    _, notes = outcome("a.zip", zipped(files))
    assert "no code in a.zip/a.docx" in notes[0]
    assert "only a picture in a.zip/b.docx" in notes[1]
    assert "a.zip/c.docx is damaged" in notes[2]


@pytest.mark.parametrize("text", ["コードは{}です", "我的代码{}谢谢", "รหัส{}", "код{}", "Code{}"])
def test_a_code_needs_no_space_between_it_and_a_word(text):
    assert outcome("a.txt", text.format(ONE)) == (["Pupil 10"], [])


def test_each_member_of_a_zip_file_is_accounted_for_and_none_is_written(tmp_path):
    members = {
        "../A/": "",
        "../A/a.txt": ONE,
        "B/b.png": "",
        "C/": "",
        "D/d.docx": zipped({"[Content_Types].xml": ""}),
        "E/e.zip": zipped({"e.txt": TWO}, zipfile.ZIP_BZIP2),
        "F/f.toml": "[",
        "__MACOSX/A/._a.txt": "\0\0\0",
    }
    marked, notes = outcome("a.zip", zipped(members))
    causes = ["only a picture", "no code", "is neither", "unusual way", "square brackets"]
    assert marked == ["Pupil 10"]
    for who, cause, note in zip("BCDEF", causes, notes, strict=True):
        assert f"a.zip/{who}/" in note
        assert cause in note
    assert [*tmp_path.iterdir(), *tmp_path.parent.glob("A")] == []


@pytest.mark.parametrize(("limit", "value"), [("MOST_FILES", 2), ("MOST_BYTES", 400)])
def test_too_much_is_refused_whole_however_it_is_nested(limit, value, monkeypatch):
    files = {"a.txt": ONE, "b.txt": TWO, "c.txt": " " * 300}
    Path("sent").mkdir()
    for name, text in files.items():
        Path("sent", name).write_text(text)
    monkeypatch.setattr(unpacking, limit, value)
    for source in (Path("sent"), zipped(files), zipped({"inner.zip": zipped(files)})):
        with pytest.raises(ValueError, match="too much in sent"):
            outcome("sent", source)


def test_what_lies_too_deep_is_named_and_the_rest_count():
    packed, folder = zipped({"a.txt": TWO}), Path("sent", *"d" * unpacking.DEEPEST)
    for _ in range(unpacking.DEEPEST - 1):
        packed = zipped({"a.zip": packed})
    folder.mkdir(parents=True)
    (folder / "a.txt").write_text(TWO)
    Path("sent", "b.txt").write_text(ONE)
    for source in (Path("sent"), zipped({"a.zip": packed, "b.txt": ONE})):
        marked, [note] = outcome("sent", source)
        assert (marked, "more than 8 folders" in note) == (["Pupil 10"], True)
    assert outcome("sent", packed) == (["Pupil 11"], [])
