import re
from html import unescape

import nbformat
import pytest

from brandeln_nb import Lesson
from brandeln_nb.classroom.handouts.answer_key import answer_key
from brandeln_nb.classroom.handouts.downloads import for_print, for_screen
from brandeln_nb.classroom.handouts.notebook import pupils_notebook
from brandeln_nb.classroom.handouts.rule_card import rule_card
from brandeln_nb.classroom.handouts.worksheet import worksheet
from brandeln_nb.exercises.exercise_set import exercise_set_from_code, read_exercise_set
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.translator import LANGUAGES, PACKS
from brandeln_nb.render.paper import BOX
from tests.classroom.made_up import CLASS
from tests.support import EXAMPLE

OWN = read_exercise_set(EXAMPLE)


def words(html):
    """With each drawn suit sign as its letter."""
    html = re.sub(r'<use href="#bn-pip-(.)"/></svg>', r"\1", html.split("<main>")[-1])
    return unescape(re.sub(r"<.*?>", "", re.sub(r"</(p|h\d|li|td)>", " ", html)))


def sections(html):
    return html.split("<section>")[1:]


def cards(html):
    return re.findall(r'class="card"><svg [^>]*aria-label="(.*?)"', html)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", PACKS)
def test_a_page_needs_no_other_file_and_speaks_of_its_own_pack(language, pack):
    other = r"jack|queen|club|spade|diamond|Bube|Dame|Kreuz|Pik|Karo|\bace\b|\bAss\b"
    pages = [handout.text for handout in for_print(CLASS, Translator(None, language, pack))]
    for page in pages:
        assert f'<html lang="{language}">' in page
        assert not re.search(r"src=|url\((?!#)|@import|<script|<link", page)
        shapes = {f"#{name}" for name in re.findall(r' id="(.*?)"', page)}
        assert set(re.findall(r'href="(.*?)"', page)) <= shapes
    assert any(re.search(other, words(page)) for page in pages) == (pack != "german")


def test_every_kind_has_a_place_for_its_answer():
    places = [
        (s.count(BOX), s.count('class="blank')) for s in sections(worksheet(OWN, Translator()))
    ]
    assert places == [(4, 0), (4, 0), (4, 0), (8, 0), (2, 2), (0, 3)]


def test_the_key_has_the_answers_and_the_worksheet_has_not():
    key = answer_key(OWN, Translator())
    assert [words(each) for each in re.findall("<b>(.*?)</b>", key)] == [
        "7S, KS, 10S, AD. In the boxes: 2, 1, 4, 3.",
        "7D.",
        "10C, 7C.",
        "pass, hold, Five, Six, Bettel, Mord.",
        "The declarer pays: 8 to each, 24 in all.",
        "Play 7D.",
    ]
    assert "Draw the last trump" in key
    assert not re.search("Draw the last trump|Which is higher|<b>", worksheet(OWN, Translator()))


def test_the_key_says_when_other_orders_are_right_too():
    loose = read_exercise_set(EXAMPLE.replace("KS 7S AD TS", "KS 7S AD TC"))
    assert ["other orders" in answer_key(each, Translator()) for each in (OWN, loose)] == [
        False,
        True,
    ]


def test_an_ending_shows_closed_hands_closed_and_names_another_rule_book():
    closed = read_exercise_set(EXAMPLE + 'open_hands = false\nrules = "meyers-1905"')
    ending = sections(worksheet(closed, Translator()))[-1]
    assert cards(ending) == ["seven of diamonds", "ace of clubs"]
    assert "Meyers" in ending
    assert len(cards(sections(worksheet(OWN, Translator()))[-1])) == 8


def test_on_paper_the_others_have_played_up_to_the_pupils_turn():
    ending = sections(worksheet(read_exercise_set(EXAMPLE + 'leader = "E"'), Translator()))[-1]
    assert len(cards(ending.split("Played so far")[1].split("</figure>")[0])) == 1


def test_the_rule_card_shows_both_orders_and_every_stake():
    card = rule_card(Translator())
    ranks = " ".join(name.split()[0] for name in cards(card))
    assert ranks == "jack seven ace king queen ten nine ace king queen jack ten nine seven"
    assert "Six at least 6 tricks 6 Bettel no trick at all 7 Mord all 7 tricks 8" in words(card)


def test_an_authors_text_stays_text_and_makes_a_plain_file_name():
    odd = "<i>../*Übung* & $1$"
    exercise_set = read_exercise_set(re.sub(r"(?m)^(title|why) = .*", rf'\1 = "{odd}"', EXAMPLE))
    made = [*for_print(exercise_set, Translator()), *for_screen(exercise_set, Translator())]
    assert not any("<i>" in each.text for each in made)
    assert odd in words(made[0].text)
    assert (made[0].file, made[3].file) == ("i-übung-1-worksheet.html", "i-übung-1-pupils.ipynb")


def test_the_pupils_notebook_is_one_valid_file_that_shows_no_answer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exercise_set = read_exercise_set(EXAMPLE + '[table."it\'s"]\nseed = 1')
    text = pupils_notebook(exercise_set, Translator(None, "de", "german"))
    notebook = nbformat.reads(text, 4)
    nbformat.validate(notebook)
    assert "Draw the last trump" not in text
    calls = [cell.source.split("\n")[-1] for cell in notebook.cells if cell.cell_type == "code"]
    _table, pager, _hand_in = (eval(call, {"Lesson": Lesson}) for call in calls)
    assert exercise_set_from_code(text).questions.keys() == OWN.questions.keys()
    assert repr(pager).startswith("Laub ist Trumpf")
