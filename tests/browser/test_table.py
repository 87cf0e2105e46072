import pytest
from playwright.sync_api import expect

from brandeln_nb import Game
from brandeln_nb.i18n import Translator
from tests.browser.hosts import LEGAL, PANEL, SAMPLE_LESSON, play_to_the_end, press
from tests.support import play_randomly

BRANDEL = "Game.deal('mozart').play('3', 'pass', 'pass', 'pass', 'hearts', 'QS')"
AUCTION = "Game.deal('mozart').play('3')"


def status(table):
    return table.get_by_role("status")


def step(table, name):
    return table.locator(f"[data-step={name}]")


def pictures(table):
    """The different images that the cards show. It fails if the browser cannot draw one."""
    sources = "all => Promise.all(all.map(image => image.decode().then(() => image.src)))"
    return set(table.locator(".bn-face").evaluate_all(sources))


def test_a_whole_deal_by_mouse_from_the_draw_to_the_next_deal(lab):
    table = lab.show("table = Table(Match.start('mozart')); table")
    expect(table).to_have_attribute("data-phase", "deal")
    table.get_by_role("button", name="Draw for seats").click()
    play_to_the_end(table)
    expect(table).to_have_attribute("data-phase", "over")
    expect(status(table)).to_contain_text("tokens")
    assert lab.python("len(table.game.tricks)") == "7"
    table.get_by_role("button", name="Next deal").click()
    expect(table).to_contain_text("deal 2")


def test_a_whole_deal_by_keyboard_with_the_focus_never_lost(lab):
    table = lab.show(
        "table = Table(Game.deal('mozart'), players=lambda v: v.legal_moves[0]); table"
    )
    table.get_by_role("button", name="Deal the cards").focus()
    lab.page.keyboard.press("Enter")
    expect(table.locator("[data-move=pass]")).to_be_focused()
    for _ in range(6):
        lab.page.keyboard.press("ArrowLeft")
    for key in "dd":  # JupyterLab's shortcut for deleting the cell.
        lab.page.keyboard.press(key)
    expect(table.locator("[data-move='3']")).to_be_focused()
    for _ in range(9):  # The bid, trumps and seven cards.
        press(table.locator(f"{LEGAL}:focus"), "Enter")
    expect(table.get_by_role("button", name="Next deal")).to_be_focused()
    assert lab.python("table.game.declarer, table.game.phase") == "('S', 'over')"


def test_in_bettel_a_card_that_does_not_overtake_is_refused_with_the_rule(lab):
    table = lab.show(
        "game = Game.deal('mozart').play('bettel', 'pass', 'pass', 'pass', '9D')\n"
        "table = Table(game); table"
    )
    seven = table.locator("[data-move='7D']")
    expect(seven).to_have_attribute("aria-disabled", "true")
    seven.click(force=True)
    expect(status(table)).to_have_text("In Bettel you must overtake: you can beat 9♦, so play A♦.")
    assert lab.python("table.game == game") == "True"
    table.locator("[data-move=AD]").tap()
    expect(status(table)).to_contain_text("You win the trick")


def test_going_back_and_making_another_move_starts_a_new_line(lab):
    table = lab.show(f"table = Table({AUCTION}.play('4', 'pass', 'pass', 'hold')); table")
    for _ in range(4):
        step(table, "back").click()
    expect(status(table)).to_contain_text("East bids Brandel")
    press(table.locator("[data-move=mord]"))
    expect(table).to_have_attribute("data-phase", "trumps")
    assert lab.python("table.game.moves") == "('3', 'mord')"


def test_fast_presses_on_the_timeline_are_all_counted(lab):
    table = lab.show("Table(Game.deal('mozart'))")
    step(table, "forward").evaluate("button => { for (let i = 0; i < 12; i++) button.click() }")
    expect(status(table)).to_contain_text("the last 2 cards")
    table.get_by_role("slider").fill("1")
    expect(status(table)).to_contain_text("Dealing starts")
    step(table, "last").click()
    expect(table).to_have_attribute("data-phase", "auction")


