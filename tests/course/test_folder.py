import errno
import stat
import zipfile
from pathlib import Path

import nbformat
import pytest

from brandeln_nb.course import folder as course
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
    copied = course.copy_course(source, target)
    assert copied.edited == copied.renewed == []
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
    assert course.copy_course(source, target).edited == [Path(course.FIRST_NOTEBOOK)]
    assert read(target) == FILES | mine


def test_a_folder_with_the_name_of_a_shipped_file_is_kept(source, target):
    write(target, {"more/a.toml/notes.txt": "mine"})
    assert course.copy_course(source, target).edited == [Path("more/a.toml")]


def test_copies_of_read_only_files_can_be_saved(source, target):
    (source / course.FIRST_NOTEBOOK).chmod(0o444)
    course.copy_course(source, target)
    assert (target / course.FIRST_NOTEBOOK).stat().st_mode & stat.S_IWUSR


@pytest.fixture
def released(target):
    """The course folder of 247d7e0, without its picture."""
    with zipfile.ZipFile(ROOT / "tests" / "cases" / "course-247d7e0.zip") as archive:
        archive.extractall(target)
    return read(target)


def test_notebooks_of_an_earlier_release_are_renewed_unless_they_were_edited(released, target):
    run, edited = (nbformat.read(target / name, 4) for name in ("class.ipynb", "12-puzzles.ipynb"))
    run.cells[1].update(outputs=[nbformat.v4.new_output("stream", text="hi")], execution_count=3)
    run.cells.append(nbformat.v4.new_code_cell())  # As Shift+Enter leaves it in the last cell.
    edited.cells[0].source += " My note."
    nbformat.write(run, target / "class.ipynb")
    nbformat.write(edited, target / "12-puzzles.ipynb")
    before = read(write(target, {"brandeln-progress.json": "mine", "earlier-notebooks/a": "mine"}))

    copied = course.copy_course(ROOT / "notebooks", target)
    assert copied.edited == [Path("12-puzzles.ipynb")]
    changed = [name for name in released if name.endswith((".ipynb", ".toml", ".csv"))]
    assert len(copied.renewed) == len(changed) - 1
    after, renewed = read(target), [name.as_posix() for name in copied.renewed]
    for name, text in before.items():
        assert after[f"earlier-notebooks-2/{name}" if name in renewed else name] == text
    for name in {*renewed} - {name.as_posix() for name in course.MOVED}:
        assert after[name] == (ROOT / "notebooks" / name).read_text()
    assert course.copy_course(ROOT / "notebooks", target).renewed == []


def test_a_teachers_notebook_leaves_the_pupils_folder_unless_she_edited_it(released, target):
    write(target, {"de/vorbereiten.ipynb": "mine"})
    assert course.copy_course(ROOT / "notebooks", target).edited == [Path("de/vorbereiten.ipynb")]
    after = read(target)
    assert after["de/vorbereiten.ipynb"] == "mine"
    assert after["earlier-notebooks/de/auswerten.ipynb"] == released["de/auswerten.ipynb"]
    assert ("de/auswerten.ipynb" in after, "teacher/de/auswerten.ipynb" in after) == (False, True)


def test_a_current_notebook_with_outputs_is_neither_renewed_nor_reported(target):
    course.copy_course(ROOT / "notebooks", target)
    run = nbformat.read(target / "class.ipynb", 4)
    run.cells[2].outputs = [nbformat.v4.new_output("stream", text="hi")]
    nbformat.write(run, target / "class.ipynb")
    copied = course.copy_course(ROOT / "notebooks", target)
    assert copied.edited == copied.renewed == []


def test_each_shipped_file_is_listed_so_that_a_later_release_can_renew_it():
    folder, listed = ROOT / "notebooks", course.RELEASED.read_text().splitlines()
    lines = (course.fingerprint(n, (folder / n).read_bytes()) for n in course.course_files(folder))
    missing = "\n".join(line for line in lines if line not in listed)
    assert not missing, f"Add to {course.RELEASED.name}:\n{missing}"


def test_a_full_disk_leaves_no_half_file_and_an_empty_one_is_repaired(source, target, monkeypatch):
    def write_half(path, content):
        path.write_text("fi")
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(Path, "write_bytes", write_half)
        with pytest.raises(OSError, match="No space"):
            course.copy_course(source, target)
    assert read(target) == {}
    course.copy_course(source, write(target, {course.FIRST_NOTEBOOK: ""}))
    assert read(target) == FILES


@pytest.mark.parametrize("place", ["brandeln_nb/notebooks", "notebooks"], ids=["wheel", "checkout"])
def test_the_notebooks_are_found_in_either_layout(place, tmp_path, monkeypatch):
    monkeypatch.setattr(course, "__file__", str(tmp_path / "brandeln_nb" / "course" / "folder.py"))
    write(tmp_path / place, FILES)
    assert course.shipped_folder() == tmp_path / place


def test_an_unrelated_notebooks_folder_is_not_taken_for_the_course(tmp_path, monkeypatch):
    monkeypatch.setattr(course, "__file__", str(tmp_path / "brandeln_nb" / "course" / "folder.py"))
    write(tmp_path / "notebooks", {"other.ipynb": ""})
    with pytest.raises(FileNotFoundError, match="install brandeln-nb again"):
        course.shipped_folder()


def test_binder_installs_the_project_itself():
    comment, requirement = (ROOT / "binder" / "requirements.txt").read_text().splitlines()[-2:]
    # Without a comment, repo2docker takes the two-byte file for UTF-16.
    assert (comment[0], requirement) == ("#", ".")
