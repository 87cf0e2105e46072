import pytest

from brandeln_nb import Lesson


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Lesson("trump-oder"), "Did you mean 'trump-order'"),
        (lambda: Lesson(None), "no lesson None"),
        (lambda: Lesson("x" * 999), "no lesson 'xx"),
        (lambda: Lesson("auction").exercise(["a"]), "no exercise"),
        (lambda: Lesson("missing.toml"), "Cannot read missing.toml"),
        (lambda: Lesson("auction").drill("bids"), "no drill 'bids'"),
        (lambda: Lesson("auction").exercise("x"), "no exercise 'x'"),
        (lambda: Lesson("auction", language="fr"), "Unknown language 'fr'"),
    ],
)
def test_a_wrong_name_is_refused_with_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("title", ["auction", "start-here"])
def test_a_file_with_the_title_of_one_of_our_lessons_stands_alone(title, folder):
    exercise = '[exercise.a]\nkind = "payout"\nbid = 3\ntaken = 3'
    (folder / "mine.toml").write_text(f'title = "{title}"\n{exercise}')
    assert repr(Lesson("mine.toml").progress()) == f"{title}: 0 of 1 solved"
