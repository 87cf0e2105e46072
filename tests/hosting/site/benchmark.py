"""A built site's size, speed and memory, beside its own JupyterLite.

    python -m tests.hosting.site.benchmark brandeln-site

Each visit is made by a new browser, with an empty cache. Memory is the proportional set size of
all the browser's processes, so it is measured on Linux only.
"""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from brandeln_nb.exercises.contents import START, notebook_of
from brandeln_nb.exercises.path import PATH
from tests.benchmarks.memory import megabytes
from tests.browser import hosts, web
from tests.browser.pages import FOLLOW_LINK, Visitor

RUNS = 3
STARTS = {
    "Live page": "read/00-start-here.html",
    "JupyterLite": "lite/lab/index.html?path=00-start-here.ipynb",
}
# The times are taken in the page, since Playwright looks for a change only now and then.
WATCH_THE_FIRST_TRICK = """new MutationObserver(() => {
    if (document.querySelector("[data-move=AC]")) window.drawn ??= performance.now();
    const status = document.querySelector(".brandeln-table [role=status]")?.textContent;
    if (window.pressedAt && status !== window.pressedAt) window.answered ??= performance.now();
    if (!window.pressedAt && window.drawn && status) {
        window.pressedAt = status;
        document.querySelector("[data-move=AC]").click();
    }
}).observe(document, {subtree: true, childList: true, characterData: true})"""
TIME_THE_NEXT_PAGE = f"""async href => {{
    const [start, old] = [performance.now(), document.querySelector("main")];
    ({FOLLOW_LINK})(href);
    const state = document.documentElement.dataset;
    while (old.isConnected || state.python !== "alive") await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
}}"""
CLUB = """
from statistics import median
from time import perf_counter
from brandeln_nb import Game, player

times = []
for seed in range(10):
    game = Game.deal(seed)
    while game.to_move:
        start = perf_counter()
        move = player("club").choose(game.view(game.to_move))
        if len(game.legal_moves) > 1:
            times.append(1000 * (perf_counter() - start))
        game = game.play(move)
print(f"median {median(times):.0f} ms, slowest {max(times):.0f} ms of {len(times)} choices")
"""
PRINTED = f"""async code => {{
    let text = "";
    const run = {hosts.KERNEL}.requestExecute({{code}});
    run.onIOPub = message => {{ text += message.content.text ?? "" }};
    await run.done;
    return text;
}}"""


@contextmanager
def newcomer(playwright, site, gzips=False):
    with web.Server(site, gzips) as server, hosts.launch(playwright) as browser:
        visitor = Visitor(browser, server.address)
        visitor.page.set_default_timeout(180_000)
        yield visitor, server


def first_press(playwright, site, start, gzips):
    """Gives the seconds until the card is drawn and until its press is answered, and the MB."""
    with newcomer(playwright, site, gzips) as (visitor, server):
        visitor.page.add_init_script(WATCH_THE_FIRST_TRICK)
        visitor.page.goto(server.address + start, wait_until="commit")
        visitor.page.wait_for_function("window.answered")
        times = visitor.page.evaluate("[performance.timeOrigin, drawn, answered]")
        began, drawn, answered = (each / 1000 for each in times)
        return drawn, answered, sum(size for _, size, at in server.sent if at < began + answered)


def browser_memory():
    processes = psutil.Process().children(recursive=True)
    return sum(megabytes(each) for each in processes if "chrom" in each.name())


def all_lessons(playwright, site):
    first, *others = (notebook_of(name, "en").removesuffix(".ipynb") for name in (START, *PATH))
    with newcomer(playwright, site) as (visitor, server):
        visitor.load(first).play_the_first_trick()
        visitor.wait_until_kept_for_offline()
        times, memory = [], []
        for name in others:
            address = f"{server.address}read/{name}.html"
            times.append(visitor.page.evaluate(TIME_THE_NEXT_PAGE, address))
            memory.append(browser_memory())
    print(f"The next lesson is alive: median {median(times):.2f} s, slowest {max(times):.2f} s")
    print(f"Memory after the first lesson and after all {len(others)}: ", end="")
    print(f"{memory[0]:.0f} and {memory[-1]:.0f} MB, {memory[-1] / memory[0]:.2f}x")


def club(playwright, site):
    with newcomer(playwright, site) as (visitor, server):
        visitor.page.goto(server.address + STARTS["JupyterLite"])
        visitor.page.locator("[data-move=AC]").wait_for()
        print("Club in the browser:", visitor.page.evaluate(PRINTED, CLUB).strip())
    print("Club outside it:", subprocess.check_output([sys.executable, "-c", CLUB], text=True))


def main(site):
    size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    print(f"The site: {size / 1e6:.0f} MB")
    with sync_playwright() as playwright:
        answered = {}
        for name, start in STARTS.items():
            runs = [first_press(playwright, site, start, gzips=False) for _ in range(RUNS)]
            drawn, answered[name], sent = map(median, zip(*runs, strict=True))
            *_, gzipped = first_press(playwright, site, start, gzips=True)
            print(f"{name}: drawn in {drawn:.2f} s, answered in {answered[name]:.2f} s, ", end="")
            print(f"{sent / 1e6:.1f} MB by then, or {gzipped / 1e6:.1f} MB gzipped")
        print(f"Ratio of the answers: {answered['Live page'] / answered['JupyterLite']:.2f}")
        all_lessons(playwright, site)
        club(playwright, site)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
