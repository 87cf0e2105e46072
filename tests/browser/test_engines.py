"""The live pages in the other two browser engines."""

import os

import pytest

from brandeln_nb.exercises.shipped import shipped
from tests.browser import engines, web

ALIVE = "document.documentElement.dataset.python === 'alive'"


@pytest.fixture(params=[engines.Firefox, engines.WebKit])
def engine(request, tmp_path):
    if missing := engines.missing_programs(request.param):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Not installed: {missing}")
    with request.param.start(tmp_path) as started:
        yield started


def solve(engine, cell, question):
    """The lesson's exercises are an order of cards, a trick's winner, or an ending to play."""
    screen = f"[data-cell='{cell}']"
    revision = f'document.querySelector("{screen}").dataset.revision'
    presses = [f"[data-pick='{card}']" for card in question.solution]
    if hasattr(question, "game"):
        played = question.game.play(*question.solution).board.history[len(question.game.moves) :]
        presses = [f"[data-move='{card}']" for seat, card in played if seat is question.seat]
    elif not question.checks_at_once:
        presses.append("[data-action=check]")
    solved = f'document.querySelector("{screen}").dataset.solved === "true"'
    for button in (f"{screen} {each}" for each in presses):
        if engine.wait_for(f'{solved} ? "solved" : !!document.querySelector("{button}")') is True:
            before = engine.evaluate(revision)
            engine.click(button)
            engine.wait_for(f"{revision} !== {before!r}")
    engine.wait_for(solved)


@pytest.mark.site
def test_the_first_trick_and_a_whole_lesson_are_played_and_kept(engine, site):
    with web.Server(site) as server:
        engine.open(server.address + "read/00-start-here.html")
        engine.click("[data-move=AC]")
        engine.wait_for("document.body.innerText.includes('You win the trick')")
        engine.evaluate("window.samePage = true")
        engine.click(".bn-path a[href*='02-trump-order']")
        engine.wait_for(f"document.title.startsWith('Trump order') && {ALIVE}")
        assert engine.evaluate("window.samePage")
        engine.evaluate(
            "document.querySelectorAll('[data-solved]').forEach((it, n) => it.dataset.cell = n)"
        )
        for cell, question in enumerate(shipped("trump-order").questions.values()):
            solve(engine, cell, question)
        engine.wait_for("document.body.innerText.includes('Lesson finished!')")
        engine.evaluate("localStorage.clear()")  # So that only the file can remember.
        engine.open(server.address + "read/02-trump-order.html")
        assert not engine.evaluate("window.samePage")
        engine.wait_for("document.querySelectorAll('.brandeln-solved').length === 7")
