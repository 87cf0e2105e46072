import re

import pytest

from brandeln_nb import Game, tournament


def broken(view):
    raise KeyError(f"<b>{len(view.moves)}</b>")


def test_the_best_player_stands_first():
    result = tournament({"random": "random", "beginner": "beginner"}, 4, progress=False)
    assert list(result) == ["beginner", "random"]
    assert result["beginner"].mean == 0 > result["random"].mean


def test_the_page_the_chart_and_the_text_give_the_same_interval():
    result = tournament({"random": "random"}, 4, progress=False)
    span = f"{result['random'].low:+.2f} to {result['random'].high:+.2f}".replace("-", "−")
    assert span in repr(result)
    assert f">{span}</td>" in result._repr_html_()
    assert span in re.search(r'alt="(.*?)"', result._repr_html_())[1]


def test_a_few_errors_are_shown_each_with_the_position_where_it_arose():
    result = tournament({"broken": broken}, 2, progress=False)
    shown = re.findall(r'KeyError: \'<b>(\d+)</b>\'\s+Game.from_code\("(.*?)"\)', repr(result))
    assert len(shown) == 3 < len(result["broken"].failures)
    for moves, code in shown:
        assert len(Game.from_code(code).moves) == int(moves)
        assert code in result._repr_html_()


def test_names_and_errors_stay_text_in_a_page():
    page = tournament({"<i>": broken}, 2, progress=False)._repr_html_()
    assert "<i>" not in page
    assert "KeyError: &#x27;&lt;b&gt;" in page


def test_a_score_of_nothing_can_be_drawn():
    assert "<img" in tournament({"same": "beginner"}, 2, progress=False)._repr_html_()


@pytest.mark.parametrize("progress", [True, False])
def test_the_progress_bar_counts_each_players_deals(progress, capsys):
    tournament({"a": "random", "b": "random"}, 3, progress=progress)
    assert ("/6" in capsys.readouterr().err) == progress
