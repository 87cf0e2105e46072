import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb.i18n import Translator
from brandeln_nb.study.markup import spans, with_names

ENGLISH = Translator()


def plain(note, translator):
    return "".join(span.text for span in spans(note, translator))


@pytest.mark.parametrize(
    ("note", "styled"),
    [
        ("", []),
        ("a **b** *c* `d`", ["a ", "b|b", " ", "c|i", " ", "d|c"]),
        ("***a** b* **c `d`**", ["a|bi", " b|i", " ", "c |b", "d|bc"]),
        ("`*a* [%card JH]`", ["*a* [%card JH]|c"]),
        ("- a\n- *b*\nc - d", ["• a\n• ", "b|i", "\nc - d"]),
        ("\\*a\\* \\n", ["*a* \\n"]),
        ("**[%card 10♦][%card TD]!**", ["10♦|b|TD", "10♦|b|TD", "!|b"]),
    ],
)
def test_simple_markdown_gives_styles(note, styled):
    assert ["|".join(span).rstrip("|") for span in spans(note, ENGLISH)] == styled


@pytest.mark.parametrize(
    "note", ["<b>a</b> &amp;", "3 * 4 * 5", "**a", "*a\nb*", "`a", "****", "[%card 8H] [%mark JH]"]
)
def test_anything_else_stays_as_written(note):
    assert spans(note, ENGLISH) == [(note, "", "")]


@pytest.mark.parametrize(
    ("language", "pack", "said"),
    [("en", "french", "J♣ clubs"), ("en", "german", "U♣ acorns"), ("de", "german", "U♣ Eichel")],
)
def test_cards_and_suits_follow_the_pack_and_language(language, pack, said):
    assert plain("[%card JC] *[%suit\nKreuz]*", Translator(None, language, pack)) == said


@given(st.text("ab *`\\\n-[%]"))
def test_no_letter_is_lost(note):
    assert [c for c in plain(note, ENGLISH) if c.isalpha()] == [c for c in note if c.isalpha()]


@pytest.mark.parametrize(
    ("language", "pack", "expected"),
    [
        ("en", "french", "Q♠ clubs Clubs a club A club jack Ten"),
        ("en", "german", "O♠ acorns Acorns an acorn An acorn Unter Ten"),
        ("de", "german", "O♠ Eichel Eichel eine Eichel-Karte Eine Eichel-Karte Unter Zehn"),
    ],
)
def test_a_lessons_text_names_cards_suits_and_ranks_as_the_pack_does(language, pack, expected):
    text = "[%card QS] [%suit clubs] [%Suit clubs] [%one clubs] [%One clubs] [%rank j] [%Rank 10]"
    assert with_names(text, Translator(language=language, pack=pack)) == expected


def test_a_lessons_command_that_names_nothing_stays_as_typed():
    text = "[%rank 8] [%rank] [%one cups] [%Suit cups] *a*"
    assert with_names(text, ENGLISH) == text
