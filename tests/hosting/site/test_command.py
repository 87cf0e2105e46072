import sys

import pytest
from packaging.requirements import Requirement

from brandeln_nb import cli
from brandeln_nb.hosting.site import tools


@pytest.fixture
def complaint(tmp_path, capsys):
    def run(*options):
        assert cli.main(["site", str(tmp_path / "out"), *options]) == 1
        assert not (tmp_path / "out").exists()
        [line] = capsys.readouterr().err.splitlines()
        return line

    return run


def test_missing_npm_is_told_in_one_line(complaint, monkeypatch, tmp_path):
    monkeypatch.setattr(tools, "needs", lambda *_, **__: [])
    monkeypatch.setenv("PATH", str(tmp_path))
    assert complaint() == "brandeln site: npm is missing; install Node.js, which brings it"


def test_missing_and_outdated_packages_are_named_with_the_cure(complaint, monkeypatch):
    needs = map(Requirement, ["not-installed", "anywidget", "pytest<1"])
    monkeypatch.setattr(tools, "needs", lambda *_, **__: needs)
    assert complaint().endswith(f": not-installed, pytest; {tools.INSTALL}")


def test_a_bad_address_is_told_before_any_work(complaint):
    assert "--repository takes an address" in complaint("--repository", "cards")


def test_a_program_that_fails_is_quoted(tmp_path):
    script = "print('Looking'); print('ERROR: no such version'); print('Bye'); exit(1)"
    with pytest.raises(ValueError, match=r"^could not fetch it: ERROR: no such version$"):
        tools.run("fetch it", sys.executable, "-c", script, folder=tmp_path)
