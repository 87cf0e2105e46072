"""A lesson comes alive by itself, comes back by itself, and runs nothing but its own cells."""

import json
import pkgutil
import shutil
import sys
from pathlib import Path
from tempfile import mkdtemp

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_output
from playwright.sync_api import expect

from brandeln_nb.classroom.handouts.notebook import pupils_notebook
from brandeln_nb.exercises.exercise_set import read_exercise_set
from brandeln_nb.i18n import Translator
from tests.browser import hosts
from tests.browser.hosts import PANEL, press
from tests.support import ROOT, SAMPLE

LESSON = "02-trump-order.ipynb"
EXERCISE = 'from brandeln_nb import Lesson\n\nLesson("trump-order").exercise("first-trick")'
BEHIND = f"[...jupyterapp.shell.widgets('main')].filter(p => p.sessionContext && p !== {PANEL})"
WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture
def tab(profile):
    tab = hosts.Tab(profile)
    yield tab
    tab.page.evaluate("localStorage.clear()")
    tab.end()
    assert tab.faults == []


@pytest.fixture
def folder(course, lab_url):
    """A learner's own folder on the shared server."""
    return Path(mkdtemp(dir=course))


def lesson_cell(source):
    return new_code_cell(source, metadata={"tags": ["brandeln"]})


def write(path, *cells):
    notebook = nbformat.read(ROOT / "notebooks" / LESSON, 4)
    notebook.cells = list(cells)
    nbformat.write(notebook, path)


@pytest.mark.parametrize("host", ["lab", "notebook7"])
def test_a_lesson_opens_alive_and_survives_a_reload_and_the_loss_of_its_kernel(
    tab, folder, lab_url, host
):
    write(folder / "a.ipynb", lesson_cell(EXERCISE))
    app = f"lab/workspaces/{folder.name}/tree" if host == "lab" else "notebooks"
    tab.page.goto(lab_url(f"{app}/{folder.name}/a.ipynb"))
    hosts.answer_and_lose_the_kernel(tab, lambda id_: cull(tab, lab_url, id_), save=host == "lab")


def cull(tab, url, kernel):
    assert tab.page.request.delete(url(f"api/kernels/{kernel}")).ok


def test_a_plain_jupyterlab_runs_nothing_and_what_it_saved_is_alive_on_binder(browser, tmp_path):
    by_hand = nbformat.read(ROOT / "notebooks" / LESSON, 4).cells[1]
    own = new_code_cell("from brandeln_nb import Game, Table\nTable(Game.deal('mozart'))")
    write(tmp_path / "a.ipynb", by_hand, lesson_cell(EXERCISE), own)
    write(tmp_path / "b.ipynb", lesson_cell(EXERCISE))
    tab, home = hosts.Tab(browser), tmp_path / "home"
    page, quiz = tab.page, tab.page.locator(".brandeln-table:visible").first
    with hosts.jupyter(tmp_path, home) as url:
        tab.open(url("lab/tree/a.ipynb"))
        assert page.evaluate("jupyterapp.isPluginActivated('brandeln-nb:lessons')")
        expect(page.get_by_text("Nothing to press?").last).to_be_visible()
        assert tab.python("'brandeln_nb' in __import__('sys').modules") == "False"
        tab.run_all()
        press(quiz.locator("[data-pick='7C']"))
        page.keyboard.press("Control+s")
        page.wait_for_function(f"!{PANEL}.model.dirty")
        page.goto("about:blank")
    assert (tmp_path / "a.ipynb").read_text().count(WIDGET) == 2

    hosts.configure_as_binder(home)
    with hosts.jupyter(tmp_path, home, hosts.FEW_KERNELS, "--FewKernels.most=1") as url:
        page.goto(url("lab/tree/a.ipynb"))
        expect(quiz).to_contain_text("Solved")
        expect(page.locator("#filebrowser, .jp-Dialog, .jp-toast-message")).to_be_hidden()
        assert page.evaluate(f"{PANEL}.content.notebookConfig.windowingMode") == "none"
        # Her own cell is not run for her, and keeps a picture of what it showed.
        expect(page.get_by_alt_text("North dealt. East to call.")).to_be_visible()
        expect(page.locator(".brandeln-table")).to_have_count(1)
        expect(page.get_by_text("model not found")).to_have_count(0)

        # With room for one kernel, only the notebook in front takes it.
        for name in ("b.ipynb", "a.ipynb"):
            quiz.evaluate("table => table.classList.add('seen')")
            tab.wait_for_kernel()
            tab.command("docmanager:open", path=name)
            expect(page.locator(".brandeln-table:not(.seen):visible")).to_contain_text("Solved")
            page.wait_for_function(f"{BEHIND}.every(panel => !panel.sessionContext.session)")
            sessions = page.request.get(url("api/sessions")).json()
            assert [session["path"] for session in sessions] == [name]
        tab.close()


MARK = "open('ran', 'w')"
NOT_RUN = [
    MARK,
    f"{EXERCISE}\n{MARK}",
    f"{MARK}\n{EXERCISE}",
    f"{EXERCISE}; {MARK}",
    EXERCISE.replace('"first-trick"', MARK),
    EXERCISE.replace('"first-trick"', f'f"{{{MARK}}}"'),
    EXERCISE.replace('"first-trick"', f'"" + str({MARK}) + ""'),
    EXERCISE.replace('"first-trick"', f'"\\\\", {MARK}) #"'),
    EXERCISE.replace("first-trick", "\u2028!touch ran\u2028"),
    EXERCISE.replace("trump-order", "//another-computer/share"),
    EXERCISE.replace(".exercise(", ".__getattribute__("),
    EXERCISE.replace("brandeln_nb", "planted"),
]


