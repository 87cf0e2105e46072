"""JupyterLite on the static site, from a web server that has not been set up for it."""

import json
import os
import re
import shutil
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from brandeln_nb.course.folder import RELEASED, fingerprint
from brandeln_nb.hosting.site import lite_edition, wheels
from brandeln_nb.progress.codes import HandIn
from tests.browser import hosts, test_trust, web

pytestmark = pytest.mark.site

START, LESSON, NEXT = "00-start-here.ipynb", "02-trump-order.ipynb", "03-follow-suit.ipynb"
STARTING_MS = 120_000
CONTENTS = "jupyterapp.serviceManager.contents"
SAVE = f"""async ([path, content]) => {{
    await {CONTENTS}.save(path, {{type: "notebook", format: "json", content}}) }}"""
READ = f"async path => (await {CONTENTS}.get(path, {{content: true}})).content"
COUNT_PERSIST = "window.asked = 0; navigator.storage.persist = async () => ++window.asked"
# JupyterLab stores its layout a second after each change, and a reload opens what is stored.
STORED_IN_FRONT = """path => {
    jupyterapp.serviceManager.workspaces.fetch("default").then(({data}) => {
        window.inFront = data["layout-restorer:data"]?.main?.current;
    });
    return window.inFront === `notebook:${path}`;
}"""


@pytest.fixture
def server(site):
    with web.Server(site) as server:
        yield server


@pytest.fixture
def lite(server, tmp_path):
    """A copy that a test may change. It is years old, so a browser reuses its files unasked."""
    server.site = shutil.copytree(server.site, tmp_path / "site", ignore=lambda *_: ["read"])
    for path in server.site.rglob("*"):
        os.utime(path, (1e9, 1e9))
    return server.site / "lite"


@pytest.fixture
def address(server):
    return lambda path: f"{server.address}lite/lab/index.html?path={path}"


@pytest.fixture
def tab(browser):
    tab = hosts.Tab(browser, reduced_motion="reduce")
    tab.page.set_default_timeout(STARTING_MS)
    yield tab
    tab.close()
    assert tab.faults == []


def title(page):
    return page.locator(".brandeln-view .brandeln-title")


def retitle(path, heading):
    path.write_text(
        re.sub(r'"# [^\\"]*', f'"# {heading}', path.read_text("utf-8"), count=1), "utf-8"
    )


def rebuild(lite):
    """Makes a second edition, with new titles and a new module, much faster than a build would."""
    for name in (START, LESSON, NEXT):
        retitle(lite / "files" / name, "Second edition")
    [wheel], [lock] = lite.rglob("brandeln_nb-*.whl"), lite.glob("packages/*.json")
    with ZipFile(wheel, "a") as archive:
        archive.writestr("brandeln_nb/second_edition.py", "")
    old = json.loads(lock.read_bytes())
    lock.unlink()
    needs = {name: entry["depends"] for name, entry in old["packages"].items()}
    new = wheels.write_lock(lock.parent, old["info"], needs)
    settings = lite / "jupyter-lite.json"
    settings.write_text(settings.read_text().replace(lock.name, new.name))
    lite_edition.mark(lite)


def test_python_says_why_it_cannot_start_and_a_closed_lesson_leaves_no_worker(tab, address, server):
    page = tab.page
    page.add_init_script(COUNT_PERSIST)
    server.missing = "/brandeln_nb-"
    page.goto(address(START))
    line = page.locator(".brandeln-line")
    expect(line).to_contain_text("Could not load brandeln-nb", timeout=STARTING_MS)
    server.missing = None
    line.get_by_role("button", name="Try again").click()
    page.locator("[data-move=AC]").wait_for()
    expect(line).to_be_hidden()

    [worker] = page.workers
    with worker.expect_event("close"):
        page.get_by_role("link", name="Deutsch").click()
    expect(title(page)).to_contain_text("Hier anfangen")
    page.wait_for_function("[...jupyterapp.shell.widgets('main')].length === 1")
    page.wait_for_function(STORED_IN_FRONT, arg="de/00-hier-anfangen.ipynb", polling=100)
    page.reload()
    expect(title(page)).to_contain_text("Hier anfangen")
    expect(page.locator("#filebrowser")).to_be_hidden()

    page.locator("[data-move=AC]").wait_for()
    page.get_by_role("button", name="Als Notebook zeigen").click()
    assert page.evaluate("asked") == 0
    page.locator("[data-move=AC]").click()
    page.wait_for_function("asked === 1")
    [worker] = page.workers
    with worker.expect_event("close"):
        page.locator(".jp-mod-current .lm-TabBar-tabCloseIcon").click()
    assert page.workers == []


