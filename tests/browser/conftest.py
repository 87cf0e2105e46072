import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from brandeln_nb import cli
from brandeln_nb.progress.folder import FILE_NAME
from tests.browser import hosts


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not hosts.chromium_path(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(
                "No browser. Install Chromium, or run: .venv-test/bin/playwright install chromium"
            )
        # These pages live too briefly to repay an optimising compiler.
        yield hosts.launch(playwright, "--js-flags=--no-opt --no-maglev")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, two folders below a web root. BRANDELN_SITE can name one to copy instead."""
    out = tmp_path_factory.mktemp("www") / "school" / "cards"
    if built := os.environ.get("BRANDELN_SITE"):
        shutil.copytree(built, out)
    else:
        assert cli.main(["site", str(out)]) == 0
    return out


@pytest.fixture(scope="package")
def profile(browser):
    """For tabs that need not be a newcomer's: JupyterLab loads in half the time from its cache."""
    # Without a graphics card, painting the cards' flights would take most of the time.
    return browser.new_context(has_touch=True, reduced_motion="reduce")


@pytest.fixture(scope="package")
def course(tmp_path_factory):
    """Empty until `brandeln` starts."""
    return tmp_path_factory.mktemp("course")


@pytest.fixture(scope="package")
def lab_url(browser, course, tmp_path_factory):
    with hosts.brandeln(course, tmp_path_factory.mktemp("home")) as url:
        yield url


@pytest.fixture(scope="package")
def scratch_tab(profile, course, lab_url):
    hosts.write_notebook(course / "scratch.ipynb", "")
    tab = hosts.Tab(profile).open(lab_url("lab/tree/scratch.ipynb"))
    tab.python(after=hosts.NO_PAUSES)
    yield tab
    tab.close()


@pytest.fixture
def lab(scratch_tab, course):
    """One notebook in JupyterLab, shared because opening it takes seconds."""
    (course / FILE_NAME).unlink(missing_ok=True)
    scratch_tab.page.evaluate("localStorage.clear()")
    scratch_tab.python(after=hosts.FORGET)
    # Earlier tests' widgets would be sent again, script and all, whenever the page is reloaded.
    scratch_tab.python(after="import ipywidgets; ipywidgets.Widget.close_all()")
    yield scratch_tab
    faults, scratch_tab.faults[:] = list(scratch_tab.faults), []
    scratch_tab.page.set_viewport_size(hosts.LAPTOP)
    assert faults == []


@pytest.fixture
def visit(lab, course):
    """Opens another notebook in the shared tab, in place of the one that was opened before."""

    def open_notebook(path):
        lab.close_notebooks(but="scratch.ipynb")
        lab.command("docmanager:open", path=(course / path).relative_to(course).as_posix())
        return lab

    lab.command("notebook:clear-all-cell-outputs")
    yield open_notebook
    open_notebook("scratch.ipynb")
