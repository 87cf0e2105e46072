"""What holds for every notebook and lesson file, found by pattern."""

import builtins
import re
import symtable
from itertools import pairwise

import nbformat
import pytest

from brandeln_nb.exercises.contents import START, notebook_of
from brandeln_nb.exercises.path import PATH
from brandeln_nb.exercises.shipped import shipped, shipped_names
from brandeln_nb.i18n import Translator
from tests.course.claims import NOTEBOOKS, lesson_cells, sources
from tests.support import ROOT

each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
WITH_EXERCISES = set(PATH) - {"model-deals"}
LESSONS = [path for path in NOTEBOOKS if path.stem[3:] in WITH_EXERCISES]


@each_notebook
def test_a_notebook_is_committed_without_outputs_or_widget_state(path):
    notebook = nbformat.read(path, 4)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


@each_notebook
def test_every_link_and_picture_of_a_notebook_exists(path):
    targets = re.findall(
        r'(?:\]\(|src="|href=")(?!https:|#)([^)"]+)', "".join(sources(path, "markdown"))
    )
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_the_notebooks_with_the_teachers_tools_lie_apart_from_the_pupils():
    hers = [path for path in NOTEBOOKS if "Teacher" in "".join(sources(path, "code"))]
    assert hers == [path for path in NOTEBOOKS if path.is_relative_to(ROOT / "notebooks/teacher")]


@pytest.mark.parametrize("name", shipped_names())
def test_every_shipped_exercise_is_sound(name):
    for exercise in shipped(name).exercises.values():
        exercise.question.validate()
        assert exercise.question.is_right(exercise.question.solution)


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_has_five_exercises_or_more_and_shows_them_in_order(path):
    exercises, code = list(shipped(path.stem[3:]).exercises), "\n".join(sources(path, "code"))
    assert len(exercises) >= 5
    one_by_one = re.findall(r'\.exercise\("(.+?)"\)', code)
    assert one_by_one == ([] if ".exercises()" in code else exercises)


@pytest.mark.parametrize(("language", "folder"), [("en", ""), ("de", "de")])
def test_titles_have_no_numbers_and_next_links_follow_the_path(language, folder):
    paths = [ROOT / "notebooks" / notebook_of(lesson, language) for lesson in (START, *PATH)]
    assert sorted(paths) == sorted((ROOT / "notebooks" / folder).glob("[0-9]*.ipynb"))
    for path, following in pairwise([*paths, paths[0]]):
        cells = nbformat.read(path, 4).cells
        [(_, link)] = [pair for pair in pairwise(cells) if pair[0].source.endswith(".progress()")]
        assert link.metadata.tags == ["brandeln-by-hand"]
        assert re.findall(r"\]\((.+?)\)", link.source)[0] == following.name
        prose = "\n".join(sources(path, "markdown"))
        assert not re.search(r"(?:[Ll]esson|Lektion) \d|(?:# |\[)\d+\. ", prose)
    for lesson, path in zip(PATH, paths[1:], strict=True):
        title = shipped(lesson).title(Translator(language=language))
        assert f"# {title}" in sources(path, "markdown")[0].split("\n")


@pytest.mark.parametrize("lesson", [START, *PATH])
def test_the_closing_card_follows_every_exercise_and_comes_before_all_that_is_optional(lesson):
    cells = nbformat.read(ROOT / "notebooks" / notebook_of(lesson), 4).cells
    before, after = "\n".join(cell.source for cell in cells).split(".progress()")
    assert not re.search(r"\.exercises?\(", after)
    assert not re.search(r"\(optional\)|\.drill\(|Table\((?:\)|Match)", before)


@pytest.mark.parametrize("lesson", sorted(WITH_EXERCISES - {"puzzles"}))
def test_only_the_recap_stands_between_the_last_exercise_and_the_closing_card(lesson):
    """After the last answer, Continue goes straight to the card, and so passes what is between."""
    cells = [
        cell.source for cell in nbformat.read(ROOT / "notebooks" / notebook_of(lesson), 4).cells
    ]
    card = next(n for n, source in enumerate(cells) if source.endswith(".progress()"))
    assert ".exercise(" in cells[card - 2]
    assert cells[card - 1].startswith("## Recap")


def undefined_names(code):
    names = symtable.symtable(code, "cell", "exec").get_symbols()
    return {name.get_name() for name in names if not name.is_local()} - set(dir(builtins))


@each_notebook
def test_a_lesson_cell_is_folded_and_locked_and_needs_no_name_from_another_cell(path):
    """nbmake runs the cells in order. A cell that imports all it uses also works when run first."""
    assert lesson_cells(path)
    for cell in lesson_cells(path):
        assert cell.metadata.jupyter.source_hidden
        assert cell.metadata.deletable is cell.metadata.editable is False
        assert undefined_names(cell.source) == set()
    cells = nbformat.read(path, 4).cells
    [how_to_run] = [cell for cell in cells if "**Run All**" in cell.source]
    assert how_to_run.metadata.tags == ["brandeln-by-hand"]


@each_notebook
def test_the_learners_cells_are_open_and_need_no_name_from_a_lesson_cell(path):
    own = [c for c in nbformat.read(path, 4).cells if c.cell_type == "code" and not c.metadata]
    assert len(own) + len(lesson_cells(path)) == len(sources(path, "code"))
    assert undefined_names("\n".join(cell.source for cell in own)) == set()
