import pytest
from playwright.sync_api import expect

from tests.browser.hosts import LAPTOP, Tab, press, under_tools
from tests.support import STATED

PLAY = "Game.deal('mozart').play('3', 'pass', 'pass', 'pass', 'hearts', 'QS')"


def test_a_word_typed_into_the_table_gives_its_deal(lab):
    table = lab.show("table = Table(); table")
    under_tools(table, "Open")
    table.get_by_label("A word to deal from").press_sequentially("Mozart")
    press(table.get_by_label("A word to deal from"), "Enter")
    assert lab.python("table.game == Game.deal('mozart')") == "True"


def test_language_and_pack_are_switched_on_the_table(lab):
    table = lab.show(f"Table({PLAY})")
    press(under_tools(table, "Deutsch"))
    press(table.locator("[data-action=pack]").last)
    expect(table).to_have_attribute("lang", "de")
    expect(table.get_by_role("status")).to_contain_text("Laub")


def test_the_projector_fills_the_screen_and_follows_a_presenter(lab):
    table = lab.show(f"Table({PLAY}, players='beginner')")
    press(under_tools(table, "Projector"))
    frame = table.locator(".bn-frame").bounding_box()
    assert frame["width"] == LAPTOP["width"]
    assert 0.9 * LAPTOP["height"] < frame["height"] <= LAPTOP["height"]
    press(table.get_by_role("button", name="Predict first"))
    press(table, "PageDown")
    expect(table.get_by_role("status")).to_contain_text("which cards may West play")
    press(table.get_by_role("button", name="West"))
    expect(table.locator(".bn-face-up")).to_have_count(15)
    press(table.get_by_role("button", name="Leave"))
    expect(table.get_by_role("button", name="Open hands")).to_be_visible()


@pytest.mark.parametrize("name", ["choice", "number"])
def test_an_authors_own_question_fits_the_projector_and_is_answered_by_its_key(lab, name):
    quiz = lab.show(f"Lesson({str(STATED)!r}).exercise({name!r})")
    for box in quiz.get_by_label("Your answer").all():
        box.fill("1/4")
    press(under_tools(quiz, "Projector"))
    assert [box.input_value() for box in quiz.get_by_label("Your answer").all()] in ([], [""])
    for _ in range(3):
        press(quiz, "PageDown")
    expect(quiz.get_by_role("status")).to_have_attribute("data-verdict", "right")
    assert quiz.evaluate("quiz => quiz.scrollHeight <= quiz.clientHeight")
    press(quiz.get_by_role("button", name="Leave"))


def test_a_page_that_is_rebuilt_while_projecting_gets_an_ordinary_table(lab):
    present = "table._controller.receive({'action': 'present', 'value': True})"
    table = lab.show(f"table = Table({PLAY}); {present}; table")
    expect(table.get_by_role("button", name="Open hands")).to_be_visible()


def test_a_saved_deal_replays_offline_with_its_notes_as_text(lab, browser, tmp_path):
    table = lab.show(f"Table({PLAY}, notes={{6: '</script><b>Think.'}})")
    press(under_tools(table, "Save as a web page"))
    with lab.page.expect_download() as download:
        table.get_by_role("link", name="Download").click()
    download.value.save_as(tmp_path / "deal.html")
    offline = Tab(browser, offline=True)
    offline.page.clock.install()
    offline.page.goto((tmp_path / "deal.html").as_uri())
    replay = offline.page.locator(".brandeln-table")
    press(replay.get_by_role("button", name="Watch the deal"))
    offline.page.clock.run_for(30_000)
    expect(replay.locator(".bn-note")).to_have_text("</script><b>Think.")
    press(replay.get_by_role("button", name="Open hands"))
    expect(replay.locator(".bn-face-up")).to_have_count(28)
    press(replay.locator("[data-step=back]"))
    expect(replay.get_by_role("status")).to_contain_text("names hearts")
    assert offline.faults == []
    offline.close()
