import pytest
from hypothesis import given
from hypothesis import strategies as st

from brandeln_nb.hosting.site.repository import read_repository

OPENS = "HEAD?urlpath=lab/tree/notebooks/00-start-here.ipynb"


@pytest.mark.parametrize(
    "address",
    [
        "https://github.com/A-School/cards.nb",
        "https://www.GitHub.com/A-School/cards.nb.git/",
        "git@github.com:A-School/cards.nb.git",
        " github.com/A-School/cards.nb\n",
    ],
)
def test_every_usual_spelling_of_an_address_gives_the_same_links(address):
    assert read_repository(address).links().splitlines() == [
        "[Play](https://a-school.github.io/cards.nb/)",
        f"[Binder](https://mybinder.org/v2/gh/A-School/cards.nb/{OPENS})",
        "[For teachers](https://a-school.github.io/cards.nb/read/teacher/prepare.html)",
    ]


def test_an_owners_own_site_is_at_the_root():
    assert read_repository("github.com/School/school.github.io").play == "https://school.github.io/"


def test_another_host_gets_a_binder_link_and_no_guess_at_a_play_link():
    assert read_repository("https://git.example.org/a/b/c.git").links() == (
        f"[Binder](https://mybinder.org/v2/git/https%3A%2F%2Fgit.example.org%2Fa%2Fb%2Fc/{OPENS})\n"
    )


@pytest.mark.parametrize(
    "address",
    ["", "school/cards", "github.com/school", "github.com/a/b/tree/main", 'github.com/a/"b'],
)
def test_what_is_no_repository_is_refused(address):
    with pytest.raises(ValueError, match="OWNER/NAME"):
        read_repository(address)


def test_a_password_in_the_address_is_neither_published_nor_repeated():
    with pytest.raises(ValueError, match="OWNER/NAME") as refusal:
        read_repository("https://me:secret@github.com/a/b")
    assert "secret" not in str(refusal.value)


@given(st.sampled_from(["", "github.com/", "git@a.b:"]), st.text("ab./:@- \n<"))
def test_any_text_gives_links_or_a_value_error(start, rest):
    try:
        repository = read_repository(start + rest)
    except ValueError:
        return
    assert "[Binder](https://mybinder.org/" in repository.links()
