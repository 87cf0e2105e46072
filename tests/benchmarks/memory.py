"""One learner who opens and runs every lesson, with and without a limit on kernels.

    python -m tests.benchmarks.memory

Memory is the proportional set size of the server and its kernels, so shared pages count once.
Linux only.
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from tests.browser import hosts
from tests.support import ROOT


def server_and_kernels(folder):
    mark = f"--ServerApp.root_dir={folder}"
    [server] = (child for child in psutil.Process().children() if mark in child.cmdline())
    return [server, *server.children()]


def megabytes(process, kind="pss"):
    return getattr(process.memory_full_info(), kind) / 1e6


def peak(browser, temporary, options):
    folder, home = temporary / "course", temporary / "home"
    shutil.copytree(ROOT / "notebooks", folder)
    hosts.configure_as_binder(home)
    totals = []
    with hosts.jupyter(folder, home, *options) as url:
        tab = hosts.Tab(browser).open(url("lab/tree/00-start-here.ipynb"))
        for notebook in sorted(folder.glob("[0-9]*.ipynb")):
            tab.command("docmanager:open", path=notebook.name)
            tab.wait_for_kernel()
            tab.run_all()
            processes = server_and_kernels(folder)
            totals.append(sum(map(megabytes, processes)))
        tab.close()
    return f"{len(totals)} notebooks, {len(processes) - 1} kernels, at most {max(totals):.0f} MB"


def main():
    with sync_playwright() as playwright:
        browser = hosts.launch(playwright)
        for name, options in ("As on Binder", []), ("Four kernels", [hosts.FEW_KERNELS]):
            with TemporaryDirectory() as temporary:
                print(f"{name}: {peak(browser, Path(temporary), options)}")


if __name__ == "__main__":
    main()
