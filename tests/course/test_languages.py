"""Each translated course keeps step with the English one, and all read well with either pack."""

import ast
import re
from collections import Counter
from os.path import relpath
from pathlib import Path

import nbformat
import pytest

from brandeln_nb.exercises.contents import START, link_to, notebook_of
from brandeln_nb.exercises.path import PATH
from brandeln_nb.i18n.translator import LANGUAGES, catalogue
from tests.course.claims import NOTEBOOKS, lesson_cells, sources
from tests.support import ROOT

FOLDER = ROOT / "notebooks"
ENGLISH = catalogue("en")["notebook"]
PAIRS = {
    path: (FOLDER / ENGLISH[name], FOLDER / path)
    for language in LANGUAGES
    for name, path in catalogue(language)["notebook"].items()
    if path != ENGLISH[name]
}
each_pair = pytest.mark.parametrize(("english", "translated"), PAIRS.values(), ids=list(PAIRS))
OF_THE_FRENCH_PACK = re.compile(
    r"\b(?:(?:club|spade|diamond|ace|queen|jack)s?|Kreuz|Pik|Karo|Ass(?:en?)?|Damen?|Buben?)\b",
    re.IGNORECASE,
)


def language_of(path):
    return folder if (folder := path.resolve().parent.name) in LANGUAGES else "en"


def prose(path):
    return "\n".join(sources(path, "markdown"))


def test_the_catalogues_list_every_notebook_and_german_has_them_all():
    assert sorted({path for pair in PAIRS.values() for path in pair}) == NOTEBOOKS
    assert set(catalogue("de")["notebook"].values()) <= PAIRS.keys()


@each_pair
def test_a_pair_has_the_same_lesson_cells_in_the_same_places(english, translated):
    def outline(path):
        return [(cell.cell_type, cell.metadata) for cell in nbformat.read(path, 4).cells]

    assert outline(translated) == outline(english)
    for ours, theirs in zip(lesson_cells(translated), lesson_cells(english), strict=True):
        setting = f'language="{language_of(translated)}"'
        assert setting in ours.source
        assert re.sub(rf"(?:, )?{setting}|\.\./", "", ours.source) == theirs.source


@each_pair
def test_a_pair_quotes_the_same_cards_and_figures(english, translated):
    """Only the English claims are checked with the engine. Single digits may be words."""

    def facts(path):
        text = re.sub(r"<.*?>|\]\(.*?\)|(?<=\d)[.,](?=\d)", "", prose(path))
        return Counter(re.findall(r"\w+[♣♠♥♦]|\d\d+", text))

    assert facts(translated) == facts(english)


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("lesson", ["own-player", "monte-carlo"])
def test_the_translated_players_are_the_english_ones_under_other_names(lesson, language):
    def players(language):
        cells = sources(FOLDER / notebook_of(lesson, language), "code")
        trees = [ast.dump(ast.parse(cell)) for cell in cells if cell.startswith("def ")]
        return [re.sub(r"\b(name|id|arg)='\w+'", "", tree) for tree in trees]

    assert players(language) == players("en") != []


def test_the_two_teaching_guides_have_the_same_headings_rows_and_points():
    def outline(name):
        text = (ROOT / "docs" / name).read_text("utf-8")
        return re.findall(r"^(?:#+|\||-) ", text[text.index("\n## ") :], re.MULTILINE)

    assert outline("unterricht.md") == [*outline("teaching.md"), "- "]  # On what stays English.


@each_pair
def test_a_page_has_one_link_to_the_other_language_and_it_comes_first(english, translated):
    for page, other in ((english, translated), (translated, english)):
        links = re.findall(r'(?:\]\(|href=")([^)"]+\.ipynb)', prose(page))
        abroad = [link for link in links if language_of(page.parent / link) == language_of(other)]
        counterpart = Path(relpath(other, page.parent)).as_posix()
        assert abroad[0] == counterpart
        # Only a link to a notebook that is not translated yet may lead to English again.
        own = {FOLDER / path for path in catalogue(language_of(page))["notebook"].values()}
        assert {(page.parent / link).resolve() for link in abroad[1:]} <= own
        assert language_of(page.parent / links[0]) != language_of(page)


@pytest.mark.parametrize("here", ["", "de"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_widgets_link_leads_to_its_language_from_either_folder(here, language, monkeypatch):
    monkeypatch.chdir(FOLDER / here)
    for lesson in (START, *PATH):
        found = Path(link_to(lesson, language)).resolve(strict=True)
        assert language_of(found) == (language if notebook_of(lesson, language) in PAIRS else "en")


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_word_of_the_french_pack_brings_its_german_reading(path):
    unmarked = re.sub(r'`[^`]*`|<data value="[^"]+">[^<]+</data>', "", prose(path))
    assert OF_THE_FRENCH_PACK.findall(unmarked) == []
    assert not OF_THE_FRENCH_PACK.search(" ".join(re.findall(r'value="(.*?)"', prose(path))))
