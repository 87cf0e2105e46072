"""The widgets that are saved in a notebook are loaded only if the notebook is trusted."""

import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from tests.browser import hosts
from tests.browser.hosts import PANEL

VIEW = "application/vnd.jupyter.widget-view+json"
MODULE = {"model_name": "AnyModel", "model_module": "anywidget", "model_module_version": "*"}
STATE = {
    "_esm": "window.savedScriptRan = true; export default {render() {}}",
    "_anywidget_id": "flag",
    "_view_name": "AnyView",
    "_view_module": "anywidget",
    "_view_module_version": "*",
}
SAVED = {
    "application/vnd.jupyter.widget-state+json": {
        "version_major": 2,
        "version_minor": 0,
        "state": {"flag": MODULE | {"state": STATE}},
    }
}
# The widget manager offers no public way to learn that it has finished with the saved widgets.
LOADED_MODELS = f"""async () => {{
    const factory = {PANEL}.content.rendermime.getFactory("{VIEW}");
    const manager = await factory.createRenderer({{mimeType: "{VIEW}"}})._manager.promise;
    if (!manager.restoredStatus) await new Promise(done => manager.restored.connect(done));
    return Object.keys(manager._models);
}}"""
CLAIM = {"trusted": True}  # Anybody can write this into a file.
SHOWN = new_output("display_data", {VIEW: {"model_id": "flag", "version_major": 2}})
CELLS = {
    "an output": [new_code_cell(metadata=CLAIM, outputs=[SHOWN])],
    "no output": [new_code_cell(metadata=CLAIM)],
    "no code cell": [new_markdown_cell("Hello", metadata=CLAIM)],
    "no cell": [],
}


def write(path, cells, kernel="python3"):
    metadata = {"widgets": SAVED, "kernelspec": {"name": kernel, "display_name": "Python"}}
    # nbformat's own writer would leave out the cells' claim to be trusted.
    path.write_text(json.dumps(new_notebook(cells=CELLS[cells], metadata=metadata)))
    return path


def assert_nothing_is_loaded(tab):
    tab.wait_for_kernel()
    assert tab.page.wait_for_function(LOADED_MODELS).json_value() == []
    assert not tab.page.evaluate("window.savedScriptRan")
    expect(tab.page.locator(".brandeln-notice:visible")).to_contain_text("were not loaded")


@pytest.mark.parametrize("cells", CELLS)
def test_untrusted_widgets_are_not_loaded_and_saving_neither_loses_nor_trusts_them(
    visit, course, cells
):
    path = write(course / f"{cells}.ipynb", cells)
    tab = visit(path)
    assert_nothing_is_loaded(tab)
    tab.page.evaluate(f"{PANEL}.context.revert().then(() => {PANEL}.context.save())")
    metadata = nbformat.read(path, 4).metadata
    assert (metadata.get("widgets"), metadata.brandeln_untrusted_widgets) == (None, [SAVED])


def test_untrusted_widgets_are_not_loaded_in_notebook_7(profile, course, lab_url):
    write(course / "foreign.ipynb", "an output")
    tab = hosts.Tab(profile).open(lab_url("notebooks/foreign.ipynb"))
    assert_nothing_is_loaded(tab)
    tab.end()


def test_the_widgets_are_loaded_once_the_notebook_is_trusted(visit, course):
    path = write(course / "to-trust.ipynb", "an output")
    tab = visit(path)
    assert_nothing_is_loaded(tab)
    for answer, notices in (("Cancel", 1), ("Confirm Trusting", 0)):
        tab.page.evaluate("() => { window.asked = jupyterapp.commands.execute('notebook:trust') }")
        tab.page.locator(".jp-Dialog").get_by_role("button", name=answer).last.click()
        tab.page.evaluate("asked")
        expect(tab.page.locator(".brandeln-notice")).to_have_count(notices)
    tab.page.wait_for_function(f"!{PANEL}.model.dirty")
    assert nbformat.read(path, 4).metadata.widgets == SAVED
    visit(path).page.wait_for_function("window.savedScriptRan")
    tab.page.evaluate("delete window.savedScriptRan")
