"""The programs and the stored data of releases 247d7e0 and cc7fe7c keep working.

Each release's own code wrote its samples in `cases`, so never edit them or write them again.
Samples of the codes and of progress file 1 are beside the tests of their formats.

In the progress file, Pupil 01 answered exercises, lost a deal, put one of its two mistakes right,
pasted two studies and deleted one, and left a match and the guided deal unfinished. After that,
König Grün answered two exercises at the same computer.
"""

import inspect
import json
import pickle
import shutil
import time
from operator import attrgetter
from pathlib import Path
from zipfile import ZipFile

import pytest

import brandeln_nb
from brandeln_nb import Game, Lesson, Match, Rules, Study, Table, player, tournament
from tests.classroom.test_maker import Maker
from tests.course.claims import NOTEBOOKS, lesson_cells, sources
from tests.screens.presses import Browser, asked, children, offered, reply, send, shown, tick_on
from tests.support import ROOT, SAMPLE, STATED

CASES = ROOT / "tests" / "cases"
SECOND = CASES / "cc7fe7c"
MOZART = Game.deal("mozart")
LOST = Game.from_code("BG1-6TB0G-VB1TY-403A5-0SGVX-XP8T2-T0CY1-P4")
FIRST_DEAL = Game.from_code("BG1-J6NFP-QVN40-R0E7K-2J791-TW5V7-0NMCF-T")
SECOND_DEAL = Game.from_code("BG1-1Z020-HCAJF-HS3NT-BG4EM-YXJ")
ANNOTATED = (
    Study(MOZART.play("3 pass pass pass hearts QS"))
    .with_line(MOZART.play("pass"))
    .with_note(MOZART, "Größer „so“.")
)


def read_json(path):
    return json.loads(path.read_text("utf-8"))


def switch_to(name, browser):
    quiz = browser.show(Lesson(SAMPLE).exercise("order"))
    if asked(quiz) != "Who is learning?":
        send(quiz, "someone_else")
    reply(quiz, name)


@pytest.fixture(params=["file", "browser", "both", "older browser", "saved again"])
def browser(request, folder, monkeypatch):
    """Pupil 01 is back at a computer that has the progress file, the browser's copy, or both."""
    copies = {"older browser": "browser-before-deleting", "browser": "browser", "both": "browser"}
    copy = copies.get(request.param)
    browser = Browser(read_json(SECOND / f"{copy}.json") if copy else {})
    if request.param != "browser":
        shutil.copy(SECOND / "brandeln-progress.json", folder)
    switch_to("Pupil 01", browser)
    if request.param == "saved again":  # A copy of the folder has to be read from the disk.
        monkeypatch.chdir(shutil.copytree(folder, folder.with_name(f"{folder.name}-copy")))
        return Browser()
    return browser


def my_games(table):
    return send(table, "games")["form"]["listing"]


def solved(browser, file, *names):
    quizzes = (browser.show(Lesson(file).exercise(name)) for name in names)
    return [bool(shown(quiz)["question"]["solved"]) for quiz in quizzes]


def test_progress_2_keeps_each_learners_answers(browser):
    assert solved(browser, SAMPLE, "winner", "playable") == [True, False]
    assert solved(browser, STATED, "choice", "number") == [True, False]
    switch_to("König Grün", browser)
    assert solved(browser, SAMPLE, "winner", "playable") == [False, True]
    assert my_games(browser.show(Table())) == []


def test_progress_2_gives_the_hand_in_code_that_the_release_gave(browser, monkeypatch):
    """The code holds the learner's id, each answer with its tries and hints, and the time."""
    monkeypatch.setattr(time, "time", lambda: 1772442001)
    box = browser.show(Lesson(SAMPLE).hand_in())
    assert send(box, "hand_in_mine")["form"]["output"]["text"] == (
        "BH2-51WRE-XSMVC-XWMFT-X4YPT-6F5HQ-KXZ5M-5B4W1-VY1RW-ZPGHW-X4RK0-83CD5-R7AM0-81MTA-MCH76-W0P"
    )


def test_progress_2_keeps_my_games_in_order_and_without_the_deleted_one(browser):
    table = browser.show(Table())
    assert [" · ".join(row["title"].split(" · ")[1:-1]) for row in my_games(table)] == [
        "West: Brandel, unfinished · annotated",
        "You pay 5 · East made Five",
        "East: Brandel, unfinished · annotated",
        "You pay 12 · You did not make Four",
    ]
    assert all(row["title"].startswith("2026-03-0") for row in my_games(table))
    noted = Study(SECOND_DEAL).with_note(SECOND_DEAL, "Go on here.")
    for n, study in enumerate([noted, Study(FIRST_DEAL), ANNOTATED, Study(LOST)]):
        button = my_games(table)[n]["buttons"][0]
        send(table, button["action"], button["value"])
        assert table.study == study


def test_progress_2_keeps_an_unfinished_match_with_its_ledger_note_and_later_deals(browser):
    table = browser.show(Table())
    ledger = send(table, "resume")["ledger"]
    assert [tokens for _, tokens, _ in ledger["rows"]] == [-5, 15, -5, -5]
    assert table.study == Study(SECOND_DEAL).with_note(SECOND_DEAL, "Go on here.")
    assert table.game == SECOND_DEAL
    while table.game.to_move:
        send(table, "move", table.game.legal_moves[0])
        tick_on(table)
    send(table, "next_deal")
    thrown_in = Match.start("a").play(*["pass"] * 4).next_deal().play(*["pass"] * 4)
    assert table.game.at(0) == thrown_in.next_deal().game


