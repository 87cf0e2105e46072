"""A pupils' notebook. It holds its exercises as a code, so it is one file and shows no answer."""

import json
import re

from brandeln_nb.teaching.sheet import Sheet
from brandeln_nb.words import Voice

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def pupils_notebook(sheet: Sheet, voice: Voice) -> str:
    # As character references, a title's signs are neither Markdown nor HTML.
    title = " ".join(sheet.title(voice).split())
    title = re.sub(r"[!#$&*<>\[\\\]_`~]", lambda sign: f"&#{ord(sign[0])};", title)
    first, *others = [
        *(
            f"lesson.{section}({name!r})"
            for section in ("picture", "table")
            for name in sheet.top.get(section, dict[str, object]())
        ),
        "lesson.exercises()",
    ]
    opening = (
        f'from brandeln_nb import Lesson\n\ncode = "{sheet.code}"\n'
        f'lesson = Lesson(code, language="{voice.language}", pack="{voice.pack}")\n{first}'
    )
    cells = [
        ("markdown", f"# {title}\n\n{voice.say('pupils.run')}"),
        *(("code", source) for source in (opening, *others)),
        ("markdown", voice.say("pupils.hand_in")),
        ("code", "lesson.hand_in()"),
    ]
    notebook = {
        "cells": [_cell(n, kind, source) for n, (kind, source) in enumerate(cells)],
        "metadata": {"kernelspec": KERNEL},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _cell(n: int, kind: str, source: str) -> dict[str, object]:
    cell: dict[str, object] = {
        "cell_type": kind,
        "id": f"cell-{n}",
        "metadata": {},
        "source": source,
    }
    return cell | {"execution_count": None, "outputs": []} if kind == "code" else cell
