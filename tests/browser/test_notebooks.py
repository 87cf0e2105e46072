"""nbmake passes a notebook whose JavaScript is broken, so each is opened in JupyterLab too."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import KERNEL, PANEL
from tests.course.claims import NOTEBOOKS, lesson_cells
from tests.support import ROOT

DRAWN = ".bn-frame, .jupyter-widgets, .jp-RenderedHTML > *"
ALIVE = f"{PANEL}.node.querySelectorAll('.brandeln-cell:has({DRAWN})')"
# A German lesson has the cells of the English one, so the first two stand for the rest.
OPENED = [path for path in NOTEBOOKS if not re.search(r"/de/(0[2-9]|1)[^/]*$", path.as_posix())]


@pytest.mark.course
@pytest.mark.parametrize("path", OPENED, ids=lambda path: path.stem)
def test_every_lesson_cell_comes_alive_with_no_key_and_no_error(visit, path):
    page = visit(path.relative_to(ROOT / "notebooks")).page
    page.wait_for_function(f"{ALIVE}.length === {len(lesson_cells(path))}", polling=100)
    expect(page.get_by_text("Error displaying widget")).to_have_count(0)
    expect(page.locator(".jupyter-widgets-error-widget")).to_have_count(0)


@pytest.mark.course
def test_lesson_cells_are_sent_one_at_a_time(visit):
    """Otherwise a slow computer draws for so long that anywidget gives up on the last widgets."""
    path = ROOT / "notebooks" / "10-hand-worth.ipynb"
    page = visit(path.name).page
    page.wait_for_function(f"{ALIVE}.length === {len(lesson_cells(path))}", polling=100)
    page.evaluate(
        f"""() => {{
            window.unanswered = [0];
            const sent = new Set();
            {KERNEL}.anyMessage.connect((_, {{msg}}) => {{
                if (msg.content.code?.includes("lesson_cells")) {{
                    unanswered.push(sent.add(msg.header.msg_id).size);
                }}
                if (msg.header.msg_type === "execute_reply") sent.delete(msg.parent_header.msg_id);
            }});
            for (const cell of {PANEL}.model.cells) cell.outputs?.clear();
        }}"""
    )
    page.wait_for_function(f"unanswered.length > {len(lesson_cells(path))}")
    assert page.evaluate("Math.max(...unanswered)") == 1
