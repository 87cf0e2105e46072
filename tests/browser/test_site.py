"""The static site, from a plain web server and under a sub-path."""

import sys
from contextlib import contextmanager
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from brandeln_nb import cli
from brandeln_nb.hosting.site import notebooks
from brandeln_nb.hosting.site.pages import Pages
from brandeln_nb.progress.codes import HandIn
from tests.browser import hosts, test_trust
from tests.support import ROOT

PATH = "school/cards"
PHONE = {"width": 360, "height": 740}


@contextmanager
def visit(browser, site):
    root = site.parents[1]
    command = [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", str(root)]
    with hosts.serving(command, root) as address:
        tab = hosts.Tab(browser, reduced_motion="reduce")
        tab.page.goto(f"{address}/{PATH}/")
        yield tab
        tab.close()
    assert tab.faults == []


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("www") / PATH
    assert cli.main(["site", str(out)]) == 0
    return out


def test_the_front_page_steps_through_the_annotated_deal_with_no_kernel(browser, tmp_path):
    found = notebooks.copy_clean(ROOT / "notebooks", tmp_path / "course")
    Pages(tmp_path / PATH, found, None).write_fronts()
    with visit(browser, tmp_path / PATH) as tab:
        table = tab.page.locator(".brandeln-table")
        while "West outbids you" not in table.inner_text():
            expect(table).not_to_have_attribute("data-phase", "play")
            hosts.press(table.locator("[data-step=forward]"))
        hosts.press(table.locator("[data-step=last]"))
        expect(table).to_contain_text("Each defender pays you 4 tokens.")
        tab.page.set_viewport_size(PHONE)
        assert tab.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.site
def test_every_notebook_has_a_page_and_every_link_and_picture_is_there(site):
    pages = sorted(site.glob("read/**/*.html"))
    assert len(pages) == len(list(site.glob("lite/files/**/*.ipynb"))) > 9
    broken = []
    for page in [site / "index.html", site / "de/index.html", site / "licences.html", *pages]:
        for tag in BeautifulSoup(page.read_bytes(), "html.parser").select(":not(use)[href], [src]"):
            url = urlsplit(tag.get("href") or tag["src"])
            if url.scheme == "data" or (url.netloc and tag.name == "a"):
                continue
            targets = [page.parent / unquote(url.path or page.name)]
            targets += [site / "lite/files" / name for name in parse_qs(url.query).get("path", [])]
            if not all(path.is_file() and site in path.resolve().parents for path in targets):
                broken.append((page.name, url.geturl()))
    assert broken == []
    assert list(site.rglob("*brandeln-progress*")) == []


@pytest.mark.site
def test_every_package_that_the_site_hands_on_has_its_licence(site):
    page = BeautifulSoup((site / "licences.html").read_bytes(), "html.parser")
    notices = {each.summary.text.split()[0]: each.pre.text for each in page("details")}
    assert len(page("details")) == len(list(site.rglob("*.whl"))) + 4
    assert all(notices.values())
    assert "LESSER GENERAL PUBLIC LICENSE" in notices["pygal"]
    assert "Mozilla Public" in notices["tqdm"]
    assert "Mozilla Public" in notices["Pyodide"]
    assert "Jason Miller" in notices["brandeln-nb"]  # Preact's


@pytest.mark.site
def test_a_lesson_opens_alive_and_survives_a_reload_and_the_loss_of_its_kernel(browser, site):
    with visit(browser, site) as tab:
        tab.page.set_default_timeout(120_000)
        tab.page.get_by_role("link", name="Play: Trump order").click()
        end = "id => jupyterapp.serviceManager.kernels.shutdown(id)"
        hosts.answer_and_lose_the_kernel(tab, lambda id_: tab.page.evaluate(end, id_), save=True)


@pytest.mark.site
def test_the_site_loads_no_saved_widget_although_the_file_calls_itself_trusted(
    browser, site, tmp_path
):
    text = test_trust.write(tmp_path / "a.ipynb", "an output", kernel="python").read_text()
    upload = """text => jupyterapp.serviceManager.contents.save(
        "a.ipynb", {type: "notebook", format: "json", content: JSON.parse(text)})"""
    with visit(browser, site) as tab:
        tab.page.goto(tab.page.url + "lite/lab/index.html")
        tab.page.wait_for_function("window.jupyterapp?.restored.then(() => true)")
        tab.page.evaluate(upload, text)
        tab.command("docmanager:open", path="a.ipynb")
        expect(tab.page.locator(".brandeln-notice")).to_be_visible()
        assert "widgets" not in tab.page.evaluate(f"{hosts.PANEL}.model.metadata")
        assert tab.page.evaluate(f"{hosts.PANEL}.model.cells.get(0).trusted")


@pytest.mark.site
def test_a_reload_comes_back_to_the_lesson_that_a_link_has_led_to(browser, site):
    with visit(browser, site) as tab:
        page = tab.page
        page.get_by_role("link", name="Play in your browser").click()
        page.get_by_role("link", name="Deutsch").click()
        page.wait_for_function("[...jupyterapp.shell.widgets('main')].length === 1")
        expect(page.locator(".brandeln-view .brandeln-title")).to_contain_text("Hier anfangen")
        page.reload()
        expect(page.locator(".brandeln-view .brandeln-title")).to_contain_text("Hier anfangen")
        expect(page.locator("#filebrowser")).to_be_hidden()


@pytest.mark.site
def test_a_visitor_plays_a_deal_answers_and_after_a_reload_hands_the_answers_in(browser, site):
    def exercise(name):
        return tab.show(f"Lesson('trump-order').exercise({name!r})")

    with visit(browser, site) as tab:
        tab.page.set_default_timeout(120_000)  # Python starts in the browser.
        tab.page.get_by_role("link", name="Play in your browser").click()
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
