"""From a click to a changed page: a move at the table, beside a bare one-button anywidget.

    python -m tests.benchmarks.click

Both stand in one notebook in JupyterLab and are clicked in turn. The page does the timing, from
the click to the change in the DOM that the kernel's answer brings. Painting is not included. It
also counts the cards that have left the hand by the first frame after the click.
"""

import argparse
import statistics
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks import records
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
    const root = button.closest("[data-revision]");
    const inTrick = () => root.querySelectorAll("[data-at^=trick]").length;
    const observer = new MutationObserver(async () => {
        const answered = performance.now() - start;
        observer.disconnect();
        resolve([answered, await movedInTime]);
    });
    observer.observe(root, {attributeFilter: ["data-revision"]});
    const [isCard, before] = [button.matches(".bn-grip"), inTrick()];
    const movedInTime = new Promise(tell =>
        requestAnimationFrame(() => tell(isCard ? inTrick() > before : null)));
    const start = performance.now();
    button.click();
})"""


def time_deal(tab, seed):
    """For each move of one deal, the table's time, whether a card moved at once, and the peer's."""
    table = tab.show(DEAL.format(seed=seed))
    moves, done = table.locator(hosts.LEGAL), table.locator("[data-action=next_deal]")

    def click(button):
        tab.page.wait_for_timeout(REST_MS)
        return button.evaluate(TIMED_CLICK)

    while True:
        expect(moves.or_(done).first).to_be_visible()
        if done.count():
            return
        yield *click(moves.last), click(tab.page.locator(".bare"))[0]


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
            print(f"JupyterLab {version('jupyterlab')}, anywidget {version('anywidget')}, ", end="")
            print(f"Chromium {browser.version}")
            for case, learners in records.FOLDERS.items():
                records.fill(folder, learners)
                tab = hosts.Tab(browser).open(url("lab/tree/click.ipynb"))
                tab.python(after=hosts.NO_PAUSES + BARE)
                clicks = [click for seed in range(deals) for click in time_deal(tab, seed)]
                tab.end()
                table, moved, bare = zip(*clicks, strict=True)
                print(f"{case}, {len(clicks)} clicks each")
                ratio = report("Table", table) / report("Bare anywidget", bare)
                cards = [each for each in moved if each is not None]
                print(f"Ratio {ratio:.2f}. {sum(cards)} of {len(cards)} cards moved at once.")


if __name__ == "__main__":
    main()
