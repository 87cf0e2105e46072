"""From a click to a changed page: a move at the table, beside a bare one-button anywidget.

    python -m tests.benchmarks.click

Both stand in one notebook in JupyterLab and are clicked in turn. The page does the timing, from
the click to the change in the DOM that the kernel's answer brings. Painting is not included.
"""

import argparse
import statistics
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser import hosts

REST_MS = 500  # So that the cards have landed before the next click.

BARE = """
import anywidget, traitlets

class Bare(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        const draw = () => { button.textContent = button.dataset.revision = model.get("count") };
        button.className = "bare";
        button.onclick = () => model.send({});
        model.on("change:count", draw);
        draw();
    } }'''
    count = traitlets.Int().tag(sync=True)

bare = Bare()
bare.on_msg(lambda *_: bare.set_trait("count", bare.count + 1))
"""

# People play every seat, so that every move is a click.
DEAL = "display(bare, Table(Game.deal({seed}).play('3'), seats='NESW', open_hands=True))"

TIMED_CLICK = """button => new Promise(resolve => {
    const observer = new MutationObserver(() => {
        resolve(performance.now() - start);
        observer.disconnect();
    });
    observer.observe(button.closest("[data-revision]"), {attributeFilter: ["data-revision"]});
    const start = performance.now();
    button.click();
})"""


def time_deal(tab, seed):
    """For each move of one deal, the milliseconds of the table and of the bare widget."""
    table = tab.show(DEAL.format(seed=seed))
    moves, done = table.locator(hosts.LEGAL), table.locator("[data-action=next_deal]")

    def click(button):
        tab.page.wait_for_timeout(REST_MS)
        return button.evaluate(TIMED_CLICK)

    while True:
        expect(moves.or_(done).first).to_be_visible()
        if done.count():
            return
        yield click(moves.last), click(tab.page.locator(".bare"))


def report(name, times):
    low, median, high = statistics.quantiles(times)
    print(f"{name:15} median {median:5.1f} ms, quartiles {low:.1f} to {high:.1f}")
    return median


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=2)
    deals = parser.parse_args().deals
    with TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder, browser = Path(temporary), hosts.launch(playwright)
        hosts.write_notebook(folder / "click.ipynb", "")
        with hosts.jupyter(folder, folder / "home") as url:
            tab = hosts.Tab(browser).open(url("lab/tree/click.ipynb"))
            tab.python(after=hosts.NO_PAUSES + BARE)
            pairs = [pair for seed in range(deals) for pair in time_deal(tab, seed)]
        print(f"JupyterLab {version('jupyterlab')}, anywidget {version('anywidget')}, ", end="")
        print(f"Chromium {browser.version}, {len(pairs)} clicks each")
    table, bare = zip(*pairs, strict=True)
    ratio = report("Table", table) / report("Bare anywidget", bare)
    print(f"Ratio {ratio:.2f}")


if __name__ == "__main__":
    main()
