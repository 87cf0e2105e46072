"""Puts a finished site in its place, and removes only what an earlier build put there."""

import shutil
from pathlib import Path

RECEIPT = ".brandeln-site"  # This file lists what the last build put into the folder.


def check(out: Path) -> None:
    nearest = next(path for path in (out, *out.parents) if path.exists())
    if not nearest.is_dir():
        raise ValueError(f"{nearest} is a file; name a new or empty folder")
    if nearest == out and any(out.iterdir()) and not (out / RECEIPT).is_file():
        raise ValueError(f"{out} holds files and is not a site of ours; name a new or empty folder")


def install(built: Path, out: Path) -> None:
    """Replaces the earlier build in `out`. Files that the owner added, such as CNAME, stay."""
    check(out)
    out.mkdir(parents=True, exist_ok=True)
    receipt = out / RECEIPT
    earlier = receipt.read_text("utf-8").splitlines() if receipt.exists() else []
    for path in [path for path in out.iterdir() if path.name in earlier]:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    # The receipt comes first, so that the next build can clear up after an interrupted one.
    receipt.write_text("".join(f"{path.name}\n" for path in sorted(built.iterdir())), "utf-8")
    shutil.copytree(built, out, dirs_exist_ok=True)
