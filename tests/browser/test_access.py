"""Screen readers, zoom and forced colours. Keyboard play is tested with the table and exercises."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.hosts import LEGAL, SAMPLE_LESSON, play_to_the_end, press
from tests.support import STATED

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PLAY = "Game.deal('mozart').play('3', 'pass', 'pass', 'pass', 'hearts', 'QS')"
EVERY_PHASE = f"""
lesson, auction = {SAMPLE_LESSON}, Game.deal('mozart').play('4')
over = Table({PLAY}, players='beginner')
while over.game.to_move: over.play(over.game.legal_moves[0])
display(
    over, Table(), Table(auction), Table(auction, 'NESW'), Table(auction.play('mord')),
    Table({PLAY}, open_hands=True, notes={{6: 'Mind J♥, 7♦ and A♣.'}}, pack='four-colour'),
    *map(lesson.exercise, ['order', 'winner', 'playable', 'calls', 'payout', 'play']),
    lesson.progress(), lesson.hand_in(),
    *map(Lesson({str(STATED)!r}).exercise, ['choice', 'number']),
    Lesson('start-here').progress(), Lesson('payouts').progress(), lesson.practise(),
)"""
EVERY_PANEL = """
teacher, lesson = Teacher(), Lesson('payouts')
display(
    teacher.handouts(), teacher.exercises(), teacher.position(), teacher.deals(), teacher.report(),
    *map(lesson.explore, ['trump-order', 'follow-suit', 'payouts', 'rule-books', 'hand-worth']),
    lesson.explore('bettel-points'),
    lesson.exercises(), Lesson.from_teacher(),
)"""


def violations(page, within=".brandeln-table"):
    options = {"runOnly": WCAG, "resultTypes": ["violations"]}
    found = Axe().run(page, context=within, options=options).response["violations"]
    return [
        (each["id"], node["html"], node["failureSummary"])
        for each in found
        for node in each["nodes"]
    ]


def test_axe_finds_no_violation_in_any_phase_or_exercise(lab):
    tables = lab.show_many(EVERY_PHASE)
    expect(tables).to_have_count(19)
    tables.first.get_by_role("button", name="More").click()
    tables.first.get_by_role("button", name="Tools").click()
    press(tables.nth(7).locator("[data-pick=AS]"))
    for theme in ("Dark", "Light"):
        lab.theme(theme)
        assert violations(lab.page) == []


def test_axe_finds_no_violation_in_the_teachers_panels_or_the_explorers(lab):
    lab.show_many(EVERY_PANEL)
    expect(lab.page.get_by_label("Paste the code from your teacher")).to_be_visible()
    for label in ("New exercise", "Choose an answer", "Choose cards", "ace of hearts"):
        press(lab.page.get_by_role("button", name=label, exact=True).first)
    assert violations(lab.page, ".jp-OutputArea") == []


def test_every_move_by_anyone_passes_through_the_live_region(lab):
    table = lab.show("table = Table(Game.deal('mozart').play('3'), players='beginner'); table")
    table.get_by_role("status").evaluate(
        """status => {
            window.heard = [];
            const names = () => [...status.querySelectorAll("[role=img]")].map(c => c.ariaLabel);
            new MutationObserver(() => heard.push([status.innerText, ...names()].join(" ")))
                .observe(status, {subtree: true, childList: true, characterData: true});
        }"""
    )
    play_to_the_end(table)
    heard = " ".join(lab.page.evaluate("heard"))
    for rank in ("ace", "king", "queen", "jack", "ten", "nine", "seven"):
        assert all(
            f"{rank} of {suit}" in heard for suit in ("clubs", "spades", "hearts", "diamonds")
        )
    assert heard.count("out of the auction") == 3


def test_hand_trick_and_score_are_read_on_demand(lab):
    table = lab.show(f"Table({PLAY})")
    table.locator(LEGAL).press("r")
    for part in ("Your hand: seven of hearts, king", "East, queen of spades", "0 of 3", "South 0"):
        expect(table.get_by_role("status")).to_contain_text(part)


def test_a_deal_is_played_at_200_percent_zoom_in_forced_colours(lab):
    lab.page.set_viewport_size({"width": 683, "height": 384})  # What the page gets at that zoom.
    lab.page.emulate_media(forced_colors="active")
    lab.page.evaluate("jupyterapp.shell.collapseLeft()")
    table = lab.show(f"Table({PLAY}, players='beginner')")
    assert table.evaluate("table => table.scrollWidth <= table.clientWidth")
    expect(table.locator(".bn-turn")).not_to_have_css("box-shadow", "none")
    play_to_the_end(table)
    lab.page.emulate_media(forced_colors="null")
    lab.page.evaluate("jupyterapp.shell.expandLeft()")
