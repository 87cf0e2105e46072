"""nbmake passes a notebook whose JavaScript is broken, so each is run in JupyterLab too."""

import nbformat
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
        outputs = tab.page.evaluate(OUTPUTS)
        assert not [out for cell in outputs for out in cell if out["output_type"] == "error"]
        widgets = [
            n for n, cell in enumerate(outputs) if any(WIDGET in o.get("data", ()) for o in cell)
        ]
        assert widgets
        for n in widgets:
            # JupyterLab may draw only the cells that are in view.
            tab.page.evaluate(f"n => {{ {PANEL}.content.scrollToItem(n).catch(() => {{}}) }}", n)
            tab.page.wait_for_function(
                f"{PANEL}.content.widgets[{n}].node.querySelector('{DRAWN}')"
            )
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
    cells = nbformat.read(NOTEBOOKS[0], 4).cells
    for n in (n for n, cell in enumerate(cells) if cell.cell_type == "code"):
        tab.page.evaluate(f"{PANEL}.content.scrollToItem({n}, 'start')")
        box = tab.page.locator(f".jp-Notebook:visible [data-windowed-list-index='{n}']")
        box.locator(".cm-content").click()
        tab.page.keyboard.press("Shift+Enter")
        expect(box.locator(".brandeln-table")).to_be_in_viewport(ratio=0.98)
        if "first-trick" in cells[n].source:
            box.locator("[data-move=AC]").click()
            expect(box.get_by_role("status")).to_contain_text("You win the trick")
            expect(box.locator(".bn-sprite[data-at=row] .bn-face")).to_have_count(4)
