import json
import re
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from brandeln_nb.exercises.contents import START, notebook_of
from brandeln_nb.exercises.path import PATH
from brandeln_nb.hosting.site import cells, notebooks
from brandeln_nb.hosting.site.pages import Pages
from brandeln_nb.hosting.site.repository import read_repository
from tests.course.test_folder import read, write
from tests.support import ROOT

TEXT = """# Fish &amp; <b>chips</b>

[Next](../00-start.ipynb#A-part), [elsewhere](https://example.org/a.ipynb).
<script src="https://example.org/a.js"></script>
"""
CODE = [
    "from brandeln_nb import *\nopen('litter.txt', 'w').close()\nTable(Game.deal('mozart'))",
    "Lesson('payouts').explore('payouts')",
    "from ipywidgets import HBox, HTML, IntProgress\nHBox([HTML('100%'), IntProgress()])",
    "print('<i>1 < 2</i>')",
]
ASSETS = {name: f"assets/{name}" for name in ("site", "page", "table", "teacher")}


def pages(out, found, repository=None):
    return Pages(out, found, repository, ASSETS, "1")


def write_notebook(path, text, *code):
    old = [new_output("stream", text="an old answer")]
    made = [new_markdown_cell(text), *(new_code_cell(each, outputs=old) for each in code)]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=made), path)


def parse(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    source, copy = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("course")
    write_notebook(source / "00-start.ipynb", "# Start\n\nLearn *this*. Now **press** it.\n\nMore.")
    write_notebook(source / "de/00-los.ipynb", "# Los\n\n## Teil")
    write_notebook(source / "teacher/a plan.ipynb", TEXT, *CODE)
    write(source, {"de/brandeln-progress.json": "{}", "brandeln-progress.damaged-1.json": ""})
    return copy, notebooks.copy_clean(source, copy)


@pytest.fixture(scope="module")
def page(course, tmp_path_factory):
    (folder, found), out = course, tmp_path_factory.mktemp("site")
    blocks = cells.blocks(notebooks.run(found[2], folder), folder)
    pages(out, found).write_notebook(found[2], blocks)
    return parse(out / "read/teacher/a plan.html")


def test_every_notebook_is_found_with_its_title_and_language(course):
    assert [(each.title, each.summary, each.language, each.shelf) for each in course[1][:2]] == [
        ("Start", "Learn this.", "en", "lessons"),
        ("Los", "", "de", "lessons"),
    ]
    assert course[1][2].shelf == "teacher"


@pytest.mark.usefixtures("page")
def test_no_progress_output_or_file_written_by_a_cell_is_published(course):
    files = read(course[0])
    assert sorted(files) == ["00-start.ipynb", "de/00-los.ipynb", "teacher/a plan.ipynb"]
    assert "an old answer" not in json.dumps(files)


def test_a_link_to_a_notebook_leads_to_its_page(page):
    assert page.find("a", string="Next")["href"] == "../00-start.html#A-part"
    assert page.find("a", string="elsewhere")["href"] == "https://example.org/a.ipynb"


def test_a_lessons_page_keeps_its_next_link_and_does_not_say_to_run_cells():
    lesson = nbformat.read(ROOT / "notebooks" / notebook_of("card-play"), 4)
    html = "".join(block.html for block in cells.blocks(lesson, Path()))
    assert 'href="14-bettel-strategy.html"' in html
    assert "Run All" not in html


def test_a_notebooks_own_script_is_dropped_and_printed_text_stays_text(page):
    assert not page.main("script")
    assert page.select_one("div.output").get_text().strip() == "<i>1 < 2</i>"


def test_a_python_box_links_to_its_notebook_and_shows_a_widget_as_a_picture(page):
    table, explorer = page("figure")
    assert "you gain 12" in explorer.get_text()
    for figure in (table, explorer):
        assert "still picture" in figure.get_text()
        assert figure.img["src"].startswith("../../pictures/")
    links = [box.a["href"] for box in page(class_="box")]
    assert links == ["../../lite/lab/index.html?path=teacher/a%20plan.ipynb"] * len(CODE)


def test_a_failing_cell_stops_the_build_and_is_named(tmp_path):
    write_notebook(tmp_path / "source/bad.ipynb", "", "1 / 0")
    [bad] = notebooks.copy_clean(tmp_path / "source", tmp_path / "course")
    with pytest.raises(ValueError, match=r"a cell of bad\.ipynb failed: ZeroDivisionError"):
        notebooks.run(bad, tmp_path / "course")


def test_a_front_page_lists_its_own_language_and_invents_no_address(course, tmp_path):
    pages(tmp_path, course[1]).write_fronts()
    front = parse(tmp_path / "de/index.html")
    assert [title.get_text() for title in front("h3")] == ["Los"]
    assert front.select_one(".button")["href"] == "../read/de/00-los.html"
    assert not [link for link in front("a") if "//" in link["href"]]


def test_the_class_notebook_is_the_first_tile_and_nothing_asks_for_a_press(tmp_path):
    pages(tmp_path, notebooks.copy_clean(ROOT / "notebooks", tmp_path / "c")).write_fronts()
    for name, first in ("index.html", "in 25 minutes"), ("de/index.html", "in 25 Minuten"):
        front = parse(tmp_path / name)
        assert front.h3.get_text() == f"Brandeln {first}"
        assert re.search("read/(de/)?00-", front.select_one(".button")["href"])
        links = front(class_="shelf")[1]("a")
        listed = [link["href"].split("read/")[1].replace(".html", ".ipynb") for link in links]
        course = (START, "play", "practise", *PATH)
        assert listed == [notebook_of(each, front.html["lang"]) for each in course]
        notes = re.findall(r'"text":"([^"]+)","style"', str(front))
        assert len(notes) > 18
        assert not re.search("press|drücke", " ".join([*notes, front.main.get_text()]), re.I)


def test_given_a_repository_a_page_opens_its_own_notebook_on_binder(course, tmp_path):
    pages(tmp_path, course[1], read_repository("github.com/a/b")).write_notebook(course[1][1], [])
    assert [link["href"] for link in parse(tmp_path / "read/de/00-los.html").footer("a")] == [
        "../../licences.html",
        "https://mybinder.org/v2/gh/a/b/HEAD?urlpath=lab/tree/notebooks/de/00-los.ipynb",
        "https://github.com/a/b",
    ]
