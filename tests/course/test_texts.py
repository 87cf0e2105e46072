"""What holds for every text of the course's lesson files."""

import re

import pytest

from brandeln_nb.exercises.exercise import TEXTS
from brandeln_nb.exercises.kinds.choice import Choice
from brandeln_nb.exercises.shipped import shipped, shipped_names
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.translator import LANGUAGES
from brandeln_nb.study.markup import with_names

each_lesson = pytest.mark.parametrize("name", shipped_names())
IN_ANY_LANGUAGE = r"(?:\[%[^]]*\]|Brandel|Bettel|Mord|[^a-z])*"
OF_ONE_PACK = re.compile(
    r"[♣♠♥♦]|\b(?:(?:club|spade|heart|diamond|acorn|bell|ace|queen|jack)s?|leaf"
    r"|Kreuz|Pik|Herz|Karo|Eichel|Laub|Schellen|Ass|Asse|Daus|Damen?|Buben?|Ober)\b"
    r"|\ban? \[%rank",  # "A jack", but "an Unter".
    re.IGNORECASE,
)


def texts(name):
    """Each as it stands in the file."""
    top = shipped(name).top.keys
    found = [top["title"]]
    for section in ("exercise", "table", "picture"):
        for keys in top.get(section, {}).values():
            found += [keys.get(key) for key in TEXTS]
            found += [*keys.get("captions", []), *keys.get("choices", [])]
            found += [*keys.get("notes", {}).values(), *keys.get("why_not", {}).values()]
    return list(filter(None, found))


@each_lesson
def test_every_text_has_both_languages(name):
    own = [text for text in texts(name) if not re.fullmatch(IN_ANY_LANGUAGE, str(text))]
    assert [text for text in own if list(text)[:2] != ["en", "de"]] == []


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_cards_and_suits_are_named_only_by_commands_that_work(name, language):
    translator = Translator(language=language)
    for text in map(translator.choose, texts(name)):
        assert not OF_ONE_PACK.search(re.sub(r"(?<=\[%)(\w+) \w+\]", r"\1", text)), text
        assert "[%" not in with_names(text, translator)


@each_lesson
def test_every_wrong_choice_has_its_reason(name):
    for question in shipped(name).questions.values():
        if isinstance(question, Choice):
            assert tuple(n for n, text in question.why_not.items() if text) == question.wrong
