"""What holds for every notebook and lesson file, found by pattern."""

import re

import nbformat
import pytest

from brandeln_nb.teaching.exercise import prove
from brandeln_nb.teaching.overview import COURSE
from brandeln_nb.teaching.sheet import shipped, shipped_names
from tests.support import ROOT
from tests.teaching.claims import NOTEBOOKS, sources

each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
LESSONS = [path for path in NOTEBOOKS if path.stem[3:] in COURSE]


@each_notebook
def test_a_notebook_is_committed_without_outputs_or_widget_state(path):
    notebook = nbformat.read(path, 4)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


@each_notebook
def test_every_link_and_picture_of_a_notebook_exists(path):
    targets = re.findall(r'(?:\]\(|src=")(?!https:|#)([^)"]+)', "".join(sources(path, "markdown")))
    assert [target for target in targets if not (path.parent / target).exists()] == []


@pytest.mark.parametrize("name", shipped_names())
def test_every_shipped_exercise_is_sound(name):
    for exercise in shipped(name).exercises.values():
        prove(exercise.question)
        assert exercise.question.is_right(exercise.question.solution)


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_has_five_exercises_or_more_and_shows_them_in_order(path):
    exercises, code = list(shipped(path.stem[3:]).exercises), "\n".join(sources(path, "code"))
    assert len(exercises) >= 5
    one_by_one = re.findall(r'\.exercise\("(.+?)"\)', code)
    assert one_by_one == ([] if "lesson.exercises()" in code else exercises)
    assert "lesson.progress()" in code


def test_the_course_lists_its_lessons_in_the_order_of_their_notebooks():
    numbered = sorted(path.stem[3:] for path in (ROOT / "notebooks").glob("[0-9][0-9]-*.ipynb"))
    shown = [path.stem[3:] for path in LESSONS]
    assert shown == [name for name in COURSE if name in numbered]