def test_a_double_click_makes_one_move(lab):
    table = lab.show("table = Table(Game.deal(1).play('pass'), 'NESW', open_hands=True); table")
    table.locator("[data-move=pass]").dblclick(delay=120)
    table.locator("[data-move=pass]").evaluate("button => { button.click(); button.click() }")
    expect(status(table)).to_contain_text("North's turn")
    assert lab.python("len(table.game.moves)") == "3"


def test_two_views_of_one_table_agree_and_computers_move_once(lab):
    views = lab.show(f"from ipywidgets import VBox\ntable = Table({BRANDEL}); VBox([table, table])")
    expect(views).to_have_count(2)
    views.last.locator("[data-move=KS]").click()
    expect(views.first.locator(LEGAL).first).to_be_attached()
    expect(status(views.first)).to_have_text(status(views.last).inner_text())
    assert lab.python("len(table.game.hands['S']), table.game.to_move") == "(6, 'S')"


def test_python_moves_on_a_table_that_is_shown_later(lab):
    table = lab.show(f"table = Table({AUCTION}); table.play('mord'); table")
    expect(table).to_have_attribute("data-phase", "trumps")
    lab.python(after="table.play('clubs')")
    expect(table).to_contain_text("Trumps: clubs")


def test_a_hidden_hand_is_nowhere_in_the_page_until_the_hands_are_opened(lab):
    table = lab.show(f"Table({BRANDEL})")
    hidden = Game.deal("mozart").hands["N"]
    named = lambda: [c for c in hidden if Translator().card_name(c) in lab.page.content()]  # noqa: E731
    assert named() == []
    assert not any(f'"{card}"' in table.inner_html() for card in hidden)
    expect(table.locator(".bn-face-up")).to_have_count(8)
    assert len(pictures(table)) == 8 + 1  # All the others show the back.
    press(table.get_by_role("button", name="Open hands"))
    assert named() == list(hidden)
    expect(table.locator(".bn-face-up")).to_have_count(28)
    assert len(pictures(table)) == 28


def test_a_note_stays_text(lab):
    table = lab.show(f"Table({AUCTION}, notes={{1: '<b>bold</b> & J♥'}})")
    expect(table.locator(".bn-note")).to_have_text("<b>bold</b> & J♥")


def test_the_table_fits_a_laptop_without_scrolling(lab):
    table = lab.show(f"Table({BRANDEL})")
    expect(table).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", [AUCTION, BRANDEL], ids=["auction", "play"])
def test_at_360_px_every_control_lies_inside_the_table(lab, game):
    lab.page.set_viewport_size({"width": 360, "height": 800})
    lab.page.evaluate("jupyterapp.shell.collapseLeft()")
    table = lab.show(f"Table({game})")
    outer = table.bounding_box()
    for control in table.locator("button:not(.bn-read)").all():
        box = control.bounding_box()
        assert outer["x"] <= box["x"] <= box["x"] + box["width"] <= outer["x"] + outer["width"]
        assert box["width"] >= 24
    play_to_the_end(table)
    lab.page.evaluate("jupyterapp.shell.expandLeft()")


def test_reduced_motion_stops_the_cards_from_flying(lab):
    card = lab.show(f"Table({BRANDEL})").locator(".bn-sprite").first
    lab.page.emulate_media(reduced_motion="no-preference")
    expect(card).to_have_css("transition-duration", "0.45s")
    lab.page.emulate_media(reduced_motion="reduce")
    expect(card).to_have_css("transition-duration", "0s")
    won = lab.show(f"{SAMPLE_LESSON}.exercise('winner')")
    press(won.locator("[data-pick='9H']"))
    expect(won.locator(".bn-solved")).to_have_css("animation-name", "none")


def test_the_words_take_their_colours_from_a_dark_theme(lab):
    table = lab.show(f"Table({BRANDEL})")
    lab.theme("Dark")
    expect(status(table)).to_have_css("color", "rgb(255, 255, 255)")
    lab.theme("Light")
    expect(status(table)).to_have_css("color", "rgb(0, 0, 0)")


