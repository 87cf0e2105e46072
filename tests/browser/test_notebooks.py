"""nbmake passes a notebook whose JavaScript is broken, so each is run in JupyterLab too."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import PANEL, Tab
from tests.support import ROOT
from tests.teaching.claims import NOTEBOOKS

WIDGET = "application/vnd.jupyter.widget-view+json"
OUTPUTS = f"{PANEL}.model.toJSON().cells.map(cell => cell.outputs ?? [])"
DRAWN = ".brandeln-table .bn-frame, .jupyter-widgets"


@pytest.fixture(scope="module")
def tab(browser, lab_url):
    tab = Tab(browser)
    tab.page.goto(lab_url("lab/workspaces/course"))
    tab.page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
    yield tab
    tab.close()


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_widget_of_a_notebook_is_drawn_with_no_error(tab, path):
    tab.command("docmanager:open", path=path.relative_to(ROOT / "notebooks").as_posix())
    tab.wait_for_kernel()
    try:
        tab.run_all()
        cells, outputs = (
            tab.page.locator(".jp-Notebook:visible .jp-Cell"),
            tab.page.evaluate(OUTPUTS),
        )
        assert not [out for cell in outputs for out in cell if out["output_type"] == "error"]
        widgets = [
            n for n, cell in enumerate(outputs) if any(WIDGET in o.get("data", ()) for o in cell)
        ]
        assert widgets
        for n in widgets:
            expect(cells.nth(n).locator(DRAWN).first).to_be_attached()
        expect(tab.page.get_by_text("Error displaying widget")).to_have_count(0)
        expect(tab.page.locator(".jupyter-widgets-error-widget")).to_have_count(0)
        assert tab.faults == []
    finally:
        tab.faults.clear()
        tab.page.evaluate(
            f"async () => {{ await {PANEL}.sessionContext.shutdown(); {PANEL}.dispose() }}"
        )


def test_a_newcomer_who_follows_the_first_page_sees_each_table_whole(tab):
    tab.command("docmanager:open", path="00-start-here.ipynb")
    tab.wait_for_kernel()
    boxes = tab.page.locator(".jp-Notebook:visible .jp-CodeCell")
    for box in boxes.all():
        box.evaluate("box => box.scrollIntoView()")
        box.locator(".cm-content").click()
        tab.page.keyboard.press("Shift+Enter")
        expect(box.locator(".brandeln-table")).to_be_in_viewport(ratio=0.98)
    boxes.first.locator("[data-move=AC]").click()
    expect(boxes.first.get_by_role("status")).to_contain_text("You win the trick")
    expect(boxes.first.locator(".bn-sprite[data-at=row] .bn-face")).to_have_count(4)
