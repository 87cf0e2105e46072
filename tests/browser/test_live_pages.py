"""The site's pages, which run the course on one Python in a worker."""

import os
import re
import shutil
from base64 import b64encode
from zipfile import ZipFile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from brandeln_nb.exercises.contents import START, notebook_of
from brandeln_nb.exercises.path import PATH
from brandeln_nb.i18n.translator import LANGUAGES
from tests.browser import hosts, web
from tests.browser.pages import Visitor
from tests.support import ROOT

pytestmark = pytest.mark.site

RELEASED = ROOT / "tests" / "cases" / "cc7fe7c"
# Stores a file as the JupyterLite of release cc7fe7c did.
STORE_FILE = """([path, content]) => new Promise(done => {
    const request = indexedDB.open("JupyterLite Storage - /school/cards/lite/", 2);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => {
        const transaction = request.result.transaction("files", "readwrite");
        const time = "2026-12-01T10:00:00.000Z";
        transaction.objectStore("files").put({
            name: path.split("/").at(-1), path, content, format: "base64", type: "file",
            created: time, last_modified: time, size: atob(content).length, writable: true,
        }, path);
        transaction.oncomplete = () => done(request.result.close());
    };
})"""


@pytest.fixture
def server(site):
    with web.Server(site) as running:
        yield running


@pytest.fixture
def pupil(browser, server):
    visitor = Visitor(browser, server.address)
    yield visitor
    visitor.close()
    assert visitor.faults == []


def test_a_press_made_before_python_has_started_is_kept_and_counts_once(pupil, server):
    server.python_may_load.clear()
    page = pupil.page
    page.clock.install()
    page.goto(server.address)
    page.get_by_role("link", name="Play in your browser").click()
    page.locator("[data-move=AC]").click()
    expect(page.get_by_text("Your press is kept")).to_be_visible()
    page.clock.fast_forward(20_000)
    expect(page.locator(".bn-sprite[data-at^=trick]")).to_have_count(1)
    expect(page.get_by_text("not answering")).to_be_hidden()
    server.python_may_load.set()
    pupil.expect_the_first_trick_won()
    expect(page.get_by_text("Your press is kept")).to_be_hidden()
    assert not [path for path, *_ in server.sent if re.search(r"/teacher|\.whl", path)]


def test_python_that_cannot_start_says_why_and_starts_at_the_next_try(pupil, server):
    page, alert = pupil.page, pupil.page.get_by_role("alert")
    server.missing = "/worker-"
    page.goto(server.address + "read/00-start-here.html")
    page.locator("[data-move=AC]").click()
    expect(alert).to_contain_text(re.compile("could not start.*worker-"))
    # In any other order, the browser's cache would hold the file that is to be missing.
    for server.missing in "stdlib-", "pyodide.asm.wasm":
        alert.get_by_role("button", name="Try again").click()
        expect(alert).to_contain_text(re.compile(f"404 .*{server.missing}"))
    server.missing = None
    alert.get_by_role("button", name="Try again").click()
    pupil.expect_the_first_trick_won()


def test_links_back_and_forward_keep_the_python_and_the_place(pupil):
    page = pupil.load("02-trump-order").page
    pupil.answer(3, "7C")
    page.evaluate("window.samePage = true")
    onward = page.get_by_role("link", name="Next: Follow suit")
    onward.evaluate("link => link.scrollIntoView({block: 'center'})")
    place = onward.bounding_box()["y"]
    pupil.follow("Next: Follow suit", "Follow suit")
    assert (page.evaluate("scrollY"), page.title()) == (0, "Follow suit, or trump · Brandeln")
    page.go_back()
    pupil.wait_until_alive("Trump order").expect_solved(1)
    assert onward.bounding_box()["y"] == pytest.approx(place, abs=60)
    page.go_forward()
    pupil.wait_until_alive("Follow suit").follow("Home", "Start here")
    pupil.follow("Continue", "Trump order")
    expect(pupil.exercise(1)).to_be_focused()
    expect(pupil.exercise(1)).to_be_in_viewport(ratio=0.9)
    assert (page.evaluate("window.samePage"), len(page.workers)) == (True, 1)
    page.evaluate("localStorage.clear()")  # So that only the file can remember.
    page.reload()
    pupil.wait_until_alive("Trump order").expect_solved(1)


def test_every_page_comes_alive_in_each_language_and_fits_a_phone(pupil):
    page = pupil.load("play").page
    page.set_viewport_size({"width": 360, "height": 740})
    names = (START, *PATH, "practise", "class", "from-your-teacher", "prepare", "report", "play")
    for notebook in (notebook_of(name, language) for language in LANGUAGES for name in names):
        pupil.jump(notebook.removesuffix(".ipynb"))
        drawn = page.locator(".brandeln-cell:has(.bn-frame, img)")
        expect(drawn).to_have_count(page.locator(".brandeln-cell").count())
        expect(page.locator(".status, [data-verdict=wrong]")).to_be_hidden()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, notebook
    assert len(page.workers) == 1


def test_the_german_pack_reaches_prose_and_pictures_and_axe_finds_nothing(pupil):
    page = pupil.load("02-trump-order").page
    picture = page.locator(".brandeln-cell img:not(.bn-frame *)").first
    expect(picture).not_to_have_attribute("alt", re.compile("Daus"))
    pupil.exercise(3).get_by_role("button", name="More").click()
    page.get_by_role("button", name="German suits").click()
    expect(page.locator(".prose").get_by_text("Unter").first).to_be_visible()
    expect(picture).to_have_attribute("alt", re.compile("Daus"))
    found = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []


