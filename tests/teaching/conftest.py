import pytest

from brandeln_nb import Lesson
from tests.support import SAMPLE


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Progress is kept in the notebook's folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def sample(folder):
    return Lesson(SAMPLE)
