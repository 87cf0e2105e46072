import compileall
import gc
import re

import pytest
from hypothesis import settings

from brandeln_nb import Lesson
from tests.support import ROOT, SAMPLE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    """Where Python writes no bytecode by itself, each of some 70 kernels would compile it all."""
    compileall.compile_dir(ROOT / "brandeln_nb", quiet=2, rx=re.compile("node_modules"))


def pytest_collection_finish():
    """The garbage collector need not search all the modules and tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def folder(tmp_path):
    return tmp_path


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    """Progress is kept in the notebook's folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def sample():
    return Lesson(SAMPLE)
