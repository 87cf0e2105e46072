"""The links by which a class joins, and the QR codes by which it hands in."""

import json
import sys
import zlib

import pytest

from brandeln_nb import Game, Lesson, Table, Teacher
from brandeln_nb.classroom.maker.saved import Saved, body_of
from brandeln_nb.exercises.exercise_set import EXERCISE_CODE, read_exercise_set
from brandeln_nb.exercises.path import PATH
from brandeln_nb.exercises.shipped import shipped
from brandeln_nb.progress.codes import HandIn
from brandeln_nb.progress.folder import FILE_NAME
from brandeln_nb.progress.keeper import current_keeper
from brandeln_nb.rules.codes import bare
from tests.classroom.made_up import answering, class_game, pupil
from tests.classroom.on_site import SITE, OnSite, scanned
from tests.screens.presses import Browser, asked, children, faces, reply, send, shown, tick_on
from tests.support import EXAMPLE, ROOT

OWN = read_exercise_set(EXAMPLE)
DEAL = Game.deal("haydn", "E")
PAYOUT = {"kind": "payout", "declarer": "S", "bid": 3, "taken": 5}


def opened(widget, link):
    page = Browser().show(OnSite(widget))
    send(page, "link", link)
    return page


def joining(panel, part="form"):
    """The link that the panel offers. Its QR code must hold the same."""
    output = shown(panel)[part]["output"]
    assert scanned(output["qr"]) == output["text"] == output["shared"]
    return output["text"]


def handing_out(exercise_set):
    maker = OnSite(Teacher().exercises())
    maker.controller.run(lambda state: state.working_on(exercise_set, None, state.saved))
    send(maker, "hand_out")
    return children(maker)[0]


def code_of(keys):
    text = keys if isinstance(keys, str) else json.dumps(keys)
    return EXERCISE_CODE.seal(int.from_bytes(zlib.compress(text.encode(), 9)))


def game_at(table):
    return Game.from_code(table.get_state(None)["_code"])


def move_once(table):
    tick_on(table)
    send(table, "move", game_at(table).legal_moves[0])
    tick_on(table)


def test_jupyter_offers_no_link():
    assert "output" not in shown(Teacher().handouts())["form"]


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_lesson_has_a_link_to_its_page_in_the_pupils_language(language):
    panel = OnSite(Teacher().handouts())
    assert joining(panel) == f"{SITE}read/class.html"
    send(panel, "language_of", language)
    pages = set()
    for name in ("class", "start-here", *PATH):
        send(panel, "lesson", name)
        pages.add(joining(panel).removeprefix(f"{SITE}read/").replace(".html", ".ipynb"))
    assert len(pages) == len(PATH) + 2
    assert all((ROOT / "notebooks" / page).is_file() for page in pages)
    assert {page.startswith("de/") for page in pages} == {language == "de"}


def test_a_teachers_exercises_travel_in_the_link():
    page, _, data = joining(handing_out(OWN)).partition("#")
    assert page == f"{SITE}read/from-your-teacher.html"
    box = opened(Lesson.from_teacher(), data)
    assert shown(box)["question"]["title"] == OWN.top.keys["title"]
    assert len(shown(children(box)[-2])["pager"]["buttons"]) == len(OWN.exercises)


def test_exercises_that_are_too_long_for_a_qr_code_still_get_their_link():
    output = shown(handing_out(shipped("class")))["form"]["output"]
    assert "too long for a QR code" in output["title"]
    assert "qr" not in output
    assert children(opened(Lesson.from_teacher(), output["text"].partition("#")[2]))