def test_progress_2_brings_a_lessons_table_back_by_itself(browser):
    table = browser.show(Lesson("start-here").table("guided-deal"))
    assert table.game.code == "BG1-4CB00-CJWAE-KCSD7-61S4N-PSCW"


def test_progress_2_asks_only_the_mistake_that_was_not_yet_put_right(browser):
    table, positions = browser.show(Table()), []
    send(table, "games")
    send(table, "mistakes")
    [quiz] = children(table)
    while "move" in offered(tick_on(quiz)):
        positions.append(quiz.game)
        send(quiz, "move", quiz.game.legal_moves[0])
        send(quiz, "next_page")
    assert [game for game in positions if game.at(0) == LOST.at(0)] == [LOST.at(18)]


def test_progress_2_keeps_each_learners_pack(browser):
    def pack():
        return browser.show(Table()).get_state("_art")["_art"]["pack"]

    assert pack() == "german"
    switch_to("König Grün", browser)
    assert pack() == "french"


def test_a_progress_code_of_the_second_release_opens_its_learner():
    box = Lesson(SAMPLE).progress()
    code = (
        "BP2-9E3DP-44TC0-Y117J-CQ5R1-KGCAY-TWD9V-ZWJTS-EHCXC-K30BT-00W32-C10DH-MQ0XA-G13V8-8YEJ0-"
        "0DWCN-JV"
    )
    assert send(box, "load", code)["learner"] == "Pupil 01"
    assert solved(Browser(), SAMPLE, "winner", "playable") == [True, False]


def test_what_the_second_release_pickled_loads_and_can_be_played_on():
    loaded = pickle.loads((SECOND / "objects.pickle").read_bytes())
    game = Game.deal("mozart", rules="meyers-1905").play("pass 3 pass pass clubs AC")
    assert loaded == {
        "game": game,
        "finished": LOST,
        "view": game.view("S"),
        "match": Match.start("mozart").play(*["pass"] * 4).next_deal(),
        "rules": Rules(must_trump=False),
        "study": ANNOTATED,
        "player": player("beginner", 7),
    }
    assert loaded["game"].play("9C").code == game.play("9C").code
    assert loaded["finished"].payouts == LOST.payouts


def test_study_text_1_is_read_whole():
    assert Study.from_text((SECOND / "study.txt").read_text("utf-8")) == ANNOTATED


def test_the_maker_opens_its_file_of_the_second_release_and_saves_changes_to_it(folder):
    file = Path(shutil.copy(SECOND / "my-exercises-1.toml", folder))
    maker = Maker()
    assert maker.listed == [
        "1. You bid Four and took 3 tricks. Settle the payout.",
        "2. Your bid?",
        "3. How many cards?",
    ]
    maker.press("Delete", row="1.").press("Yes, delete it")
    assert (list(folder.glob("*.toml")), "payout" in file.read_text()) == ([file], False)
    assert send(Lesson(file).exercise("choice-f8fca1"), "pick", "2")["verdict"] == "right"


@pytest.mark.parametrize("file", ["signatures-247d7e0.json", "cc7fe7c/signatures.json"])
def test_every_released_name_takes_its_released_arguments(file):
    """A star marks an argument that was given by keyword only, and null marks a property."""
    for name, arguments in read_json(CASES / file).items():
        found = attrgetter(name)(brandeln_nb)
        if arguments is not None:
            today = [each for each in inspect.signature(found).parameters if each != "self"]
            in_order = [each for each in arguments.split() if each[0] != "*"]
            assert today[: len(in_order)] == in_order, name
            assert set(arguments.replace("*", "").split()) <= set(today), name


def released_notebooks():
    """Yields each notebook's path and the sources of its code cells."""
    yield from read_json(SECOND / "notebook-cells.json").items()
    with ZipFile(CASES / "course-247d7e0.zip") as archive:
        for name in (name for name in archive.namelist() if name.endswith(".ipynb")):
            cells = json.loads(archive.read(name))["cells"]
            yield name, ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def test_the_cells_of_both_releases_notebooks_still_run(folder, monkeypatch):
    """Tournaments are cut short. Code that is still shipped unchanged is left to nbmake."""

    def short_tournament(players, deals, **options):
        return tournament(players, min(deals, 3), progress=False, **options)

    monkeypatch.setattr(brandeln_nb, "tournament", short_tournament)
    with ZipFile(CASES / "course-247d7e0.zip") as archive:
        archive.extractall(folder)
    still_shipped = {cell.source for path in NOTEBOOKS for cell in lesson_cells(path)}
    import_only = {source: source.partition("\n")[0] for source in still_shipped}
    unchanged = [sources(path, "code") for path in NOTEBOOKS]
    for name, cells in released_notebooks():
        if cells in unchanged:
            continue
        (folder / name).parent.mkdir(exist_ok=True)
        monkeypatch.chdir((folder / name).parent)
        exec(compile("\n".join(import_only.get(c, c) for c in cells), name, "exec"), {})


@pytest.mark.parametrize("package", ["strategy", "solver"])
def test_the_search_is_found_where_each_releases_lesson_tells_its_reader_to_look(package):
    exec(f"import brandeln_nb.{package}.search as search", names := {})
    assert "class Search:" in inspect.getsource(names["search"])
