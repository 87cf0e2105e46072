"""Find the shipped notebooks and give the learner a copy of them."""

from pathlib import Path

FIRST_NOTEBOOK = "00-start-here.ipynb"


def shipped_folder() -> Path:
    """The course as shipped: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    for folder in (package / "notebooks", package.parent / "notebooks"):
        if (folder / FIRST_NOTEBOOK).is_file():
            return folder
    raise FileNotFoundError("the notebooks are missing; install brandeln-nb again")


def copy_course(source: Path, target: Path) -> list[Path]:
    """Copy the files that `target` lacks, and return the names of those that differ.

    Nothing that exists is overwritten: it may hold the learner's work.
    """
    differing = []
    for name in _course_files(source):
        shipped = (source / name).read_bytes()
        copy = target / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        try:
            # Only the bytes are copied, so a read-only install still gives files one can save.
            with copy.open("xb") as file:
                file.write(shipped)
        except FileExistsError:
            if not copy.is_file() or copy.read_bytes() != shipped:
                differing.append(name)
    return differing


def _course_files(source: Path) -> list[Path]:
    names = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return sorted(name for name in names if not any(map(_is_litter, name.parts)))


def _is_litter(part: str) -> bool:
    return part.startswith(".") or part == "__pycache__"
