"""The German course keeps step with the English one, and both read well with either pack."""

import ast
import re
from collections import Counter
from os.path import relpath
from pathlib import Path

import nbformat
import pytest

from brandeln_nb.exercises.contents import COURSE, START, link_to, notebook_of
from tests.course.claims import NOTEBOOKS, lesson_cells, sources
from tests.support import ROOT

FOLDER = ROOT / "notebooks"
NAMES = {notebook_of(lesson): notebook_of(lesson, "de") for lesson in (START, *COURSE)} | {
    "class.ipynb": "de/klasse.ipynb",
    "from-your-teacher.ipynb": "de/von-deiner-lehrkraft.ipynb",
    "teacher/prepare.ipynb": "teacher/de/vorbereiten.ipynb",
    "teacher/report.ipynb": "teacher/de/auswerten.ipynb",
}
PAIRS = [(FOLDER / english, FOLDER / german) for english, german in NAMES.items()]
each_pair = pytest.mark.parametrize(("english", "german"), PAIRS, ids=list(NAMES))
OF_THE_FRENCH_PACK = re.compile(
    r"\b(?:(?:club|spade|diamond|ace|queen|jack)s?|Kreuz|Pik|Karo|Ass(?:en?)?|Damen?|Buben?)\b",
    re.IGNORECASE,
)


def is_german(path):
    return path.resolve().parent.name == "de"


def prose(path):
    return "\n".join(sources(path, "markdown"))


def test_every_notebook_has_its_counterpart():
    assert sorted(path for pair in PAIRS for path in pair) == NOTEBOOKS


@each_pair
def test_a_pair_has_the_same_lesson_cells_in_the_same_places(english, german):
    def outline(path):
        return [(cell.cell_type, cell.metadata) for cell in nbformat.read(path, 4).cells]

    assert outline(german) == outline(english)
    for ours, theirs in zip(lesson_cells(german), lesson_cells(english), strict=True):
        assert 'language="de"' in ours.source
        assert re.sub(r'(?:, )?language="de"|\.\./', "", ours.source) == theirs.source


@each_pair
def test_a_pair_quotes_the_same_cards_and_figures(english, german):
    """Only the English claims are checked with the engine. Single digits may be words."""

    def facts(path):
        text = re.sub(r"<.*?>|\]\(.*?\)|(?<=\d)[.,](?=\d)", "", prose(path))
        return Counter(re.findall(r"\w+[♣♠♥♦]|\d\d+", text))

    assert facts(german) == facts(english)


def test_the_german_players_are_the_english_ones_under_other_names():
    def players(language):
        cells = sources(FOLDER / notebook_of("own-player", language), "code")
        trees = [ast.dump(ast.parse(cell)) for cell in cells if cell.startswith("def ")]
        return [re.sub(r"\b(name|id|arg)='\w+'", "", tree) for tree in trees]

    assert players("de") == players("en") != []


def test_the_two_teaching_guides_have_the_same_headings_rows_and_points():
    def outline(name):
        text = (ROOT / "docs" / name).read_text("utf-8")
        return re.findall(r"^(?:#+|\||-) ", text[text.index("\n## ") :], re.MULTILINE)

    assert outline("unterricht.md") == [*outline("teaching.md"), "- "]  # On what stays English.


@each_pair
def test_a_page_has_one_link_to_the_other_language_and_it_comes_first(english, german):
    for page, other in ((english, german), (german, english)):
        links = re.findall(r'(?:\]\(|href=")([^)"]+\.ipynb)', prose(page))
        abroad = [link for link in links if is_german(page.parent / link) != is_german(page)]
        assert abroad == links[:1] == [Path(relpath(other, page.parent)).as_posix()]


@pytest.mark.parametrize("here", ["", "de"])
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_widgets_link_leads_to_its_language_from_either_folder(here, language, monkeypatch):
    monkeypatch.chdir(FOLDER / here)
    for lesson in (START, *COURSE):
        found = Path(link_to(lesson, language)).resolve(strict=True)
        assert is_german(found) == (language == "de")


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_word_of_the_french_pack_brings_its_german_reading(path):
    unmarked = re.sub(r'`[^`]*`|<data value="[^"]+">[^<]+</data>', "", prose(path))
    assert OF_THE_FRENCH_PACK.findall(unmarked) == []
    assert not OF_THE_FRENCH_PACK.search(" ".join(re.findall(r'value="(.*?)"', prose(path))))
