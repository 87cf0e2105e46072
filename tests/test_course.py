import stat
from pathlib import Path

import pytest

from brandeln_nb import course
from tests.support import ROOT

FILES = {course.FIRST_NOTEBOOK: "first", "pictures/table.png": "picture", "more/a.toml": "x = 1"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def source(tmp_path):
    return write(tmp_path / "shipped", FILES)


@pytest.fixture
def target(tmp_path):
    return tmp_path / "new" / "course"


def test_subfolders_pictures_and_toml_files_are_copied(source, target):
    assert course.copy_course(source, target) == []
    assert read(target) == FILES


def test_checkpoints_and_caches_are_left_behind(source, target):
    write(source, {"more/.ipynb_checkpoints/a.ipynb": "", "__pycache__/a.pyc": ""})
    course.copy_course(source, target)
    assert read(target) == FILES


def test_a_course_installed_under_a_hidden_folder_is_copied(tmp_path, target):
    course.copy_course(write(tmp_path / ".venv" / "notebooks", FILES), target)
    assert read(target) == FILES


def test_changed_files_are_kept_and_named_while_missing_ones_come_back(source, target):
    mine = {course.FIRST_NOTEBOOK: "FIRST", "notes.txt": "mine"}
    write(target, {"more/a.toml": FILES["more/a.toml"], **mine})
    assert course.copy_course(source, target) == [Path(course.FIRST_NOTEBOOK)]
    assert read(target) == FILES | mine


def test_a_folder_with_the_name_of_a_shipped_file_is_kept(source, target):
    write(target, {"more/a.toml/notes.txt": "mine"})
    assert course.copy_course(source, target) == [Path("more/a.toml")]


def test_copies_of_read_only_files_can_be_saved(source, target):
    (source / course.FIRST_NOTEBOOK).chmod(0o444)
    course.copy_course(source, target)
    assert (target / course.FIRST_NOTEBOOK).stat().st_mode & stat.S_IWUSR


@pytest.mark.parametrize("place", ["brandeln_nb/notebooks", "notebooks"], ids=["wheel", "checkout"])
def test_the_notebooks_are_found_in_either_layout(place, tmp_path, monkeypatch):
    monkeypatch.setattr(course, "__file__", str(tmp_path / "brandeln_nb" / "course.py"))
    write(tmp_path / place, FILES)
    assert course.shipped_folder() == tmp_path / place


def test_an_unrelated_notebooks_folder_is_not_taken_for_the_course(tmp_path, monkeypatch):
    monkeypatch.setattr(course, "__file__", str(tmp_path / "brandeln_nb" / "course.py"))
    write(tmp_path / "notebooks", {"other.ipynb": ""})
    with pytest.raises(FileNotFoundError, match="install brandeln-nb again"):
        course.shipped_folder()


def test_binder_installs_the_project_itself():
    comment, requirement = (ROOT / "binder" / "requirements.txt").read_text().splitlines()[-2:]
    # Without a comment, repo2docker takes the two-byte file for UTF-16.
    assert (comment[0], requirement) == ("#", ".")
