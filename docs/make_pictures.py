"""Photographs the guided deal on the start page, for the README.

    python -m docs.make_pictures

Animations are stopped and wound on by hand, so a slow machine gives the same frames.
"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import hosts

ROOT = Path(__file__).parent.parent
FILM = ROOT / "docs" / "table.webp"

WINDOW = {"width": 1100, "height": 600}
GUIDED = "list(lesson_cells._shown.values())[2]"
# Counted in moves made: the still shows the second trick, and the film ends after it.
STILL_AT, END_AT = 11, 13
FRAME_MS, PACKET_MS, STEP_MS, TURN_MS = 80, 80, 900, 2400

FREEZE = """table => new MutationObserver(
    () => table.getAnimations({subtree: true}).forEach(animation => animation.pause())
).observe(table, {attributeFilter: ["data-revision"]})"""

WIND = """(table, ms) => table.getAnimations({subtree: true}).filter(animation => {
    const end = animation.effect.getComputedTiming().endTime;
    if (ms < end) animation.currentTime = ms;
    else animation.finish();
    return ms < end && end < Infinity;
}).length"""


def photo(table):
    return Image.open(BytesIO(table.page.screenshot())).convert("RGB")


def step_forward(table):
    """The frames of one step, of which the last is at rest."""
    hosts.press(table.locator("[data-step=forward]"))
    table.page.mouse.move(0, 0)
    stride = FRAME_MS * (2 if table.get_attribute("data-phase") == "deal" else 1)
    frames = []
    while table.evaluate(WIND, stride * (len(frames) + 1)):
        frames.append(photo(table))
    return [*frames, photo(table)]


def record(tab):
    """The film, as pairs of frame and milliseconds, and the still."""
    tab.page.locator("[data-phase=finish]").wait_for()
    tab.python(after="from brandeln_nb.widgets import lesson_cells")
    table = tab.page.locator(".brandeln-table").nth(1)
    table.evaluate("table => table.scrollIntoView()")
    table.evaluate(FREEZE)
    film, still = [], None
    while True:
        *flight, rest = step_forward(table)
        moves, turn = (
            int(tab.python(f"len({GUIDED}.game.moves)")),
            table.locator(hosts.LEGAL).count(),
        )
        dealing = table.get_attribute("data-phase") == "deal"
        film += [(frame, FRAME_MS) for frame in flight]
        film.append((rest, PACKET_MS if dealing else TURN_MS if turn else STEP_MS))
        if moves == STILL_AT:
            still = rest
        if moves >= END_AT and turn:
            return film, still


def main():
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        with hosts.brandeln(folder, folder / "home") as url:
            tab = hosts.Tab(hosts.launch(playwright), viewport=WINDOW)
            tab.open(url("lab/tree/00-start-here.ipynb"))
            film, still = record(tab)
    # The film opens on the still, for viewers that show only a first frame.
    frames, durations = zip((still, TURN_MS), *film, strict=True)
    first, *rest = frames
    first.save(
        FILM, save_all=True, append_images=rest, duration=durations, quality=50, minimize_size=True
    )
    print(f"{FILM.relative_to(ROOT)}: {FILM.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
