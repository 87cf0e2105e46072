import subprocess
import sys
from zipfile import ZipFile

import pytest

from brandeln_nb.hosting.site import tools, wheels


def test_the_browser_gets_what_its_packages_need_and_no_server():
    needed = wheels.needed([tools.PROJECT], "3.14.2")
    assert "anywidget" in needed[tools.PROJECT]
    assert {"psygnal", "ipython", "traitlets"} <= needed.keys()
    assert not {"jupyterlab", "filelock", "pexpect", "widgetsnbextension", "pytest"} & needed.keys()
    assert all(name in needed for needs in needed.values() for name in needs)


def test_a_package_that_is_not_installed_is_named():
    with pytest.raises(ValueError, match="the package not-installed is missing"):
        wheels.needed(["not-installed"], "3.14.2")


def test_our_wheel_holds_all_that_a_lesson_needs(tmp_path):
    with ZipFile(wheels.pack_ours(tmp_path)) as wheel:
        assert not [name for name in wheel.namelist() if name.endswith((".pyc", ".tsx"))]
        wheel.extractall(tmp_path)
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); import brandeln_nb;"
        "brandeln_nb.Lesson('whole-deal', language='de').table('annotated');"
        "print(brandeln_nb.__file__)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=tmp_path)
    assert printed.decode().startswith(str(tmp_path))