def test_over_plain_http_two_tabs_share_their_work_and_clear_clears_both(browser, server):
    address = server.address.replace("127.0.0.1", hosts.PLAIN_HTTP)
    first = Visitor(browser, address).load("02-trump-order")
    second = Visitor(first.page.context, address).load("02-trump-order")
    assert not first.page.evaluate("isSecureContext")
    first.answer(3, "7C")
    second.answer(4, "QD")
    first.expect_solved(2)
    hosts.under_tools(second.exercise(3), "Clear my progress").click()
    second.page.get_by_role("button", name="Yes, clear it").click()
    first.expect_solved(0)
    assert first.page.evaluate("Object.keys(localStorage).filter(key => /answer/.test(key))") == []
    first.load("02-trump-order").expect_solved(0)
    expect(first.page.get_by_text("Restore them")).to_have_count(0)
    first.close()
    assert first.faults + second.faults == []


def test_the_pages_and_jupyterlite_share_a_record_and_the_course_then_works_offline(pupil, server):
    page = pupil.load("02-trump-order").page
    pupil.answer(3, "7C")
    pupil.wait_until_kept_for_offline()
    forget_the_copy = (
        "for (const k in localStorage) if (/^brandeln:/.test(k)) delete localStorage[k]"
    )
    page.evaluate(forget_the_copy)
    page.get_by_role("link", name="Run it in the notebook").first.click()
    expect(pupil.exercise(3)).to_contain_text("Solved", timeout=180_000)
    pupil.answer(4, "QD")
    page.evaluate(forget_the_copy)

    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(server.address)
    page.get_by_role("link", name="Play in your browser").click()
    pupil.wait_until_alive("Start here").follow("Continue", "Trump order").expect_solved(2)
    pupil.jump("de/06-abrechnung")
    expect(page.locator(".bn-block :is(svg, img)").first).to_be_visible()


def test_a_returning_browser_gets_the_whole_new_edition(browser, site, tmp_path):
    old, new = (shutil.copytree(site, tmp_path / name) for name in ("old", "new"))
    for path in old.rglob("*"):  # A browser trusts its cache for a tenth of a file's age.
        os.utime(path, (1e9, 1e9))
    [archive] = new.glob("assets/learner-*.zip")
    with ZipFile(archive) as source, ZipFile(archive.with_stem("learner-new"), "w") as target:
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, data.replace(b"welcome back", b"welcome anew"))
    archive.unlink()
    [edition] = re.findall(r'"edition": "(\w+)"', (new / "offline.js").read_text("utf-8"))
    for path in [new / "offline.js", *new.glob("read/**/*.html")]:
        text = path.read_text("utf-8").replace(edition, "new").replace(archive.stem, "learner-new")
        path.write_text(text.replace("Start here:", "Begin here:"), "utf-8")

    for host in "127.0.0.1", hosts.PLAIN_HTTP:  # With and without a service worker.
        with web.Server(old) as server:
            pupil = Visitor(browser, server.address.replace("127.0.0.1", host))
            pupil.load("00-start-here").play_the_first_trick()
            if host == "127.0.0.1":
                pupil.wait_until_kept_for_offline()
            other = Visitor(pupil.page.context, pupil.address).load("play")
            server.site = new
            other.follow("Home", "Begin here")
            expect(other.page.get_by_text("Welcome anew")).to_be_visible()
            pupil.page.goto(pupil.address + "read/play.html")
            pupil.page.wait_for_function("/learner-new/.test(document.body.textContent)")
            pupil.wait_until_alive()
            pupil.close()


def test_what_the_released_site_stored_in_a_browser_opens(pupil):
    page = pupil.page
    page.goto(pupil.address + "licences.html")
    for path in "brandeln-progress.json", "teacher/my-exercises-1.toml":
        data = (RELEASED / path.removeprefix("teacher/")).read_bytes()
        page.evaluate(STORE_FILE, [path, b64encode(data).decode()])
    pupil.load("play")
    page.get_by_role("button", name="someone else").click()
    page.get_by_role("button", name="Pupil 01").click()
    expect(page.get_by_role("button", name="Go on with it")).to_be_visible()
    page.get_by_role("button", name="More").click()
    page.get_by_role("button", name="My games").click()
    expect(page.locator(".bn-listing .bn-row")).to_have_count(4)  # A fifth was deleted.
    pupil.jump("teacher/prepare")
    expect(page.get_by_text("my-exercises-1.toml")).to_be_visible()


@pytest.mark.parametrize("from_a_stick", [True, False])
def test_with_no_script_or_from_a_stick_a_page_shows_its_pictures(browser, server, from_a_stick):
    tab = hosts.Tab(browser, java_script_enabled=from_a_stick)
    root = f"{server.site.as_uri()}/" if from_a_stick else server.address
    tab.page.goto(root + "read/02-trump-order.html")
    expect(tab.page.get_by_text("Here it shows still pictures")).to_be_visible()
    widths = tab.page.evaluate("[...document.images].map(image => image.naturalWidth)")
    assert len(widths) > 10
    assert all(widths)
    tab.page.get_by_role("link", name="Follow suit, or trump").last.click()
    expect(tab.page.locator("h1")).to_have_text("Follow suit, or trump")
    tab.close()
