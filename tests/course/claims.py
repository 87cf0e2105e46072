"""Ties a lesson's sentences to its positions, so that a test can check them with the engine."""

import re

import nbformat

from brandeln_nb.course.positions import main_line
from brandeln_nb.exercises.shipped import LESSONS, shipped
from brandeln_nb.i18n import Translator
from brandeln_nb.study.markup import with_names
from tests.support import ROOT

NOTEBOOKS = sorted(
    path for path in (ROOT / "notebooks").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts
)


def sources(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def lesson_cells(path):
    cells = nbformat.read(path, 4).cells
    return [cell for cell in cells if "brandeln" in cell.metadata.get("tags", [])]


def plain(text):
    text = re.sub(r"</?data[^>]*>", "", text)
    return " ".join(text.replace("*", "").replace("\n>", "\n").split())


class Claims:
    def __init__(self, lesson):
        self.exercise_set = shipped(lesson)
        [notebook] = (ROOT / "notebooks").glob(f"*{lesson}.ipynb")
        data = with_names((LESSONS / f"{lesson}.toml").read_text("utf-8"), Translator())
        self.prose = plain("\n".join([*sources(notebook, "markdown"), data]))

    def says(self, *sentences):
        """Fails when the prose changes, so that its check is looked at again."""
        for sentence in sentences:
            assert plain(sentence) in self.prose

    def table(self, name):
        return main_line(self.exercise_set.fields("table", name))

    def right_choice(self, name):
        question = self.question(name)
        [right] = question.right
        return Translator().choose(question.choices[int(right) - 1])

    def question(self, name):
        return self.exercise_set.exercises[name].question
