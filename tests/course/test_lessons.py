"""What holds for every notebook and lesson file, found by pattern."""

import builtins
import re
import symtable

import nbformat
import pytest

from brandeln_nb.exercises.contents import COURSE, START, notebook_of
from brandeln_nb.exercises.shipped import shipped, shipped_names
from brandeln_nb.i18n import Translator
from tests.course.claims import NOTEBOOKS, lesson_cells, sources
from tests.support import ROOT

each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
WITH_EXERCISES = set(COURSE) - {"model-deals"}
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
    assert ".progress()" in code


@pytest.mark.parametrize(("language", "folder"), [("en", ""), ("de", "de")])
def test_the_numbers_titles_and_next_links_follow_the_one_list_of_lessons(language, folder):
    paths = [ROOT / "notebooks" / notebook_of(lesson, language) for lesson in (START, *COURSE)]
    assert paths == sorted((ROOT / "notebooks" / folder).glob("[0-9]*.ipynb"))
    for n, lesson in enumerate(COURSE, 1):
        assert f"({paths[n].name})" in sources(paths[n - 1], "markdown")[-1]
        title = shipped(lesson).title(Translator(language=language))
        assert f"# {title}" in sources(paths[n], "markdown")[0].split("\n")
        assert title.startswith(f"{n}. ")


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
    tags = [cell.metadata.get("tags") for cell in nbformat.read(path, 4).cells]
    assert tags.count(["brandeln-by-hand"]) == 1


@each_notebook
def test_the_learners_cells_are_open_and_need_no_name_from_a_lesson_cell(path):
    own = [c for c in nbformat.read(path, 4).cells if c.cell_type == "code" and not c.metadata]
    assert len(own) + len(lesson_cells(path)) == len(sources(path, "code"))
    assert undefined_names("\n".join(cell.source for cell in own)) == set()
