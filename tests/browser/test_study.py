import nbformat
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tests.browser.hosts import (
    IMPORTS,
    NO_PAUSES,
    PANEL,
    SAMPLE_LESSON,
    Tab,
    play_to_the_end,
    press,
    write_notebook,
)

ENDING = (
    "Table(Game.ending({'S': 'JH AS', 'W': 'AH 9C', 'N': 'KS TC', 'E': 'QS QC'},"
    " declarer='S', bid=4, trump='H', taken=2), players='beginner')"
)


def button(table, name):
    return table.get_by_role("button", name=name).first


def test_a_study_is_made_saved_and_found_again_after_a_restart(lab, browser, tmp_path):
    table = lab.show(ENDING)
    press(table.locator("[data-move=AS]"))
    play_to_the_end(table)
    press(button(table, "Score sheet"))
    button(table, "South: ace of spades, led").focus()
    lab.page.keyboard.press("ArrowRight")
    expect(button(table, "West: ace of hearts, wins the trick")).to_be_focused()
    press(table, "Enter")
    expect(table.get_by_role("status")).to_contain_text("must trump")
    press(table.locator("[data-step=first]"))
    press(table.locator("[data-move=JH]"))
    play_to_the_end(table)
    press(button(table, "South: jack of hearts, led"))
    table.get_by_label("A note on this position").fill("**Draw** <i>trumps</i> with [%card JH]")
    press(button(table, "Save the note"))
    expect(table.locator(".bn-note strong")).to_have_text("Draw")

    button(table, "More").click()
    button(table, "Tools").click()
    press(button(table, "Save as a web page"))
    with lab.page.expect_download() as download:
        table.get_by_role("link", name="Download").click()
    download.value.save_as(tmp_path / "deal.html")
    offline = Tab(browser, offline=True)
    offline.page.goto((tmp_path / "deal.html").as_uri())

    lab.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    lab.wait_for_kernel()
    lab.python(after=NO_PAUSES)
    table = lab.show("Table()")
    button(table, "More").click()
    press(button(table, "My games"))
    expect(table).to_contain_text("You win 12 · You made Four · annotated")
    press(table.get_by_role("button", name="Open", exact=True))

    press(button(replay := offline.page.locator(".brandeln-table"), "Score sheet"))
    for each in (table, replay):
        lines = each.locator(".bn-lines button")
        expect(lines).to_contain_text(["You pay 12", "You win 12"])
        press(lines.last)
        expect(each.locator(".bn-note")).to_have_text("Draw <i>trumps</i> with J♥")
    assert offline.faults == []
    offline.close()
    # The host's widget manager complains of the restart.
    lab.faults[:] = [fault for fault in lab.faults if "blob:" in fault or "request to" in fault]


def test_an_exported_notebook_shows_each_table_and_exercise_without_a_network(browser, tmp_path):
    cells = (
        IMPORTS,
        "Table()",
        f"{SAMPLE_LESSON}.exercise('winner')",
        f"{SAMPLE_LESSON}.exercises()",
    )
    write_notebook(tmp_path / "a.ipynb", *cells)
    run = NotebookClient(nbformat.read(tmp_path / "a.ipynb", 4)).execute()
    stateless = nbformat.from_dict(run | {"metadata": {}})
    offline = Tab(browser, offline=True)
    for notebook in (run, stateless):
        (tmp_path / "a.html").write_text(HTMLExporter().from_notebook_node(notebook)[0], "utf-8")
        offline.page.goto((tmp_path / "a.html").as_uri())
        pictures = [cell.locator("img:visible") for cell in offline.page.locator(".jp-Cell").all()]
        assert [each.count() for each in pictures] == [0, 1, 1, 5]
    offline.close()
