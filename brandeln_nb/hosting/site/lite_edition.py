"""Marks a built JupyterLite as one edition, so that a browser never mixes it with another.

JupyterLite's page, settings, file lists and notebooks cannot have a hash in their names.
"""

import json
import re
from pathlib import Path

from brandeln_nb.course.folder import RELEASED, fingerprint
from brandeln_nb.hosting.site.runtime import content_hash

TEMPLATES = Path(__file__).parent / "templates"
EDITION = "edition.json"
STAMP = "brandeln_fingerprint"  # In a notebook's metadata. It travels with a saved copy.
_SCRIPT = re.compile(r'(<script id="brandeln-edition".*?</script>)?(?=<script>)', re.DOTALL)


def mark(lite: Path) -> None:
    """It can be called again after a file has changed."""
    files = lite / "files"
    current = [_stamp(path, files) for path in sorted(files.rglob("*.ipynb"))]
    released = [line for line in RELEASED.read_text("utf-8").splitlines() if ".ipynb" in line]
    # The settings hold the hashed addresses of Python, the packages and the extensions.
    parts = [lite / "jupyter-lite.json", *sorted(p for p in files.rglob("*") if p.is_file())]
    script = (TEMPLATES / "lite-page.js").read_text("utf-8")
    names = " ".join(path.relative_to(lite).as_posix() for path in parts)
    edition = content_hash(script.encode(), names.encode(), *(path.read_bytes() for path in parts))
    about = {"edition": edition, "current": current, "released": released}
    (lite / EDITION).write_text(json.dumps(about), "utf-8")

    page = lite / "lab" / "index.html"
    tag = f'<script id="brandeln-edition" data-edition="{edition}">\n{script}</script>'
    page.write_text(_SCRIPT.sub(lambda _: tag, page.read_text("utf-8"), count=1), "utf-8")

    # Our listener must come first: no later one hears a request that JupyterLite's has answered.
    worker, addition = lite / "service-worker.js", (TEMPLATES / "lite-worker.js").read_bytes()
    worker.write_bytes(addition + worker.read_bytes().removeprefix(addition))


def _stamp(path: Path, files: Path) -> str:
    """Writes a notebook's fingerprint into its metadata, and returns it."""
    content = path.read_bytes()
    notebook, line = json.loads(content), fingerprint(path.relative_to(files), content)
    notebook["metadata"][STAMP] = line
    path.write_text(json.dumps(notebook, indent=1, ensure_ascii=False), "utf-8")
    return line
