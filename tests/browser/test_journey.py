"""A newcomer needs only the most prominent button, the cards and the exercises' own answers.

Set SCREENSHOTS to a folder to get a picture of each step.
"""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from brandeln_nb.exercises.contents import notebook_of
from brandeln_nb.exercises.kinds.play import Goal
from brandeln_nb.exercises.path import PARTS
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.i18n import Translator
from tests.browser import hosts
from tests.browser.hosts import LEGAL, PANEL, press

MAIN = ".bn-main:not([data-action=check], [data-action=enter]):visible"
# The computers do not wait for the learner to read.
NO_PAUSES = """{
    const later = setTimeout;
    setTimeout = (call, ms, ...more) => later(call, /"tick"/.test(call) ? 0 : ms, ...more);
}"""


class Newcomer:
    def __init__(self, tab, name):
        self.page, self.name, self.shots = tab.page, name, 0

    def photograph(self, step):
        if folder := os.environ.get("SCREENSHOTS"):
            self.shots += 1
            self.page.screenshot(path=Path(folder, f"{self.name}-{self.shots:03}-{step}.png"))

    def arrive(self, notebook):
        """Gives the first screen of the notebook that opens."""
        self.page.wait_for_function(
            f"window.{PANEL.replace('.', '?.')}?.context?.path === {notebook!r}"
        )
        self.page.wait_for_function(
            f"![...{PANEL}.node.querySelectorAll('.brandeln-cell')]"
            ".some(cell => !cell.querySelector('.bn-frame, .jp-RenderedHTML > *'))"
        )
        first = self.page.locator(".brandeln-table:visible").first
        expect(first).to_be_visible()
        self.photograph("opened")
        return first.element_handle()

    def work_through(self, lesson):
        """Goes from screen to screen, and leaves by the main link of the last."""
        screen = self.arrive(notebook_of(lesson))
        while True:
            screen = self.locator(screen)
            screen.scroll_into_view_if_needed()
            self.answer(screen, lesson)
            main = self.play_until(screen, "[data-action=onward], a")
            self.photograph(screen.get_attribute("data-phase"))
            if main.get_attribute("href"):
                if lesson != "start-here":
                    expect(screen).to_contain_text("Lesson finished!")
                return main.click()
            main.click()
            screen = self.page.evaluate_handle("document.activeElement.closest('.brandeln-table')")

    def locator(self, screen):
        screen.evaluate("""screen => {
            document.querySelector(".at-hand")?.classList.remove("at-hand");
            screen.classList.add("at-hand");
        }""")
        return self.page.locator(".at-hand")

    def answer(self, screen, lesson):
        if not (numbered := re.search(r"Exercise (\d+) of", screen.inner_text())):
            return
        question = list(shipped(lesson).questions.values())[int(numbered[1]) - 1]
        if isinstance(question, Goal):
            played = question.game.play(*question.solution).board.history[
                len(question.game.moves) :
            ]
            for card in (card for seat, card in played if seat is question.seat):
                button = screen.locator(f"[data-move={card!r}]")
                expect(button.or_(screen.locator(MAIN)).first).to_be_visible()
                if not screen.locator(MAIN).count():
                    press(button)
        elif (box := screen.get_by_label("Your answer")).count():
            box.press_sequentially(question.answer_text(question.solution, Translator()))
            box.press("Enter")
        else:
            picked = ()
            while not question.is_right(picked):
                [value, *_] = self.helpful_presses(question, picked)
                press(screen.locator(f"[data-pick={value!r}]"))
                picked = question.pick(picked, value)
            if not question.checks_at_once:
                press(screen.get_by_role("button", name="Check"))
        expect(screen.locator("[data-verdict=right]")).to_be_visible()
        expect(screen.locator(MAIN)).to_be_in_viewport()

    def helpful_presses(self, question, picked):
        if question.topic == "payout":  # It has a row of buttons for each part of the answer.
            parts = enumerate(question.solution)
            return [f"{n} {part}" for n, part in parts if picked[n : n + 1] != (part,)]
        return [str(part) for part in question.solution if part not in picked]

    def play_until(self, screen, wanted):
        """Presses the one main button, or else a card, until that button is a wanted one."""
        while True:
            main, legal = screen.locator(MAIN), screen.locator(LEGAL)
            expect(main.or_(legal).first).to_be_visible()
            assert main.count() <= 1, main.all_inner_texts()
            if main.and_(screen.locator(wanted)).count():
                return main
            press(main if main.count() else legal.first)


@pytest.mark.course
@pytest.mark.parametrize("size", os.environ.get("SCREENS", "390x844").split())
def test_a_newcomer_learns_the_rules_plays_a_match_and_comes_back(browser, tmp_path, size):
    screen = dict(zip(("width", "height"), map(int, size.split("x")), strict=True))
    tab = hosts.Tab(browser, screen, reduced_motion="reduce")
    tab.page.add_init_script(NO_PAUSES)
    newcomer = Newcomer(tab, size)
    with hosts.brandeln(tmp_path / "course", tmp_path / "home") as url:
        tab.page.goto(url("lab/tree/00-start-here.ipynb"))
        for lesson in ("start-here", *PARTS["rules"]):
            newcomer.work_through(lesson)
        table = newcomer.locator(newcomer.arrive("play.ipynb"))
        for _ in range(3):
            next_deal = newcomer.play_until(table, "[data-action=next_deal]")
            newcomer.photograph("payout")
            press(next_deal)
        newcomer.play_until(table, "[data-action=new_match]")
        newcomer.photograph("standings")
        tab.page.goto("about:blank")
    with hosts.brandeln(tmp_path / "course", tmp_path / "home") as url:
        tab.page.goto(url("lab/tree/00-start-here.ipynb"))
        newcomer.locator(newcomer.arrive("00-start-here.ipynb")).locator(MAIN).click()
        newcomer.arrive(notebook_of("card-play"))
        tab.close()
    assert tab.faults == []
