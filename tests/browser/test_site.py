"""The static site as it is built, and its front page."""

import json
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from brandeln_nb.hosting.site import assets, notebooks
from brandeln_nb.hosting.site.pages import Pages
from tests.browser import hosts, web
from tests.support import ROOT

PHONE = {"width": 360, "height": 740}


def test_the_front_page_steps_through_the_annotated_deal_with_no_kernel(browser, tmp_path):
    found, site = notebooks.copy_clean(ROOT / "notebooks", tmp_path / "course"), tmp_path / "site"
    Pages(site, found, None, assets.write_scripts_and_styles(site), "").write_fronts()
    with web.Server(site) as server:
        tab = hosts.Tab(browser, reduced_motion="reduce")
        tab.page.goto(server.address)
        table = tab.page.locator(".brandeln-table")
        while "West outbids you" not in table.inner_text():
            expect(table).not_to_have_attribute("data-phase", "play")
            hosts.press(table.locator("[data-step=forward]"))
        hosts.press(table.locator("[data-step=last]"))
        expect(table).to_contain_text("Each defender pays you 4 tokens.")
        tab.page.set_viewport_size(PHONE)
        assert tab.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        tab.close()
    assert tab.faults == []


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
    assert len(page("details")) == len(list(site.rglob("*.whl"))) + 5
    assert all(notices.values())
    assert "LESSER GENERAL PUBLIC LICENSE" in notices["pygal"]
    assert "Mozilla Public" in notices["tqdm"]
    assert "Mozilla Public" in notices["Pyodide"]
    assert "Jason Miller" in notices["brandeln-nb"]  # Preact's
    assert "Paul Miller" in notices["noble-hashes"]


@pytest.mark.site
def test_no_page_for_learners_links_to_a_page_for_teachers(site):
    pages = [site / "index.html", site / "de/index.html", *site.glob("read/**/*.html")]
    leading_there = {page for page in pages if "teacher/" in page.read_text("utf-8")}
    assert leading_there == set(site.glob("read/teacher/**/*.html")) != set()


@pytest.mark.site
def test_all_but_the_drills_are_drawn_before_python_starts(site):
    waiting = set()
    for page in [*site.glob("read/*.html"), *site.glob("read/de/*.html")]:
        data = BeautifulSoup(page.read_bytes(), "html.parser").select_one("#brandeln-page").string
        cells = json.loads(data)["cells"]
        waiting |= {c["source"].split(").")[-1].split("(")[0] for c in cells if not c["display"]}
    assert waiting == {"drill", "picture"}  # A picture needs no display.
