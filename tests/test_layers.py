import ast
import subprocess
import sys

import pytest

from tests.support import ROOT

LAYERS = ["words", "rules", "strategy", "display", "table", "teaching", "classroom"]
PACKAGE = ROOT / "brandeln_nb"


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_only_to_earlier_layers(layer):
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    against = {
        (path.name, name)
        for path in (PACKAGE / layer).glob("*.py")
        for name in imports(path)
        if name.startswith("brandeln_nb.") and name.split(".")[1] not in allowed
    }
    assert against <= {("spelled.py", "brandeln_nb.display.pictures.picture")}


@pytest.mark.parametrize("layer", LAYERS[:3])
def test_the_first_layers_need_only_the_standard_library(layer):
    used = {name.split(".")[0] for path in (PACKAGE / layer).glob("*.py") for name in imports(path)}
    assert used - sys.stdlib_module_names == {"brandeln_nb"}


def test_a_script_that_only_plays_loads_no_widgets():
    script = (
        "import sys; from brandeln_nb import Game, player;"
        "player('beginner').choose(Game.deal().view('E')); sys.exit('ipywidgets' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