def test_no_edited_cell_foreign_cell_or_module_beside_the_notebook_is_run(visit, folder):
    known = {module.name for module in pkgutil.iter_modules()} | sys.stdlib_module_names
    # Those that are tried and not found count too.
    for name in known | {"brandeln_nb", "planted", "numpy", "lxml", "watchfiles", "pydantic"}:
        (folder / f"{name}.py").write_text(f"open('ran', 'a').write('{name} ')")
    (folder / "my_player.py").write_text("NAME = 'mine'")
    untagged = new_code_cell(EXERCISE)
    untagged.outputs = [new_output("stream", text="as it was")]
    chart = EXERCISE.replace('exercise("first-trick")', 'explore("payouts")')
    own = new_code_cell("import my_player; print(my_player.NAME * 2)")
    write(folder / "a.ipynb", *map(lesson_cell, [*NOT_RUN, chart, EXERCISE]), untagged, own)
    tab = visit(folder / "a.ipynb")
    press(tab.page.locator("[data-pick='7C']"))
    outputs = tab.page.evaluate(f"{PANEL}.model.toJSON().cells.map(cell => cell.outputs.length)")
    assert outputs == [0] * len(NOT_RUN) + [1, 1, 1, 0]
    expect(tab.page.get_by_text("as it was")).to_be_attached()
    assert [path.read_text() for path in folder.glob("ran")] == []

    # A cell that the learner runs finds her own modules.
    tab.page.evaluate(f"{PANEL}.content.activeCellIndex = {len(outputs) - 1}")
    tab.command("notebook:run-cell")
    expect(tab.page.get_by_text("minemine")).to_be_visible()


def test_stray_keys_and_a_double_click_leave_a_lesson_as_it_is(visit, folder):
    shutil.copy(ROOT / "notebooks" / LESSON, folder)
    tab = visit(folder / LESSON)
    cells = f"{PANEL}.model.toJSON().cells.map(cell => [cell.cell_type, cell.source])"
    quiz = tab.page.locator(".brandeln-table", has=tab.page.locator("[data-pick='7C']")).first
    expect(tab.page.locator(".bn-marks").first).to_be_attached()
    before = tab.page.evaluate(cells)
    assert tab.page.evaluate(f"{PANEL}.content.outerNode.scrollTop") == 0
    assert not tab.page.evaluate(f"{PANEL}.model.dirty")
    expect(tab.page.get_by_text("Nothing to press?").last).to_be_hidden()
    sources = tab.page.locator(".cm-content:visible")
    expect(sources).to_have_count(2)  # "In Python"

    tab.page.get_by_text("After this lesson").last.dblclick()
    expect(sources).to_have_count(2)
    quiz.get_by_role("button", name="Hint").press("Escape")
    expect(tab.page.locator(".brandeln-cell:focus")).to_have_count(1)
    for key in ("d", "d", "x", "m", "Shift+M", "Enter", "Control+Shift+Minus"):
        tab.page.keyboard.press(key)
    assert tab.page.evaluate(cells) == before

    tab.command("notebook:clear-all-cell-outputs")
    expect(quiz).to_be_attached()


def test_the_start_page_leads_to_where_the_learner_stopped(visit, folder):
    shutil.copytree(ROOT / "notebooks", folder, dirs_exist_ok=True)
    tab = visit(folder / "00-start-here.ipynb")
    view = tab.page.locator(".brandeln-view")
    invitation = view.locator("h1 + p")
    expect(invitation).to_be_visible()
    view.get_by_role("link", name="Trump order").click()
    press(view.locator(".bn-sprite[data-at=row] [data-pick='7C']").first)
    view.get_by_role("link", name="Home", exact=True).click()
    go_on = view.locator("[data-phase=home]").get_by_role("link", name="Continue: Trump order")
    expect(go_on).to_be_in_viewport()
    expect(invitation).to_be_hidden()
    go_on.click()
    expect(view.locator("[data-solved=false]", has_text="Exercise 1 ")).to_be_in_viewport(ratio=1)


def test_a_pupils_notebook_comes_alive_whatever_its_tables_are_called(visit, folder):
    odd = json.dumps('it\'s "Übung" \\ 1\n😀', ensure_ascii=False)
    exercise_set = read_exercise_set(f"{SAMPLE.read_text('utf-8')}\n[table.{odd}]\nseed = 1")
    (folder / "a.ipynb").write_text(
        pupils_notebook(exercise_set, Translator(language="de")), "utf-8"
    )
    tab = visit(folder / "a.ipynb")
    expect(tab.page.locator(".brandeln-line")).to_contain_text("Python startet")
    expect(tab.page.get_by_label("Dein Name")).to_be_attached()
    expect(tab.page.locator(".brandeln-line")).to_be_hidden()
    assert tab.page.evaluate(
        f"{PANEL}.model.toJSON().cells.every(cell => cell.outputs?.[0].data['text/plain'] ?? "
        "cell.cell_type === 'markdown')"
    )
