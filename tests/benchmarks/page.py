"""The page under strain: the first card, a whole lesson, twenty tables, and 200 deals at one table.

python -m tests.benchmarks.page [first] [lesson] [tables] [deals]
"""

import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from brandeln_nb.course.folder import FIRST_NOTEBOOK
from tests.benchmarks.click import BARE, REST_MS, TIMED_CLICK
from tests.browser import hosts

OPEN_DEAL = "Table(Game.deal(1).play('3'), 'NESW', open_hands=True)"
# The players' caches are bounded, but fill slowly, which would look like a leak.
TIDY = """
for thing in gc.get_objects():
    if type(thing).__name__ == "_lru_cache_wrapper" and thing.cache_info().maxsize:
        thing.cache_clear()
gc.collect()"""
LESSON = "03-follow-suit.ipynb"
EXERCISE = "Lesson('follow-suit').exercise('first-turn')"
# A message that is posted during a frame arrives once that frame has been laid out and painted.
UNTIL_PAINTED = """button => new Promise(resolve => {
    const painted = new MessageChannel();
    painted.port1.onmessage = () => resolve(performance.now() - start);
    const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => painted.port2.postMessage(0));
    });
    observer.observe(button.closest("[data-revision]"), {attributeFilter: ["data-revision"]});
    const start = performance.now();
    button.click();
})"""
PLAY_DEALS = """async (table, deals) => {
    const find = selector => [...table.querySelectorAll(selector)].at(-1);
    while (deals) {
        const next = find("[data-action=next_deal], [data-action=more_deals]");
        const onward = find("[data-action=standings], [data-action=skip], .bn-menu .bn-main");
        (next ?? onward ?? find("[data-move]:not([aria-disabled])"))?.click();
        deals -= Boolean(next);
        await new Promise(changed => {
            const observer = new MutationObserver(() => changed(observer.disconnect()));
            observer.observe(table, {attributeFilter: ["data-revision"]});
        });
    }
}"""


def first_card(browser, folder, url, rounds=7):
    """From the request for the page, with an empty cache and a new kernel, to the widget.

    The start notebook comes alive by itself. The bare one is run as soon as its kernel is ready.
    """
    start_notebook = (folder / FIRST_NOTEBOOK).read_bytes()
    seconds = {"[data-move=AC]": [], ".bare": []}
    for n in range(rounds):
        (folder / f"start{n}.ipynb").write_bytes(start_notebook)
        hosts.write_notebook(folder / f"bare{n}.ipynb", BARE + "bare")
        for name, selector in zip(("start", "bare"), seconds, strict=True):
            tab, start = hosts.Tab(browser), time.perf_counter()
            tab.page.goto(url(f"lab/workspaces/{name}{n}/tree/{name}{n}.ipynb"))
            if name == "bare":
                tab.wait_for_kernel()
                tab.run_all()
            tab.page.wait_for_function("s => document.querySelector(s)", arg=selector)
            seconds[selector].append(time.perf_counter() - start)
            tab.end()
    table, bare = map(statistics.median, seconds.values())
    print(f"First card {table:.2f} s, bare widget {bare:.2f} s: {table / bare:.2f}x")


def painted_press(table):
    """Marks a card and takes the mark back, ten times over. Returns the median in milliseconds."""
    card, times = table.locator("[data-pick]").first, []
    card.scroll_into_view_if_needed()
    for _ in range(20):
        table.page.wait_for_timeout(REST_MS)
        times.append(card.evaluate(UNTIL_PAINTED))
    return statistics.median(times)


def whole_lesson(browser, folder, url, alone, rounds=3):
    """How long a lesson takes to fill, and a press in it beside the same exercise on its own."""
    first, last = [], []
    for n in range(rounds):
        (folder / f"lesson{n}.ipynb").write_bytes((folder / LESSON).read_bytes())
        tab, start = hosts.Tab(browser), time.perf_counter()
        tab.page.goto(url(f"lab/workspaces/lesson{n}/tree/lesson{n}.ipynb"))
        for seconds, selector in (first, ".brandeln-table"), (last, "[data-phase=finish]"):
            tab.page.wait_for_function("s => document.querySelector(s)", arg=selector)
            seconds.append(time.perf_counter() - start)
        if n == 0:
            inside = painted_press(tab.page.locator(".brandeln-table", has_text="Exercise 1 "))
        tab.end()
    first, last = map(statistics.median, (first, last))
    print(f"A lesson's first screen after {first:.1f} s, and its last after {last:.1f} s")
    outside = painted_press(alone.show(EXERCISE))
    print(f"A press in it {inside:.0f} ms, on its own {outside:.0f} ms: {inside / outside:.2f}x")


def many_tables(tab):
    for count in (1, 20):
        tables = tab.show(f"display(*({OPEN_DEAL} for _ in range({count})))")
        expect(tables).to_have_count(count)
        times = []
        for _ in range(20):
            tab.page.wait_for_timeout(REST_MS)
            move = tables.last.locator(hosts.LEGAL).last
            move.scroll_into_view_if_needed()
            times.append(move.evaluate(TIMED_CLICK)[0])
        print(f"A move with {count} on the page: median {statistics.median(times):.0f} ms")


def many_deals(tab):
    tab.page.emulate_media(reduced_motion="reduce")  # Or painting takes most of the time.
    table = tab.show("import gc, sys; Table(Match.start(1), players='beginner')")
    devtools = tab.page.context.new_cdp_session(tab.page)
    for n in range(1, 5):
        table.evaluate(PLAY_DEALS, 50)
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
        dom = devtools.send("Memory.getDOMCounters")
        blocks = tab.python("sys.getallocatedblocks()", after=TIDY)
        print(f"After {50 * n} deals: {blocks} Python objects, {heap:.1f} MB in the page, ", end="")
        print(f"{dom['nodes']} nodes, {dom['jsEventListeners']} listeners", flush=True)


def main():
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder, browser = Path(temporary), hosts.launch(playwright)
        hosts.write_notebook(folder / "page.ipynb", "")
        with hosts.brandeln(folder, folder / "home") as url:
            tab = hosts.Tab(browser).open(url("lab/tree/page.ipynb"))
            tab.python(after=hosts.NO_PAUSES)
            parts = {
                "first": lambda: first_card(browser, folder, url),
                "lesson": lambda: whole_lesson(browser, folder, url, tab),
                "tables": lambda: many_tables(tab),
                "deals": lambda: many_deals(tab),
            }
            for name in sys.argv[1:] or parts:
                parts[name]()


if __name__ == "__main__":
    main()