def test_linked_exercises_wait_behind_who_is_learning_and_stay_for_the_next_learner():
    table = Table()
    send(table, "name", "Pupil 01")
    send(table, "someone_else")
    box = opened(Lesson.from_teacher(), OWN.code)
    assert asked(box) == "Who is learning?"
    for name in ("Pupil 02", "Pupil 03"):
        send(box, "name", name)
        code = send(children(box)[-1], "hand_in_mine")["form"]["output"]["text"]
        assert HandIn.from_code(code).name == name
        assert HandIn.from_code(code).answers.keys() == OWN.questions.keys()
        send(box, "someone_else")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (bare(OWN.code)[:-9], "cut short"),
        ("<script>alert(1)</script>", "those begin with BX1"),
        (DEAL.code, "those begin with BX1"),
        ("BX1" + "A" * 700_000, "too long"),
        (code_of('{"title": "' + "a" * 50_000_000 + '"}'), "cut short"),
        (code_of("[" * 100_000), "deep"),
        (code_of({"exercise": {"a": PAYOUT}, "table": {n: {} for n in range(999)}}), "at most"),
        (code_of({"exercise": {"a": PAYOUT}, "picture": {"a": {"cards": "ZZ"}}}), "'zz'"),
    ],
    ids=["cut", "markup", "other kind", "long", "bomb", "deep", "many tables", "bad picture"],
)
def test_a_bad_link_to_exercises_is_explained_and_changes_nothing(link, cause, folder):
    box = opened(Lesson.from_teacher(), OWN.code)
    before = [child.id for child in children(box)], shown(box)["question"]
    story = send(box, "link", link)["story"]
    assert story.startswith("This link cannot be opened")
    assert cause in story
    assert ([child.id for child in children(box)], shown(box)["question"]) == before
    assert not (folder / FILE_NAME).exists()


def test_markup_in_a_link_stays_text():
    picture = {"cards": "AH", "captions": ["<img src=x>"]}
    code = code_of({"title": "<i>", "exercise": {"a": PAYOUT}, "picture": {"a": picture}})
    scene = shown(opened(Lesson.from_teacher(), code))
    assert scene["question"]["title"] == "<i>"
    assert "<img src=x" not in scene["blocks"][0]["html"]


def test_an_ordered_deal_is_joined_from_its_start():
    panel = OnSite(Teacher(language="de").deals())
    send(panel, "search")
    tick_on(panel)
    page, _, data = joining(panel).partition("#")
    assert page == f"{SITE}read/de/spielen.html"
    assert Game.from_code(data) == children(panel)[0].game.at(0)


def test_a_laid_position_is_joined_as_south():
    panel = OnSite(Teacher().position())
    send(panel, "lay")
    table = opened(Table(), joining(panel, "answer").partition("#")[2])
    assert faces(shown(table)) == {"KH", "7S"}


def test_a_linked_deal_starts_fresh_and_shows_only_souths_hand():
    table = opened(Table(), class_game("4").code)
    send(table, "deal")
    assert faces(tick_on(table)) == set(DEAL.hands["S"])
    assert game_at(table) == DEAL


def test_a_linked_deal_comes_back_after_a_reload_and_leaves_the_match_alone():
    match = OnSite(Table())
    send(match, "play")
    move_once(match)
    left, slots = game_at(match), dict(current_keeper().read().deals)
    send(match, "link", DEAL.code)
    send(match, "skip")
    move_once(match)
    assert game_at(match).at(0) == DEAL != game_at(match)
    assert game_at(opened(Table(), DEAL.code)) == game_at(match)
    assert slots.items() <= current_keeper().read().deals.items()
    plain = Browser().show(OnSite(Table()))
    send(plain, "resume")
    assert game_at(plain) == left


def test_a_linked_deal_that_is_over_comes_back_too():
    ending = Game.ending({"N": "TS", "E": "JS", "S": "7S", "W": "9C"}, declarer="S", bid="bettel")
    move_once(table := opened(Table(), ending.code))
    assert game_at(table).payouts
    assert game_at(opened(Table(), ending.code)) == game_at(table)


def test_each_learner_has_a_linked_deal_of_their_own():
    table = opened(Table(), DEAL.code)
    send(table, "name", "Pupil 01")
    send(table, "skip")
    move_once(table)
    reached = game_at(table)
    send(table, "someone_else")
    assert game_at(table) == DEAL != reached
    waiting = opened(Table(), DEAL.code)
    reply(waiting, "Pupil 01")
    assert game_at(waiting) == reached


@pytest.mark.parametrize("link", [DEAL.code[:-1], "mozart", "BG1" + "A" * 5000])
def test_a_bad_link_to_a_deal_is_explained_and_changes_nothing(link):
    table = OnSite(Table())
    before = game_at(table)
    assert send(table, "link", link)["story"].startswith("This link cannot be opened")
    assert game_at(table) == before


