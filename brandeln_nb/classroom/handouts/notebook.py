"""Makes the pupils' notebook. It holds the exercises as a code, so no answer can be read in it."""

import json
import re

from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.i18n import Translator

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
LOCKED = {"deletable": False, "editable": False}


def pupils_notebook(exercise_set: ExerciseSet, translator: Translator) -> str:
    # Escape the title's punctuation, so that it is not read as Markdown or HTML.
    title = " ".join(exercise_set.title(translator).split())
    title = re.sub(r"[!#$&*<>\[\\\]_`~]", lambda sign: f"&#{ord(sign[0])};", title)
    lesson = (
        f'Lesson("{exercise_set.code}", language="{translator.language}", pack="{translator.pack}")'
    )
    shown = [
        f"{section}({_string_literal(name)})"
        for section in ("picture", "table")
        for name in exercise_set.names(section)
    ]
    cells = [
        _markdown_cell(f"# {title}\n\n{translator.say('pupils.next')}"),
        _markdown_cell(translator.say("pupils.by_hand"), "brandeln-by-hand"),
        *(_lesson_cell(f"{lesson}.{call}") for call in (*shown, "exercises()")),
        _markdown_cell(translator.say("pupils.hand_in")),
        _lesson_cell(f"{lesson}.hand_in()"),
    ]
    notebook = {
        "cells": [cell | {"id": f"cell-{n}"} for n, cell in enumerate(cells)],
        "metadata": {"kernelspec": KERNEL},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _string_literal(name: str) -> str:
    """Quotes a name in the only form that the JupyterLab extension runs automatically."""
    signs = (s if s.isprintable() and s not in '"\\' else f"\\U{ord(s):08x}" for s in name)
    return f'"{"".join(signs)}"'


def _markdown_cell(source: str, *tags: str) -> dict[str, object]:
    return {"cell_type": "markdown", "metadata": LOCKED | {"tags": tags}, "source": source}


def _lesson_cell(call: str) -> dict[str, object]:
    return {
        "cell_type": "code",
        "metadata": LOCKED | {"jupyter": {"source_hidden": True}, "tags": ["brandeln"]},
        "source": f"from brandeln_nb import Lesson\n\n{call}",
        "execution_count": None,
        "outputs": [],
    }
