"""Reads the command line, and tells a failure in one line."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from brandeln_nb.hosting.site import folder, tools
from brandeln_nb.hosting.site.repository import read_repository

HELP = """\
Build the course as a static web site: a front page with a deal to step through,
every notebook as a page to read, and JupyterLite to play them in the browser.
It needs npm, and downloads with your own npm and pip settings."""


def main(argv: Sequence[str]) -> int:
    """Run the command and return its exit status."""
    parser = argparse.ArgumentParser(prog="brandeln site", description=HELP, allow_abbrev=False)
    parser.add_argument(
        "out",
        metavar="OUT",
        nargs="?",
        default="brandeln-site",
        help="a new or empty folder, or a site built earlier (default: %(default)s)",
    )
    parser.add_argument(
        "--repository",
        metavar="URL",
        help="the course's public Git repository, for the Play and Binder links",
    )
    given = parser.parse_args(argv)
    out = Path(os.path.expanduser(given.out)).absolute()
    try:
        repository = None if given.repository is None else read_repository(given.repository)
        folder.check(out)
        tools.check()
        # Only now, because it imports what has just been checked.
        from brandeln_nb.hosting.site.build import build

        build(out, repository)
    except (ValueError, OSError) as error:
        print(f"brandeln site: {error}", file=sys.stderr)
        return 1
    print(f'Built the site. To see it: python3 -m http.server --bind 127.0.0.1 -d "{out}"')
    if repository:
        print(f"Links for your README, also in links.md:\n{repository.links()}", end="")
    return 0
