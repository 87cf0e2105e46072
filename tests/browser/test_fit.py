"""At four sizes of screen, inside JupyterLab's bars."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import hosts
from tests.browser.hosts import PANEL, SCREENS, press
from tests.support import ROOT

FAULTS = Path(__file__).with_name("fit.js").read_text("utf-8")
each_screen = pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: str(screen["width"]))
GALLERY = f"""
game = Game.deal("keys").play("3", "4", "pass", "pass")
tables = [game, game := game.play("pass", "hearts")]
for cards in (1, 5, 1):
    for _ in range(cards):
        game = game.play(game.legal_moves[0])
    tables.append(game)
display(*(Table(game, "NESW", open_hands=True, language="de") for game in tables))
lesson = Lesson({str(hosts.SAMPLE)!r}, language="de")
display(*map(lesson.exercise, ["order", "winner", "playable", "calls", "payout", "play"]))
display(lesson.explore("bettel-points"))
display(*map(lesson.explore, ["trump-order", "follow-suit", "payouts", "rule-books", "hand-worth"]))
"""
# As wide as a lesson's own cells, which have no margin for a prompt.
AS_A_LESSON = ".jp-OutputArea-prompt, .jp-OutputArea-promptOverlay, .jp-Collapser {display: none}"


@pytest.mark.parametrize(
    ("name", "screens"),
    [("00-start-here.ipynb", SCREENS[:3]), ("de/00-hier-anfangen.ipynb", SCREENS[3:])],
)
def test_the_first_card_takes_one_press_and_no_scrolling(profile, course, lab_url, name, screens):
    screen = screens[0]
    folder = shutil.copytree(ROOT / "notebooks", course / f"first-{screen['width']}")
    tab = hosts.Tab(profile, screen)
    tab.page.add_init_script("localStorage.clear()")
    tab.page.goto(lab_url(f"lab/workspaces/{folder.name}/tree/{folder.name}/{name}"))
    table = tab.page.locator(".brandeln-table:has(.bn-felt)").first
    expect(table).to_be_in_viewport(ratio=1)
    expect(tab.page.locator("#filebrowser, .jp-Dialog, .jp-toast-message")).to_be_hidden()
    table.get_by_role("status").evaluate(
        """status => new MutationObserver(() => { window.heard += status.innerText })
            .observe(status, {subtree: true, childList: true})"""
    )
    table.locator("[data-move=AC]").tap()
    expect(table.locator("[data-action=again]")).to_be_visible()
    for screen in screens:
        tab.page.set_viewport_size(screen)
        expect(table).to_be_in_viewport(ratio=1)
    assert tab.page.evaluate(f"{PANEL}.content.outerNode.scrollTop") == 0
    heard = tab.page.evaluate("heard")
    assert "A♦" in heard
    assert "trump" not in heard.lower()
    assert table.evaluate(FAULTS) == []
    tab.end()
    assert tab.faults == []


@pytest.fixture
def gallery(lab):
    style = lab.page.add_style_tag(content=AS_A_LESSON.replace("none", "none !important"))
    lab.page.evaluate("jupyterapp.shell.collapseLeft()")
    yield lab
    resize(lab, hosts.LAPTOP)
    lab.page.evaluate("jupyterapp.shell.expandLeft()")
    style.evaluate("style => style.remove()")


def resize(tab, screen):
    tab.page.set_viewport_size(screen)
    tab.page.evaluate(
        """shown => ["left", "right"].forEach(side => {
            const {shell} = jupyterapp;
            if (shell.isSideTabBarVisible(side) !== shown) shell.toggleSideTabBarVisibility(side);
        })""",
        screen["width"] >= 600,
    )
    tab.page.wait_for_function(
        f"(room => 0 < room && room < 90)(innerWidth - {PANEL}.node.offsetWidth)"
        if screen["width"] >= 600
        else f"innerWidth - {PANEL}.node.offsetWidth < 20"
    )


def test_tables_exercises_and_explorers_fit_each_screen(gallery):
    gallery.show_many(GALLERY)
    outputs = gallery.page.locator(".jp-OutputArea-output")
    expect(outputs).to_have_count(17)
    outputs.last.scroll_into_view_if_needed()
    expect(outputs.last).to_contain_text("100 Spiele sind fertig")
    faults = []
    for screen in SCREENS:
        resize(gallery, screen)
        found = (output.evaluate(FAULTS) for output in outputs.all())
        faults += [(screen["width"], n, each) for n, each in enumerate(found) if each]
    assert faults == [], faults


def test_full_hands_stay_on_the_felt_at_every_width(gallery):
    table = gallery.show("Table(Game.deal('mozart').play('3'))")
    faults = []
    for width in range(650, 1080, 10):
        table.evaluate("(table, width) => { table.style.width = `${width}px` }", width)
        faults += [(width, fault) for fault in table.evaluate(FAULTS)]
    assert faults == []


def test_a_verdict_is_in_view_with_its_cards_beside_the_score_sheet(gallery):
    lost = "Game.from_code('BG1-6TB0G-VB1TY-403A5-0SGVX-XP8T2-T0CY1-P4')"
    table = gallery.show(f"Table({lost}, language='de')")
    press(table.locator("[data-step=last]"))
    table.locator("[data-action=review]").click()
    press(table.locator("[data-action=all_grades]"))
    press(table.locator(".bn-study [data-grade=mistake]").first)
    for screen in SCREENS:
        resize(gallery, screen)
        table.locator(".bn-note").evaluate("note => note.scrollIntoView({block: 'end'})")
        for part in (".bn-note", ".bn-centre" if screen["width"] < 600 else ".bn-felt"):
            expect(table.locator(part)).to_be_in_viewport(ratio=0.99)


@each_screen
def test_the_error_for_a_mistyped_code_is_in_view_with_its_field(gallery, screen):
    resize(gallery, screen)
    table = gallery.show("Table()")
    table.get_by_role("button", name="More").click()
    table.get_by_role("button", name="Tools").click()
    field = table.get_by_label("A word to deal from")
    field.evaluate("field => field.scrollIntoView({block: 'center'})")
    field.fill("BG1-6TB0G-VB1TY-403A5-0SGVX-XP8T2-T0CY1-P5")
    press(field, "Enter")
    expect(table.get_by_role("status")).to_have_attribute("data-verdict", "wrong")
    expect(table.get_by_role("status")).to_be_in_viewport(ratio=1)
    expect(field).to_be_in_viewport(ratio=1)
