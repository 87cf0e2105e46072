"""Builds the site step by step. A build that fails leaves the earlier site as it was."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from brandeln_nb.course.folder import shipped_folder
from brandeln_nb.hosting.site import (
    archives,
    assets,
    cells,
    folder,
    licences,
    lite,
    notebooks,
    runtime,
)
from brandeln_nb.hosting.site.pages import TEMPLATES, Pages
from brandeln_nb.hosting.site.repository import Repository


def build(out: Path, repository: Repository | None) -> None:
    with TemporaryDirectory() as scratch:
        course, site, work = (Path(scratch, name) for name in ("course", "site", "work"))
        found = notebooks.copy_clean(shipped_folder(), course)

        print("Building JupyterLite, with Pyodide and the packages.", flush=True)
        downloaded = runtime.download(work)
        pyodide = runtime.install(downloaded, site)
        lite.build(course, site / "lite", work, pyodide)

        print(f"Making a live page of each of the {len(found)} notebooks.", flush=True)
        shared = assets.write_scripts_and_styles(site)
        shared["pyodide"] = (pyodide / runtime.LOADER).relative_to(site).as_posix()
        for name, data in archives.build(downloaded, course, work / "archives").items():
            shared[name] = assets.write(site, f"{name}.zip", data)
        pages = Pages(site, found, repository, shared, _edition(course, shared))
        _write_pages(pages, course)
        pages.write_licences(licences.notices(site / "lite"), licences.script_lists(site / "lite"))
        pages.write_service_worker(runtime.files_for_pages(pyodide, site))

        (site / ".nojekyll").touch()  # Stops GitHub Pages from running Jekyll on the site.
        if repository:
            (site / "links.md").write_text(repository.links(), "utf-8")
        folder.install(site, out)


def _edition(course: Path, shared: Mapping[str, str]) -> str:
    """A hash of all that the pages are made from."""
    files = sorted(path for each in (course, TEMPLATES) for path in each.rglob("*.*"))
    return runtime.content_hash(*map(Path.read_bytes, files), *map(str.encode, shared.values()))


def _write_pages(pages: Pages, course: Path) -> None:
    shutil.copytree(course, pages.out / "read")  # The pages link to the notebooks' other files.
    for notebook in tqdm(pages.notebooks, unit="notebook", leave=False, disable=None):
        content = notebooks.run(notebook, course)
        pages.write_notebook(notebook, cells.blocks(content, (course / notebook.path).parent))
    pages.write_fronts()
    pages.write_collect_pages()