def test_a_start_that_hangs_without_an_error_can_be_tried_again(tab, address, server):
    page = tab.page
    line = page.locator(".brandeln-line")
    again = line.get_by_role("button", name="Try again")
    page.clock.install()
    page.goto(address("").removesuffix("?path="))
    page.wait_for_function("window.jupyterapp?.restored.then(() => true)")

    # First no kernel is made, as when the storage hangs.
    sessions = "jupyterapp.serviceManager.sessions"
    page.evaluate(f"() => {{ {sessions}.startNew = () => new Promise(() => {{}}) }}")
    tab.command("docmanager:open", path=START)
    expect(line).to_contain_text("Python is starting")
    page.clock.fast_forward("00:20")
    server.python_may_load.clear()
    with page.expect_event("load"):
        again.click()

    # Then the download of Python stalls, which is given more time.
    page.wait_for_function(f"window.{hosts.KERNEL.replace('.', '?.')}?.id")
    page.clock.fast_forward("01:00")
    expect(line).to_contain_text("Python is starting")
    page.clock.fast_forward("01:00")
    again.click()
    server.python_may_load.set()
    page.locator("[data-move=AC]").wait_for()


def test_a_returning_browser_gets_the_new_edition_and_keeps_what_was_edited(tab, address, lite):
    page = tab.page
    page.goto(address(START))
    page.locator("[data-move=AC]").wait_for()
    tab.command("docmanager:save")
    edited = page.evaluate(READ, NEXT)
    edited["cells"].append({"cell_type": "markdown", "source": "My note", "metadata": {}})
    page.evaluate(SAVE, [NEXT, edited])
    # The first release's copies have no fingerprint of their own.
    german = next(lite.glob("files/de/00-*")).relative_to(lite / "files")
    released = page.evaluate(READ, german.as_posix()) | {"metadata": {}}
    assert fingerprint(german, json.dumps(released).encode()) in RELEASED.read_text("utf-8")
    page.evaluate(SAVE, [german.as_posix(), released])
    retitle(lite / "files" / german, "Zweite Fassung")
    rebuild(lite)

    # The page that is still open must not run a new notebook on its old package.
    tab.command("docmanager:open", path=LESSON)
    with page.expect_event("load"):
        page.get_by_role("button", name="Load the new version").click()
    expect(title(page)).to_have_text("Second edition")

    page.goto(address(START))  # The browser's cache still has the first edition's page for this.
    expect(title(page)).to_have_text("Second edition")
    page.locator("[data-move=AC]").first.wait_for(state="attached")
    tab.wait_for_kernel()
    run = f"async code => (await {hosts.KERNEL}.requestExecute({{code}}).done).content.status"
    assert page.evaluate(run, "import brandeln_nb.second_edition") == "ok"
    assert page.evaluate(READ, NEXT) == edited
    assert "Zweite Fassung" in str(page.evaluate(READ, german.as_posix()))


def test_a_cached_page_of_the_first_release_gives_way_to_the_current_one(tab, address, lite):
    page, names = tab.page, ("lab/index.html", "service-worker.js")
    current = {lite / name: (lite / name).read_text("utf-8") for name in names}
    ours = r'<script id="brandeln-edition".*?</script>|^// Is added to .*?(?="use strict")'
    for path, text in current.items():
        path.write_text(re.sub(ours, "", text, flags=re.DOTALL), "utf-8")
        os.utime(path, (0, 0))
    page.goto(address(START))
    expect(title(page)).to_contain_text("Start here")
    workers = "navigator.serviceWorker"
    page.wait_for_function(f"{workers}.controller")
    page.evaluate(f"void (replaced = new Promise(done => {workers}.oncontrollerchange = done))")
    for path, text in current.items():
        path.write_text(text, "utf-8")
    # A browser does this by itself, soon after any visit.
    page.evaluate(f"{workers}.ready.then(worker => worker.update()).then(() => replaced)")
    with page.expect_event("load"):
        page.evaluate("path => void jupyterapp.commands.execute('docmanager:open', {path})", LESSON)
    expect(page.locator("#brandeln-edition")).to_be_attached()
    expect(title(page)).to_contain_text("Trump order")


