"""A class on the built site: it joins by the teacher's QR code, and hands in by its own."""

import csv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from brandeln_nb import Game
from brandeln_nb.exercises.exercise_set import open_exercise_set
from brandeln_nb.i18n import Translator
from brandeln_nb.rules.codes import bare
from tests.browser import hosts, web
from tests.browser.pages import Visitor
from tests.browser.test_class_round import button, use
from tests.browser.test_scanning import photographed
from tests.classroom.test_inbox import workbook
from tests.support import ROOT

pytestmark = pytest.mark.site

EXERCISES = open_exercise_set(ROOT / "notebooks/teacher/example.toml")
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True}
# With its pauses for reading, a deal takes over a minute.
NO_PAUSES = """{
    const wait = setTimeout;
    window.setTimeout = (call, ms) => wait(call, String(call).includes('"tick"') ? 0 : ms);
}"""


@pytest.fixture
def newcomer(browser, site):
    """Gives a browser that has never seen the site, each time that it is called."""
    visitors = []

    def arrive(device):
        visitors.append(Visitor(browser, server.address, **device))
        return visitors[-1]

    with web.Server(site) as server:
        yield arrive
        for visitor in visitors:
            visitor.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


def projected(panel):
    button(panel, "Fill the screen").click()
    dialog = panel.page.get_by_role("dialog")
    expect(dialog.get_by_role("img")).to_be_visible()
    link = photographed(panel.page)
    button(dialog, "Leave").click()
    return link


def join(pupil, link):
    pupil.page.goto(link)
    return pupil.wait_until_alive()


def hand_in(pupil, name):
    """Gives what the teacher's camera reads from the tablet."""
    pupil.page.get_by_label("Your name").fill(name)
    button(pupil.page, "Hand in").tap()
    expect(pupil.page.locator(".bn-qr")).to_be_in_viewport(ratio=1)
    return photographed(pupil.page)


def report_on(teacher, *links):
    page = teacher.page
    for n, link in enumerate(links, 1):
        page.goto(link)
        expect(page.locator("#count")).to_have_text(f"{n} so far")
    teacher.follow("Open the report", "the report on your class")
    report = page.locator(".brandeln-table").first
    expect(report.get_by_role("heading").first).to_be_in_viewport(ratio=1)
    return report


def rows(report, title):
    return report.get_by_role("table", name=title).locator("tbody tr")


def test_two_pupils_answer_the_teachers_exercise_and_her_report_is_right(newcomer, tmp_path):
    teacher = newcomer(LAPTOP).load("teacher/prepare")
    maker = teacher.page.locator(".brandeln-table").nth(1)  # The handouts come first.
    maker.get_by_label("Title of the set").clear()
    teacher.page.keyboard.type("Monday")
    use(maker, "New exercise", "Who wins the trick?", "ace of clubs", "ace of diamonds")
    use(maker, "seven of diamonds", "jack of clubs", "Diamonds", "Done", "Hand out")
    link = projected(teacher.page.locator(".brandeln-table", has_text="Try them as a pupil"))

    hand_ins = []
    for name, first_try in (("Pupil 01", None), ("Pupil 02", "AD")):
        pupil = join(newcomer(TABLET), link)
        if first_try:
            hosts.press(pupil.exercise(1).locator(f"[data-pick={first_try}]"))
        pupil.answer(1, "7D")
        hand_ins.append(hand_in(pupil, name))

    report = report_on(teacher, *hand_ins)
    expect(report).to_contain_text("Monday2 pupils, 1 exercise. Right at once: 50%.")
    expect(report).to_contain_text("Commonest wrong answer, given by 1: A♦.")
    expect(rows(report, "Who did what")).to_have_text(["Pupil 0111✓", "Pupil 0201○"])

    names = [["Name"], ["Pupil 01"], ["Pupil 02"], ["Pupil 03"]]
    (tmp_path / "7b.xlsx").write_bytes(workbook(Pupils=names))
    report.get_by_label("Add files").set_input_files(tmp_path / "7b.xlsx")
    use(report, "Use 7b.xlsx as the class list")
    expect(report.get_by_role("alert")).to_contain_text("1 of 3 on your class list: Pupil 03.")
    with teacher.page.expect_download() as download:
        report.get_by_role("link", name="Marks for a spreadsheet").click()
    marks = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert [(row["Name"], row["Right at once"], row["Solved"]) for row in marks] == [
        ("Pupil 01", "1", "1"),
        ("Pupil 02", "0", "1"),
        ("Pupil 03", "", ""),
    ]


def test_the_class_deal_is_ranked_and_opens_in_the_report(newcomer):
    teacher = newcomer(LAPTOP).load("teacher/prepare")
    pupil = newcomer(TABLET)
    pupil.page.add_init_script(NO_PAUSES)
    join(pupil, projected(teacher.page.locator(".brandeln-table").first))
    deal = pupil.page.locator(".brandeln-table").nth(8)  # It follows the eight exercises.
    use(deal, "Skip the dealing")
    hosts.play_to_the_end(deal)
    # The pupil has scrolled no further than to the button, so the code begins below the window.
    pupil.page.get_by_label("Your name").evaluate("box => box.scrollIntoView({block: 'end'})")
    report = report_on(teacher, hand_in(pupil, "Pupil 01"))
    expect(rows(report, "Who won the most tokens?")).to_have_text(["Pupil 011−5West made Five"])
    use(report, "Pupil 01")
    game = teacher.page.locator(".brandeln-table").nth(1)
    expect(game).to_contain_text("South's turn: bid, or pass.")
    button(game, "Latest step").click()
    expect(game).to_contain_text("West made Five")


def test_a_deal_that_the_teacher_ordered_opens_on_the_play_page(newcomer):
    teacher = newcomer(LAPTOP).load("teacher/prepare")
    order = teacher.page.locator(".brandeln-table", has_text="South is to get")
    use(order, "A hand with both top trumps", "Find a deal")
    link = projected(order)
    page = join(newcomer(TABLET), link).page
    use(page, "Skip the dealing")
    for card in Game.from_code(link.partition("#")[2]).hands["S"]:
        expect(page.get_by_text("Your hand:")).to_contain_text(Translator().card_name(card))


def test_a_damaged_link_says_so_and_the_whole_one_then_opens(newcomer):
    pupil = newcomer(TABLET)
    link = f"{pupil.address}read/from-your-teacher.html#{bare(EXERCISES.code)}"
    join(pupil, link[:-1])
    expect(pupil.page.get_by_text("This link cannot be opened")).to_be_in_viewport()
    expect(pupil.exercise(1)).to_have_count(0)
    join(pupil, link)  # Only the part after "#" differs, so the browser loads no page.
    expect(pupil.exercise(1)).to_be_visible()
    expect(pupil.page.get_by_text("This link cannot be opened")).to_be_hidden()
    pupil.follow("Deutsch", "Lehrkraft")
    expect(pupil.page.get_by_text("Aufgabe 1 von")).to_be_visible()
