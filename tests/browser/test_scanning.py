"""QR codes as a browser draws them, and the page that collects scanned hand-ins."""

import io
import json
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from brandeln_nb import Lesson, Teacher
from brandeln_nb.hosting.site.pages import Pages
from brandeln_nb.progress.codes import HAND_IN_CODE
from tests.classroom.made_up import class_game, pupil
from tests.classroom.on_site import OnSite
from tests.support import ROOT

SITE = "http://localhost/cards/"
ONE, TWO = pupil("Pupil 01"), pupil("<i>Zoë 2")._replace(game=class_game("4").code)
# The least that a host must do: carry messages to a controller, and its scenes back.
HOST = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="table.css"><main></main><script type="module">
import widget from "./table.js";
let traits = await display();
const listeners = [];
const emit = (event, data) => listeners.forEach(([name, call]) => name === event && call(data));
const send = async (message) => {
  const reply = await receive(message);
  traits = await display();
  for (const name of ["change:_shown", "change:_children"]) emit(name);
  emit("msg:custom", reply);
};
const on = (...pair) => listeners.push(pair);
const model = { get: (name) => traits[name], on, off() {}, send };
widget.render({ model, el: document.querySelector("main") });
</script>"""


@pytest.fixture
def device(browser, tmp_path):
    Pages(tmp_path, [], None, {}, "").write_collect_pages()
    (tmp_path / "host.html").write_text(HOST)
    for file in (ROOT / "brandeln_nb/frontend/static").glob("table.*"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    context = browser.new_context(permissions=["clipboard-read"])
    context.route(
        f"{SITE}**",
        lambda route: route.fulfill(path=tmp_path / route.request.url.removeprefix(SITE)),
    )
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    yield context
    context.close()
    assert faults == []


def showing(device, widget):
    page, controller = device.new_page(), OnSite(widget, SITE).controller
    page.expose_function("display", lambda: json.loads(json.dumps(controller.display())))
    page.expose_function("receive", lambda message: controller.receive(message))
    page.goto(f"{SITE}host.html")
    return page


def scan(device, text):
    page = device.new_page()
    page.goto(f"{SITE}collect.html#{text}")
    return page


def photographed(target):
    [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(target.screenshot())))
    return found.text


def test_a_link_for_the_class_fills_the_screen_and_gives_it_back(device):
    page = showing(device, Teacher().handouts())
    page.get_by_role("button", name="Fill the screen").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text(f"{SITE}read/class.html")
    assert dialog.get_by_role("img").bounding_box()["height"] >= page.viewport_size["height"] - 1
    assert photographed(page) == f"{SITE}read/class.html"
    dialog.get_by_role("button", name="Leave").click()
    expect(dialog).to_be_hidden()


def test_a_hand_in_is_shared_saved_and_scanned_into_an_open_report(device):
    report = showing(device, Teacher().report())
    device.add_init_script("navigator.share = async (data) => { window.shared = data }")
    page = showing(device, Lesson("class").hand_in())
    page.get_by_label("Your name").fill("Pupil 01")
    page.get_by_role("button", name="Hand in").click()
    code = page.get_by_label("Hand-in code").input_value()
    page.get_by_role("button", name="Share").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").click()
    assert Path(download.value.path()).read_text() == f"{code}\n"
    link = photographed(page)
    assert page.evaluate("shared") == {"url": link}
    page.goto(link)
    expect(page.locator("#count")).to_have_text("1 so far")
    report.bring_to_front()
    expect(report.get_by_text("1 pupil, 8 exercises")).to_be_visible()
    report.get_by_role("button", name="Clear the scanned hand-ins").click()
    report.get_by_role("button", name="Yes").click()
    expect(page.locator("#count")).to_have_text("0 so far")


def test_each_hand_in_counts_once_and_leaves_the_address(device):
    page = scan(device, ONE.code)
    expect(page.get_by_role("status")).to_have_text("Added: Pupil 01")
    assert page.url == f"{SITE}collect.html"
    page.evaluate("code => { location.hash = code }", TWO.code)
    expect(page.locator("li")).to_have_text(["<i>Zoë 2", "Pupil 01"])
    again = scan(device, ONE.code.lower().replace("-", ""))
    expect(again.get_by_role("status")).to_have_text("Already on the list: Pupil 01")
    again.goto(f"{SITE}de/collect.html")
    expect(again.locator("#count")).to_have_text("2 bisher")
    assert again.get_by_role("link").evaluate("a => a.href") == (
        f"{SITE}read/teacher/de/auswerten.html#first-screen"
    )


def test_the_list_is_copied_saved_and_cleared_only_after_a_yes(device):
    scan(device, ONE.code)
    page, both = scan(device, TWO.code), f"{ONE.code}\n{TWO.code}\n"
    page.evaluate("localStorage['brandeln:record:ZZZZZZ:name'] = 'kept'")
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == both
    with page.expect_download() as download:
        page.get_by_role("button", name="Save").click()
    assert Path(download.value.path()).read_text() == both
    for answer, left in (("dismiss", 3), ("accept", 1)):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        page.get_by_role("button", name="Clear").click()
        assert page.evaluate("localStorage.length") == left


def test_a_bad_link_adds_nothing(device):
    for text, said in (
        (ONE.code[:-1], "no whole hand-in"),
        ("<img src=x onerror=alert(1)>%", "no whole hand-in"),
        (class_game().code, "no whole hand-in"),
        ("BH2" + "A" * 40_000, "too long"),
        (HAND_IN_CODE._replace(version=9).seal(1), "newer release"),
    ):
        page = scan(device, text)
        expect(page.get_by_role("status")).to_contain_text(said)
        assert page.evaluate("localStorage.length") == 0


def test_storage_that_is_full_or_blocked_is_named(device):
    scan(device, "").evaluate("""() => {
      for (let n = 0, size = 2 ** 22; size >= 1; n++) {
        try { localStorage[n] = "x".repeat(size) } catch { size /= 2 }
      }
    }""")
    expect(scan(device, ONE.code).get_by_role("status")).to_contain_text("storage is full")
    device.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })"
    )
    expect(scan(device, ONE.code).get_by_role("status")).to_contain_text("does not let the page")