def test_over_plain_http_a_clear_in_one_tab_is_not_undone_by_another(tab, address):
    pages = tab.page, tab.page.context.new_page()
    card = "[data-at=row] [data-pick='7C']"
    for page in pages:
        page.goto(address(LESSON).replace("127.0.0.1", hosts.PLAIN_HTTP))
        # JupyterLite can hang if two tabs make its database at once.
        page.locator(card).first.wait_for(timeout=STARTING_MS)
    assert not tab.page.evaluate("isSecureContext")
    first, second = (p.locator(".brandeln-table", has=p.locator(card)).first for p in pages)
    hosts.press(first.locator(card))
    second.page.get_by_role("button", name="Restore them").first.click(timeout=STARTING_MS)
    expect(second).to_contain_text("Solved")

    hosts.under_tools(first, "Clear my progress").click()
    first.page.get_by_role("button", name="Yes, clear it").click()
    expect(second).not_to_contain_text("Solved")
    first.page.wait_for_function("!Object.keys(localStorage).join().includes('brandeln:record:')")


def test_over_plain_http_the_teachers_sample_report_finds_its_file(tab, address):
    tab.page.goto(address("teacher/de/auswerten.ipynb").replace("127.0.0.1", hosts.PLAIN_HTTP))
    report = tab.page.locator(".brandeln-cell").last
    expect(report).to_contain_text("Pupil 01", timeout=STARTING_MS)


def test_a_lesson_opens_alive_and_survives_a_reload_and_the_loss_of_its_kernel(tab, address):
    tab.page.goto(address(LESSON))
    end = "id => jupyterapp.serviceManager.kernels.shutdown(id)"
    hosts.answer_and_lose_the_kernel(tab, lambda id_: tab.page.evaluate(end, id_), save=True)


def test_the_site_loads_no_saved_widget_although_the_file_calls_itself_trusted(
    tab, address, tmp_path
):
    text = test_trust.write(tmp_path / "a.ipynb", "an output", kernel="python").read_text()
    tab.page.goto(address("").removesuffix("?path="))
    tab.page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
    tab.page.evaluate(SAVE, ["a.ipynb", json.loads(text)])
    tab.command("docmanager:open", path="a.ipynb")
    expect(tab.page.locator(".brandeln-notice")).to_be_visible()
    assert "widgets" not in tab.page.evaluate(f"{hosts.PANEL}.model.metadata")
    assert tab.page.evaluate(f"{hosts.PANEL}.model.cells.get(0).trusted")


def test_a_visitor_plays_a_deal_answers_and_after_a_reload_hands_the_answers_in(tab, address):
    def exercise(name):
        return tab.show(f"Lesson('trump-order').exercise({name!r})")

    tab.page.goto(address(START))
    tab.page.locator("[data-move=AC]").click()
    expect(tab.page.get_by_role("status").first).to_contain_text("You win the trick")
    expect(tab.page.locator("#filebrowser, .jp-Dialog, .jp-toast-message")).to_be_hidden()
    tab.page.evaluate(
        f"{hosts.PANEL}.model.sharedModel.setSource(JSON.parse(JSON.stringify("
        f"{{...{hosts.PANEL}.model.toJSON(), cells: [{{cell_type: 'code', source: ''}}]}})))"
    )

    table = tab.show(hosts.NO_PAUSES + "Table(Game.deal('mozart'), players='beginner')")
    table.get_by_role("button", name="Deal the cards").click()
    hosts.play_to_the_end(table)
    expect(table.get_by_role("status")).to_contain_text("tokens")

    # Two answers, because the second must replace the file that the first has made.
    for name, winner in (("first-trick", "7C"), ("second-trick", "QD")):
        quiz = exercise(name)
        quiz.locator(f"[data-pick='{winner}']").click()
        expect(quiz.get_by_role("status")).to_have_attribute("data-verdict", "right")

    tab.command("docmanager:save")
    tab.page.evaluate("localStorage.clear()")  # So that only the file can remember.
    tab.page.reload()
    tab.wait_for_kernel()
    box = tab.show("Lesson('trump-order').hand_in()")
    box.get_by_label("Your name").fill("A. B.")
    box.get_by_role("button", name="Hand in").click()
    handed_in = HandIn.from_code(box.get_by_label("Hand-in code of").input_value())
    assert [each.best for each in handed_in.answers.values() if each] == [("7C",), ("QD",)]
