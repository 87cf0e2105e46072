"""nbmake passes a notebook whose JavaScript is broken, so each is opened in JupyterLab too."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import PANEL, Tab
from tests.support import ROOT
from tests.teaching.claims import NOTEBOOKS, lesson_cells

DRAWN = ".brandeln-table .bn-frame, .jupyter-widgets, .jp-RenderedHTML > *"
ALIVE = f"{PANEL}.node.querySelectorAll('.brandeln-cell:has({DRAWN})')"


@pytest.fixture(scope="module")
def tab(profile, lab_url):
    tab = Tab(profile)
    tab.page.goto(lab_url("lab/workspaces/course"))
    tab.page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
    yield tab
    tab.close()


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_lesson_cell_comes_alive_with_no_key_and_no_error(tab, path):
    tab.command("docmanager:open", path=path.relative_to(ROOT / "notebooks").as_posix())
    try:
        tab.page.wait_for_function(f"{ALIVE}.length === {len(lesson_cells(path))}")
        expect(tab.page.get_by_text("Error displaying widget")).to_have_count(0)
        expect(tab.page.locator(".jupyter-widgets-error-widget")).to_have_count(0)
        assert tab.faults == []
    finally:
        tab.faults.clear()
        tab.page.evaluate(
            f"async () => {{ await {PANEL}.sessionContext.shutdown(); {PANEL}.dispose() }}"
        )
