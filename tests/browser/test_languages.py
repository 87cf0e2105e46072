"""A learner changes the pack and the language, and loses nothing."""

import re
import shutil

from playwright.sync_api import expect

from brandeln_nb.exercises.shipped import shipped
from tests.browser import hosts
from tests.support import ROOT


def test_prose_and_pictures_follow_the_pack_which_goes_along_to_the_other_language(visit, course):
    shutil.copytree(ROOT / "notebooks", course / "both")
    page = visit("both/03-follow-suit.ipynb").page.locator(".brandeln-view")

    def reads(heading, text):
        prose = page.locator(".jp-MarkdownOutput", has_text=heading)
        expect(prose).to_contain_text(text, use_inner_text=True)

    def choose(pack):
        table = page.locator(".brandeln-table").first
        table.get_by_role("button", name=re.compile("^(More|Mehr)$")).click()
        hosts.press(table.get_by_role("button", name=pack))

    quiz = page.locator(".brandeln-table", has_text=re.compile("(Exercise|Aufgabe) 1 "))
    for card in shipped("follow-suit").exercises["first-turn"].question.solution:
        hosts.press(quiz.locator(f"[data-pick='{card}']"))
    hosts.press(quiz.locator("[data-action=check]"))
    choose("German")
    reads("When trumping hurts", "West has led an acorn, and North has trumped it with U")
    reads("When trumping hurts", "U 7 A K O 10 9")
    reads("In Python", 'change "AC" in the second box to "KD"')
    expect(page.locator(".jp-MarkdownOutput").get_by_role("img", name="acorns")).to_have_count(2)
    expect(page.locator("img[alt*='of acorns']").first).to_be_visible()
    expect(page.get_by_text("Step 1: you hold an acorn")).to_be_attached()
    expect(page.locator("img[alt*='of clubs']:not([hidden] *)")).to_have_count(0)

    page.get_by_role("link", name="Deutsch").click()
    reads("Wenn Stechen wehtut", "hat West Eichel ausgespielt")
    expect(quiz).to_contain_text("Gelöst")
    choose("Französisches Blatt")
    reads("Wenn Stechen wehtut", "hat West Kreuz ausgespielt, und Nord hat mit J♥ gestochen")
    page.get_by_role("link", name="Das Reizen").first.click()
    reads("Wer bestimmt den Trumpf?", "Wäre Pik Trumpf")