def test_a_view_that_is_torn_down_stops_and_can_be_rebuilt(lab):
    lab.show(f"table = Table({BRANDEL}); table")
    lab.page.evaluate(f"{PANEL}.model.cells.get(0).outputs.clear()")
    lab.python(after="table._controller.run(lambda state: state.move('KS'))")
    assert lab.python("len(table.game.trick)") == "2"
    expect(lab.show("table").locator(LEGAL).first).to_be_visible()


def test_the_coach_hints_values_the_cards_and_reviews_the_deal(lab):
    table = lab.show(f"Table({BRANDEL}, players='beginner', open_hands=True)")
    press(table.get_by_role("button", name="Card values"))
    expect(table.locator(".bn-value")).to_have_count(1)
    press(table.get_by_role("button", name="Hint"))
    expect(table.locator(".bn-note")).to_contain_text("Hint 1 of 3")
    play_to_the_end(table)
    table.get_by_role("button", name="Review my play").click()
    press(table.get_by_role("button", name="All my moves"))
    expect(table.locator(".bn-note")).to_contain_text("Brandel")
    expect(table.locator(".bn-study [data-grade]")).to_have_count(7)


def test_a_mistake_is_shown_refuted_and_tried_again(lab):
    table = lab.show("Table(Game.from_code('BG1-6TB0G-VB1TY-403A5-0SGVX-XP8T2-T0CY1-P4'))")
    press(table.locator("[data-step=last]"))
    table.get_by_role("button", name="Review my play").click()
    press(table.locator(".bn-review [data-grade=mistake]").first)
    expect(table.locator(".bn-pointed")).not_to_have_count(0)
    expect(table.get_by_role("link")).to_have_attribute("href", "09-card-play.ipynb")
    press(table.get_by_role("button", name="The better line"))
    expect(table.locator(".bn-note")).to_contain_text("+12 tokens")
    press(table.get_by_role("button", name="Try it again from here"))
    expect(table.locator(LEGAL)).to_have_count(7)


def test_a_table_plays_by_itself_only_once_it_is_in_view(lab):
    def waiting(name):
        return f"{name} = Table(Game.deal('mozart').play('pass'), 'E', 'beginner'); display({name})"

    gap = "import IPython; display(IPython.display.HTML('<div style=height:2000px></div>'))"
    tables = lab.show(f"{waiting('top')}\n{gap}\n{waiting('below')}")
    expect(tables).to_have_count(2)
    tables.first.scroll_into_view_if_needed()
    expect(tables.first).to_have_attribute("data-phase", "play")
    assert lab.python("len(below.game.moves)") == "1"
    tables.last.scroll_into_view_if_needed()
    expect(tables.last).to_have_attribute("data-phase", "play")


def test_the_focus_stays_on_the_hint_and_on_the_review(lab):
    table = lab.show(f"Table({BRANDEL}, players='beginner')")
    hint, review = (table.locator(f"[data-action={name}]") for name in ("hint", "review"))
    hint.focus()
    for _ in range(3):
        press(hint, "Enter")
        expect(hint).to_be_focused()
    code = play_randomly(Game.deal("mozart").play("3", "pass", "pass", "pass"), seed=1).code
    lab.show(f"Table(Game.from_code({code!r}))")
    press(table.locator("[data-step=last]"))
    review.focus()
    press(review, "Enter")
    expect(table.locator(".bn-review")).to_contain_text("All my moves")
    expect(review).to_be_focused()


def test_a_page_that_the_browser_translates_goes_on_changing(lab):
    table = lab.show(f"Table({AUCTION}, 'NESW', open_hands=True)")
    table.evaluate(
        """table => {
            const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT), all = [];
            while (texts.nextNode()) all.push(texts.currentNode);
            for (const text of all.filter(text => text.data.trim())) {
                const font = document.createElement("font");
                font.textContent = text.data;
                text.replaceWith(font);
            }
        }"""
    )
    for move in ("mord", "clubs"):
        press(table.locator(f"[data-move={move}]"))
    press(table.locator(LEGAL).first)
    translated = table.inner_text()
    table.get_by_role("button", name="More").click()
    table.get_by_role("button", name="Tools").click()
    code = table.get_by_label("Code of this position").input_value()
    fresh = lab.show(f"Table(Game.from_code({code!r}), 'NESW', open_hands=True)")
    assert translated == fresh.inner_text()
