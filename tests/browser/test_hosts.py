"""The hosts other than JupyterLab, and pages on which no widget runs."""

import re

import pytest
from playwright.sync_api import expect

from brandeln_nb import Game, Table
from tests.browser import hosts

CELL = hosts.IMPORTS + hosts.NO_PAUSES + "Table(Game.deal('mozart'), players='beginner')"


@pytest.fixture
def tab(profile):
    tab = hosts.Tab(profile)
    tab.page.add_init_script("localStorage.clear()")
    yield tab
    assert tab.faults == []
    tab.close()


def play_a_deal(tab):
    table = tab.page.locator(".brandeln-table")
    table.get_by_role("button", name="Deal the cards").click()
    hosts.play_to_the_end(table)
    expect(table.get_by_role("status")).to_contain_text("tokens")


def test_a_whole_deal_in_notebook_7(tab, course, lab_url):
    hosts.write_notebook(course / "seven.ipynb", CELL)
    tab.open(lab_url("notebooks/seven.ipynb"))
    assert "Jupyter Notebook" in tab.page.evaluate("jupyterapp.name")
    tab.run_all()
    play_a_deal(tab)


def test_a_whole_deal_in_voila(tab, course, lab_url):
    hosts.write_notebook(course / "voila.ipynb", CELL)
    tab.page.goto(lab_url("voila/render/voila.ipynb"))
    play_a_deal(tab)
    # Voilà's own page asks other hosts for icons and MathJax. Those requests fail here, harmlessly.
    tab.faults[:] = [f for f in tab.faults if not re.search("fontawesome|mathjax|require", f, re.I)]


def test_an_untrusted_notebook_shows_a_picture_of_the_table(visit, course):
    data, _ = Table(Game.deal("mozart"))._repr_mimebundle_()
    hosts.write_notebook(course / "untrusted.ipynb", "", output=data)
    picture = visit("untrusted.ipynb").page.get_by_alt_text("North dealt. East to call.")
    expect(picture).to_have_js_property("naturalWidth", 228)


def test_our_styles_touch_nothing_outside_the_table(lab):
    lab.show("Table()")
    selectors = lab.page.evaluate(
        """css => {
            const sheet = new CSSStyleSheet();
            sheet.replaceSync(css);
            const walk = rule =>
                rule.selectorText?.split(/,(?![^(]*\\))/) ?? [...rule.cssRules ?? []].flatMap(walk);
            return [...sheet.cssRules].flatMap(walk);
        }""",
        Table._css,
    )
    assert len(selectors) > 100
    assert [each for each in selectors if ".bn-" not in each and ".brandeln-" not in each] == []
