"""Builds the site step by step. A build that fails leaves the earlier site as it was."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from brandeln_nb.course.folder import shipped_folder
from brandeln_nb.hosting.site import cells, folder, licences, lite, notebooks, runtime
from brandeln_nb.hosting.site.pages import Pages
from brandeln_nb.hosting.site.repository import Repository


def build(out: Path, repository: Repository | None) -> None:
    with TemporaryDirectory() as scratch:
        course, site, work = (Path(scratch, name) for name in ("course", "site", "work"))
        found = notebooks.copy_clean(shipped_folder(), course)

        print("Building JupyterLite, with Pyodide and the packages.", flush=True)
        pyodide = runtime.install(runtime.download(work), site)
        lite.build(course, site / "lite", work, pyodide)

        print(f"Running {len(found)} notebooks for their pictures.", flush=True)
        shutil.copytree(course, site / "read")  # The pages link to the pictures and other files.
        pages = Pages(site, found, repository)
        for notebook in tqdm(found, unit="notebook", leave=False, disable=None):
            pages.write_notebook(notebook, cells.blocks(notebooks.run(notebook, course)))
        pages.write_fronts()
        pages.write_licences(licences.notices(site / "lite"), licences.script_lists(site / "lite"))

        (site / ".nojekyll").touch()  # Stops GitHub Pages from running Jekyll on the site.
        if repository:
            (site / "links.md").write_text(repository.links(), "utf-8")
        folder.install(site, out)
