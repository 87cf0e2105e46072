"""Works out the links to the site and to Binder from a repository's address."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from brandeln_nb.course.addresses import live_page
from brandeln_nb.progress.folder import FIRST_NOTEBOOK

_ADDRESS = re.compile(
    r"(?:https://|git@)?(?:www\.)?(?P<host>[\w-]+(?:\.[\w-]+)+(?::\d+(?=/))?)[:/]"
    r"(?P<path>\w[\w.-]*(?:/[\w.-]+?)+)(?:\.git)?/?",
    re.ASCII,
)
GITHUB = "github.com"


@dataclass(frozen=True)
class Repository:
    host: str
    path: str

    @property
    def url(self) -> str:
        return f"https://{self.host}/{self.path}"

    @property
    def play(self) -> str | None:
        """Returns the site's address on GitHub Pages, or None for any other host."""
        if self.host != GITHUB:
            return None
        owner, name = self.path.split("/")
        home = f"{owner.lower()}.github.io"
        return f"https://{home}/" if name.lower() == home else f"https://{home}/{name}/"

    def binder(self, notebook: str = FIRST_NOTEBOOK) -> str:
        source = f"gh/{self.path}" if self.host == GITHUB else f"git/{quote(self.url, safe='')}"
        return f"https://mybinder.org/v2/{source}/HEAD?urlpath=lab/tree/notebooks/{quote(notebook)}"

    def links(self) -> str:
        """Returns the links to the site, to Binder and to the teacher's page as Markdown."""
        teachers = self.play and self.play + live_page("prepare", "en")
        links = {"Play": self.play, "Binder": self.binder(), "For teachers": teachers}
        return "".join(f"[{name}]({url})\n" for name, url in links.items() if url)


def read_repository(address: str) -> Repository:
    found = _ADDRESS.fullmatch(address.strip())
    if not found or (found["host"].lower() == GITHUB and found["path"].count("/") != 1):
        # The address is not repeated: it may hold a password, and this may go to a public log.
        raise ValueError("--repository takes an address such as https://github.com/OWNER/NAME")
    return Repository(found["host"].lower(), found["path"])
