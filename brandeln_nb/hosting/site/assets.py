"""Writes the files that pages share. Each has a hash of its content in its address."""

from pathlib import Path

from brandeln_nb import frontend
from brandeln_nb.hosting.site.runtime import content_hash

BUNDLES = Path(__file__).parent / "static"


def write(site: Path, name: str, data: bytes, folder: str = "assets") -> str:
    """Returns the file's address, from the site's root."""
    address = f"{folder}/{Path(name).stem}-{content_hash(data)}{Path(name).suffix}"
    (site / folder).mkdir(parents=True, exist_ok=True)
    (site / address).write_bytes(data)
    return address


def write_scripts_and_styles(site: Path) -> dict[str, str]:
    files = {name: (BUNDLES / name).read_bytes() for name in ("page.js", "worker.js")}
    files["table.js"] = frontend.SCRIPT.encode()
    files["site.css"] = (BUNDLES / "site.css").read_bytes() + frontend.STYLE.encode()
    return {Path(name).stem: write(site, name, data) for name, data in files.items()}
