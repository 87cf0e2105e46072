import pytest

from brandeln_nb.hosting.site import folder
from tests.course.test_folder import read, write


def test_a_second_build_replaces_our_files_and_keeps_the_owners(tmp_path):
    out, mine = tmp_path / "new" / "site", {"CNAME": "example.org", ".git/HEAD": "ref"}
    folder.install(write(tmp_path / "first", {"read/old.html": "1", "links.md": "1"}), out)
    write(out, mine)
    folder.install(write(tmp_path / "second", {"read/new.html": "2"}), out)
    assert read(out) == mine | {"read/new.html": "2", folder.RECEIPT: "read\n"}


def test_a_folder_that_is_not_our_site_is_left_untouched(tmp_path):
    mine = {"index.html": "mine", "read/essay.txt": "mine"}
    out = write(tmp_path / "out", mine)
    with pytest.raises(ValueError, match="not a site of ours"):
        folder.install(write(tmp_path / "built", {"index.html": "ours"}), out)
    assert read(out) == mine


def test_a_receipt_cannot_reach_outside_the_site(tmp_path):
    write(tmp_path, {"essay.txt": "mine", f"out/{folder.RECEIPT}": "../essay.txt\n..\n"})
    folder.install(write(tmp_path / "built", {"index.html": "ours"}), tmp_path / "out")
    assert (tmp_path / "essay.txt").read_text() == "mine"


@pytest.mark.parametrize("out", ["essay.txt", "essay.txt/site"])
def test_a_file_in_the_way_is_named(tmp_path, out):
    with pytest.raises(ValueError, match=r"essay\.txt is a file"):
        folder.check(write(tmp_path, {"essay.txt": "mine"}) / out)
