"""The lesson view: its bar, its links, and edits that are saved without a question."""

import json
from pathlib import Path
from tempfile import mkdtemp

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from tests.browser.hosts import PANEL, press
from tests.browser.test_alive import EXERCISE, lesson_cell, write

OPEN = "[...jupyterapp.shell.widgets('main')].map(panel => panel.context?.path)"
LAYOUT = "(({leftArea: a}) => [a.collapsed, a.visible])(jupyterapp.shell.saveLayout())"
LONG = "A line.\n\n" * 40


@pytest.fixture
def folder(course, lab_url):
    return Path(mkdtemp(dir=course))


def test_the_bar_replaces_jupyters_controls_and_its_links_lead_home_and_back(
    visit, folder, lab_url
):
    home, lesson = (f"{folder.name}/{name}" for name in ("00-start-here.ipynb", "a.ipynb"))
    second = EXERCISE.replace("first-trick", "second-trick")
    prose = [new_markdown_cell(text) for text in ("# Tricks", LONG, "Read me first.")]
    write(folder / "a.ipynb", prose[0], lesson_cell(EXERCISE), *prose[1:], lesson_cell(second))
    link = new_markdown_cell("[Go on](a.ipynb#continue) or [astray](none.ipynb)")
    write(folder / "00-start-here.ipynb", link, lesson_cell(EXERCISE))
    layout = visit("scratch.ipynb").page.evaluate(LAYOUT)
    page = visit(lesson).page
    view, menu = page.locator(".brandeln-view"), page.locator("#jp-MainMenu")
    expect(view.get_by_role("navigation")).to_contain_text("Tricks")
    expect(menu).to_be_hidden()
    assert view.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}

    page.get_by_role("button", name="Show as a notebook").click()
    expect(menu).to_be_visible()
    page.get_by_role("button", name="Show as a lesson").click()
    view.get_by_role("button", name="Exercise 2: not solved yet").click()
    expect(view.locator(".brandeln-table").last).to_be_in_viewport(ratio=1)
    press(view.locator("[data-pick='7C']").first)
    expect(view.get_by_role("button", name="Exercise 1: solved")).to_be_visible()

    view.get_by_role("link", name="Home").click()
    page.wait_for_function(f"!{OPEN}.includes('{lesson}')")
    running = [each["path"] for each in page.request.get(lab_url("api/sessions")).json()]
    assert lesson not in running
    view.get_by_role("link", name="astray").click()
    expect(view.get_by_role("alert")).to_contain_text("could not be opened")
    view.get_by_role("link", name="Go on").click()
    expect(view.locator("[data-solved=false]")).to_be_in_viewport(ratio=1)
    expect(view.get_by_text("Read me first.").last).to_be_in_viewport()
    assert home not in page.evaluate(OPEN)

    visit("scratch.ipynb")
    expect(menu).to_be_visible()
    assert page.evaluate(LAYOUT) == layout


def test_a_python_box_runs_by_its_button_and_its_edits_outlast_another_windows(visit, folder):
    path = folder / "a.ipynb"
    write(path, lesson_cell(EXERCISE), new_code_cell("6 * 7"))
    page = visit(path).page
    expect(page.locator(".brandeln-table")).to_be_visible()
    write(path, lesson_cell(EXERCISE), new_code_cell("'from elsewhere'"))
    page.locator(".brandeln-view .cm-content:visible").click()
    page.keyboard.type("00")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_text("4200")).to_be_visible()
    expect(page.locator(".brandeln-notice")).to_contain_text("a-Copy1.ipynb")
    page.evaluate(f"{PANEL}.close()")
    page.wait_for_function(f"!{OPEN}.includes('{folder.name}/a.ipynb')")
    sources = {each.name: nbformat.read(each, 4).cells[1].source for each in folder.glob("*.ipynb")}
    assert sources == {"a.ipynb": "6 * 700", "a-Copy1.ipynb": "'from elsewhere'"}


def test_a_press_does_not_restyle_the_rest_of_the_lesson(visit, folder, browser):
    title, prose = new_markdown_cell("# Tricks\nRead me first."), new_markdown_cell(LONG * 10)
    write(folder / "a.ipynb", title, lesson_cell(EXERCISE), prose)
    page = visit(folder / "a.ipynb").page
    expect(page.locator(".jp-MarkdownOutput p")).to_have_count(401)
    press(page.get_by_role("button", name="Hint"))
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    press(page.locator("[data-pick='7C']"))
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [each["args"].get("elementCount", 0) for each in events]
    assert 0 < max(restyled) < 400


def test_a_lesson_that_needs_files_opens_as_a_notebook(visit, folder):
    write(folder / "a.ipynb", lesson_cell("from brandeln_nb import Teacher\n\nTeacher().deals()"))
    page = visit(folder / "a.ipynb").page
    expect(page.get_by_role("button", name="Show as a lesson")).to_be_visible()
    expect(page.locator("#jp-MainMenu")).to_be_visible()
