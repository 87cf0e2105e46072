"""A teacher writes exercises, two pupils answer them, and she reads the report."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import press

EXERCISES = """
title = "Montag"

[exercise.seven]
kind = "winner"
trick = "AC AD 7D JC"
trump = "diamonds"

[exercise.ending]
kind = "play"
hands = { S = "7D AC", W = "AD 9S", N = "KC TS", E = "QC JS" }
declarer = "S"
bid = 6
trump = "diamonds"
taken = 3
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def download(page, name, path):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).first.click()
    started.value.save_as(path)
    return path


def pick(table, card):
    press(table.get_by_role("button", name=card))


def hand_in(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Hand in").click()
    return page.get_by_label(f"Hand-in code of {name}").input_value()


@pytest.fixture
def opened(lab, visit):
    """Opens a notebook on a kernel of its own. Pupils are kept apart by their folders."""
    return lambda path: visit(path).page


def test_the_whole_round(opened, course):
    page = opened("teacher/prepare.ipynb")
    source = page.get_by_label("Your exercises")
    source.fill(EXERCISES)
    button(page, "Check and make the files").click()
    expect(page.get_by_text("Exercise 'ending': The goal cannot be reached")).to_be_visible()
    source.fill(EXERCISES.replace("bid = 6", "bid = 5"))
    button(page, "Check and make the files").click()
    download(page, "Pupils' notebook", course / "first" / "pupils.ipynb")
    saved = download(page, "Save this exercise file", course / "teacher" / "saved.toml")
    exercise_code = page.get_by_label("Exercise code").input_value()

    page = opened("first/pupils.ipynb")
    table = page.locator(".brandeln-table").first
    pick(table, "seven of diamonds")
    button(page, "Next").click()
    for card in ("7D", "AC"):
        press(table.locator(f"[data-move='{card}']"))
    expect(table).to_contain_text("You reached the goal")
    first = hand_in(page, "Zoë <b>")

    (course / "second").mkdir()
    (course / "second" / "box.ipynb").write_bytes((course / "from-your-teacher.ipynb").read_bytes())
    page = opened("second/box.ipynb")
    page.get_by_label("Paste the code from your teacher").fill(f"Hello all!\n{exercise_code}")
    button(page, "Open the exercises").click()
    # This browser knows the first pupil, so the second is asked who she is.
    page.get_by_label("New here? Your name").first.fill("=1+1")
    button(page, "Save the name").click()
    pick(page.locator(".brandeln-table").first, "ace of diamonds")
    button(page, "Yes, hand in").click()
    second = page.get_by_label("Hand-in code of =1+1").input_value()

    page = opened("teacher/report.ipynb")
    panel = page.locator(".brandeln-panel").first
    panel.get_by_label("Paste the chat").fill(f"9:31 {first.lower()}\n> {second}\n{second[:-9]}")
    panel.get_by_label("Your class list").fill("Zoë <b>\n=1+1\nPupil 3")
    button(panel, "Make the report").click()
    expect(panel.get_by_role("alert")).to_contain_text("Add your exercise file")
    with page.expect_file_chooser() as chooser:
        panel.get_by_role("button", name="Add files").click()
    film = course / "teacher" / "film.txt"
    film.write_bytes(b"x" * 12_000_000)  # More than Jupyter takes in one message.
    chooser.value.set_files([film, saved])
    expect(panel.get_by_role("alert")).to_contain_text("film.txt is too large")
    expect(panel).to_contain_text("2 pupils, 2 exercises. Right at once: 50%.")
    expect(panel.get_by_role("alert")).to_contain_text("Pasted text, line 3")
    expect(panel.get_by_role("alert")).to_contain_text("1 of 3 on your class list: Pupil 3.")
    expect(panel.get_by_role("table", name="Who did what").locator("tbody tr")).to_have_text(
        ["=1+100✗–", "Zoë <b>22✓✓"]
    )
    expect(panel).to_contain_text("Commonest wrong answer, given by 1: A♦.")
    button(panel, "Open exercise 1").click()
    expect(panel.locator(".brandeln-table")).to_contain_text("Which card wins the trick?")
    marks = download(page, "Marks", course / "teacher" / "marks.csv").read_text("utf-8-sig")
    rows = [(row["Name"], row["Solved"]) for row in csv.DictReader(marks.splitlines())]
    assert rows == [("'=1+1", "0"), ("Zoë <b>", "2"), ("Pupil 3", "")]