def test_other_screens_ignore_a_link():
    lesson = Lesson("class")
    for widget in lesson.table("deal"), lesson.practise(), lesson.hand_in(), Table(Game.deal(1)):
        page = Browser().show(OnSite(widget))
        before = shown(page)
        assert send(page, "link", Game.deal(2).code) == before


@pytest.mark.parametrize(("language", "page"), [("en", "collect.html"), ("de", "de/collect.html")])
def test_on_the_site_a_hand_ins_qr_code_leads_to_the_collect_page(language, page):
    box = OnSite(Lesson("class", language=language).hand_in())
    output = send(box, "hand_in", "Pupil 01")["form"]["output"]
    assert scanned(output["qr"]) == output["shared"] == f"{SITE}{page}#{output['text']}"


def test_in_jupyter_a_hand_ins_qr_code_holds_the_plain_code():
    output = send(Lesson("class").hand_in(), "hand_in", "Pupil / 01")["form"]["output"]
    assert scanned(output["qr"]) == output["shared"] == output["text"]
    assert output["file"] == "hand-in-Pupil-01.txt"


def test_a_pupil_can_hand_in_although_segno_cannot_be_loaded(monkeypatch):
    monkeypatch.setitem(sys.modules, "segno", None)
    output = send(Lesson("class").hand_in(), "hand_in", "Pupil 01")["form"]["output"]
    assert "could not be loaded" in output["title"]
    assert HandIn.from_code(output["text"]).name == "Pupil 01"


def report_html(panel):
    return "".join(block["html"] for block in tick_on(panel)["blocks"])


def test_the_report_follows_the_scanned_list_and_clears_only_that():
    browser = Browser({f"hand-in:{pupil('Pupil 01').code}": "1", "record:ZZZZZZ:name": '"A"'})
    panel = browser.show(OnSite(Teacher().report()))
    assert "1 pupil," in report_html(panel)
    browser.storage[f"hand-in:{pupil('Pupil 02').code}"] = "2"
    assert "2 pupils," in report_html(browser.show(panel))
    send(panel, "clear_scans")
    assert "(2)" in asked(panel)
    assert len(browser.storage) == 3
    send(panel, "yes")
    assert (list(browser.storage), report_html(panel)) == (["record:ZZZZZZ:name"], "")


@pytest.mark.parametrize(("made_in", "read_in"), [("de", "."), (".", "de")])
def test_the_sites_report_knows_the_exercises_of_either_language(
    made_in, read_in, tmp_path, monkeypatch
):
    (tmp_path / "de").mkdir()
    Saved("").written(body_of(OWN, None), tmp_path / made_in, "mine")
    monkeypatch.chdir(tmp_path / read_in)
    browser = Browser({f"hand-in:{answering('Pupil 01', OWN).code}": "1"})
    assert "1 pupil, 6 exercises" in report_html(browser.show(OnSite(Teacher().report())))


def test_a_report_on_another_device_takes_the_exercises_from_their_link():
    browser = Browser({f"hand-in:{answering('Pupil 01', OWN).code}": "1"})
    panel = browser.show(OnSite(Teacher().report()))
    assert "Add your exercise file" in report_html(panel)
    send(panel, "write", ["paste", joining(handing_out(OWN))])
    send(panel, "make")
    assert "1 pupil, 6 exercises" in report_html(panel)


def test_on_the_site_the_maker_speaks_of_the_browser_and_the_qr_code():
    maker = OnSite(Teacher().exercises())
    maker.controller.run(lambda state: state.working_on(OWN, None, state.saved))
    assert "saved in this browser" in send(maker, "retitle", ["title", "Monday"])["story"]
    assert send(maker, "hand_out")["story"].startswith("Show the QR code")


def test_the_example_report_takes_in_no_scans():
    browser = Browser({f"hand-in:{pupil('Scanned').code}": "1"})
    panel = browser.show(OnSite(Teacher().report(ROOT / "notebooks/teacher/sample-class.csv")))
    send(panel, "make")
    assert "Pupil 01" in report_html(panel)
    assert "Scanned" not in report_html(panel)


def test_a_learners_clear_leaves_the_scanned_list():
    browser = Browser(scans := {f"hand-in:{pupil('Pupil 01').code}": "1"})
    table = browser.show(Table())
    send(table, "name", "Pupil 02")
    assert browser.storage != scans
    send(table, "clear")
    send(table, "yes")
    assert browser.storage == scans
