import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from brandeln_nb.course.addresses import live_page
from brandeln_nb.i18n import Translator

HELP = """\
Build the course as a static web site: a front page with a deal to step through,
every notebook as a live page, and JupyterLite for those who write Python.
It needs npm, and downloads with your own npm and pip settings."""


def arguments(parser: ArgumentParser) -> None:
    about = "a new or empty folder, or a site built earlier (default: %(default)s)"
    parser.add_argument("out", metavar="OUT", nargs="?", default="brandeln-site", help=about)
    about = "the course's public Git repository, for the Play and Binder links"
    parser.add_argument("--repository", metavar="URL", help=about)


def run(options: Namespace, _translator: Translator) -> None:
    from brandeln_nb.hosting.site import folder, tools
    from brandeln_nb.hosting.site.repository import read_repository

    out = Path(os.path.expanduser(options.out)).absolute()
    repository = None if options.repository is None else read_repository(options.repository)
    folder.check(out)
    tools.check()
    # Import this last, because it needs the packages that have just been checked.
    from brandeln_nb.hosting.site.build import build

    build(out, repository)
    print(f'Built the site. To see it: python3 -m http.server --bind 127.0.0.1 -d "{out}"')
    teachers = live_page("prepare", "en")
    print(f"The learners' pages do not link to the teacher's. Hers begin at {teachers}")
    if repository:
        print(f"Links for your README, also in links.md:\n{repository.links()}", end="")
