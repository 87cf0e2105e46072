"""Finds and runs the programs and packages that a build needs."""

import shutil
import subprocess
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

PROJECT = "brandeln-nb"
INSTALL = 'in the project\'s folder, run: pip install ".[site]"'


def check() -> None:
    """Raises an error if a package or npm is missing, before any work is done."""
    if missing := [need.name for need in needs(PROJECT, extra="site") if not _is_met(need)]:
        raise ValueError(f"missing or of the wrong version: {', '.join(missing)}; {INSTALL}")
    npm()
    node()


def npm() -> str:
    return _program("npm")


def node() -> str:
    return _program("node")


def _program(name: str) -> str:
    if not (path := shutil.which(name)):
        raise ValueError(f"{name} is missing; install Node.js, which brings it")
    return path


def installed(name: str) -> metadata.Distribution:
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise ValueError(f"the package {name} is missing; {INSTALL}") from None


def needs(name: str, **markers: str) -> Iterator[Requirement]:
    """Yields an installed package's requirements. The markers can describe another platform."""
    every = map(Requirement, installed(name).requires or ())
    return (need for need in every if not need.marker or need.marker.evaluate(markers))


def run(doing: str, *command: str | Path, folder: Path) -> None:
    """Runs a program quietly. If it fails, the error quotes the first error line of its output."""
    done = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        lines = [line.strip() for line in (done.stdout + done.stderr).splitlines() if line.strip()]
        complaints = [line for line in lines if "error" in line.lower()] or lines[-1:]
        cause = complaints[0] if complaints else f"exit status {done.returncode}"
        raise ValueError(f"could not {doing}: {cause}")


def _is_met(need: Requirement) -> bool:
    try:
        return need.specifier.contains(metadata.version(need.name), prereleases=True)
    except metadata.PackageNotFoundError:
        return False
