"""A built site's size and speed: python -m tests.hosting.site.benchmark brandeln-site"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

from tests.browser import hosts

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


def megabytes(paths):
    return f"{sum(path.stat().st_size for path in paths if path.is_file()) / 1e6:.1f} MB"


def measure(site, address, tab):
    page, fetched = tab.page, set()
    page.set_default_timeout(180_000)
    page.context.on("request", lambda it: fetched.add(site / unquote(urlsplit(it.url).path[1:])))

    start = perf_counter()
    page.goto(f"{address}/index.html")
    page.locator(".brandeln-table").wait_for()
    print(f"Front page: {perf_counter() - start:.1f} s, {megabytes(fetched)}")

    start = perf_counter()
    page.get_by_role("link", name="Play in your browser").click()
    page.locator(".brandeln-table").first.wait_for(state="attached")
    print(f"From Play to a live table: {perf_counter() - start:.1f} s, {megabytes(fetched)}")
    print("Club in the browser:", page.evaluate(PRINTED, CLUB).strip())


def main(site):
    print("Site:", megabytes(site.rglob("*")))
    server = [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", str(site)]
    with (
        TemporaryDirectory() as home,
        hosts.serving(server, Path(home)) as address,
        sync_playwright() as playwright,
    ):
        measure(site, address, hosts.Tab(hosts.launch(playwright)))
    print("Club outside it:", subprocess.check_output([sys.executable, "-c", CLUB], text=True))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
