import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

LAYERS = ["i18n", "rules", "study", "solver", "players", "coach", "progress", "render"]
LAYERS += ["exercises", "frontend", "screens", "course", "classroom", "widgets", "hosting", "cli"]
JUPYTER = ("anywidget", "ipywidgets", "traitlets", "IPython")
PACKAGE = ROOT / "brandeln_nb"


def modules(layer):
    for folder, inner, names in os.walk(PACKAGE / layer):
        inner[:] = set(inner) - {"node_modules"}
        yield from (Path(folder, name) for name in names if name.endswith(".py"))


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_every_folder_is_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_only_to_earlier_layers(layer):
    allowed = [*LAYERS[: LAYERS.index(layer) + 1], "__version__"]
    against = {
        (path.name, name)
        for path in modules(layer)
        for name in imports(path)
        if name.startswith("brandeln_nb.") and name.split(".")[1] not in allowed
    }
    assert against <= {
        ("spelled.py", "brandeln_nb.course.show.notebook_picture"),
        ("tournament.py", "brandeln_nb.render.standings"),
    }


@pytest.mark.parametrize("layer", LAYERS[:6])
def test_the_first_layers_need_only_the_standard_library_and_a_progress_bar(layer):
    used = {name.split(".")[0] for path in modules(layer) for name in imports(path)}
    assert used - sys.stdlib_module_names - {"tqdm"} == {"brandeln_nb"}


@pytest.mark.parametrize("layer", [layer for layer in LAYERS if layer != "widgets"])
def test_only_the_widgets_import_jupyters_libraries(layer):
    used = {name.split(".")[0] for path in modules(layer) for name in imports(path)}
    assert used & set(JUPYTER) == set()


def test_only_the_record_keeper_opens_the_progress_file_and_only_the_controller_applies_changes():
    sources = {path.name: path.read_text("utf-8") for layer in LAYERS for path in modules(layer)}
    assert [name for name, text in sources.items() if "ProgressFile(" in text] == ["keeper.py"]
    assert [name for name, text in sources.items() if "keeper.apply(" in text] == ["controller.py"]


def test_every_screen_runs_where_jupyters_libraries_cannot_be_imported():
    script = f"""
import json, sys
sys.modules.update(dict.fromkeys({JUPYTER}))
from brandeln_nb.classroom.teacher import TeacherScreens
from brandeln_nb.course.lesson import LessonScreens
lesson, teacher = LessonScreens("trump-order"), TeacherScreens()
screens = [lesson.exercises(), lesson.drill("payout"), lesson.progress(), lesson.go_on()]
screens += [lesson.drill("card-play"), lesson.drill("bidding")]
screens += [lesson.hand_in(), lesson.from_teacher(), LessonScreens("puzzles").exercises()]
screens += map(lesson.explore, "trump-order follow-suit payouts rule-books hand-worth".split())
screens.append(lesson.explore("bettel-points"))
screens += [teacher.handouts(), teacher.exercises(), teacher.position(), teacher.deals()]
screens += [teacher.report(), table := LessonScreens("start-here").table("first-trick")]
for screen in screens:
    json.dumps([screen.receive({{"action": "look", "value": {{}}}}), screen.display()])
revision = table.display()["_shown"]["revision"]
table.receive({{"action": "move", "value": "AC", "revision": revision}})
sys.exit(table.screen.deal.game.moves != ("AC",))
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_script_that_only_plays_loads_no_widgets():
    script = (
        "import sys; from brandeln_nb import Game, player, tournament;"
        "player('beginner').choose(Game.deal().view('E')); sys.exit('ipywidgets' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
