import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from brandeln_nb.render.charts import Bar, bar_chart, signed


def drawing(image):
    return ElementTree.fromstring(b64decode(re.search(r'base64,([^"]+)', image)[1]))


def of_class(svg, name):
    return [shape for shape in svg.iter() if name in shape.get("class", "").split()]


def test_only_an_estimate_gets_an_error_bar():
    svg = drawing(bar_chart([Bar("a", 2, (1, 3)), Bar("b", -1), Bar("c", 0, (-1, 1))], "", ""))
    assert len(of_class(svg, "rect")) == 3
    assert len(of_class(svg, "ci")) == 2


def test_a_long_label_is_cut_to_leave_room_for_the_bars():
    svg = drawing(bar_chart([Bar("x" * 80, 1)], "", "", sideways=True))
    assert "x" * 19 + "…" in svg.itertext()


def test_a_chart_fetches_nothing():
    svg = drawing(bar_chart([Bar("a", 1)], "", ""))
    assert not [name for shape in svg.iter() for name in shape.attrib if name.endswith("href")]


def test_labels_and_the_description_stay_text():
    image = bar_chart([Bar("<b>&", 1)], "Tokens", '"<b>"')
    assert 'alt="&quot;&lt;b&gt;&quot;"' in image
    assert "<b>&" in drawing(image).itertext()


@pytest.mark.parametrize(("number", "text"), [(1.25, "+1.2"), (-3, "−3.0"), (-0.01, "0.0")])
def test_a_number_has_a_sign_unless_it_rounds_to_zero(number, text):
    assert signed(number, 1) == text
