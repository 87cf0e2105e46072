import re
from collections.abc import Iterator
from functools import cache
from xml.etree import ElementTree as ET

import pytest

from brandeln_nb.render import art

CARDS = [rank + suit for suit in "CSHD" for rank in "AKQJT97"]
each_pack = pytest.mark.parametrize("pack", ["french", "four-colour", "german"])


def everything(pack: str) -> str:
    return art.defs(pack) + "".join(art.face(card, pack) for card in CARDS) + art.back()


@cache
def shapes(pack: str) -> dict[str | None, ET.Element]:
    return {shape.get("id"): shape for shape in ET.fromstring(f"<g>{art.defs(pack)}</g>").iter()}


def pips(element: ET.Element, pack: str, inverted: bool = False) -> Iterator[tuple[str, bool]]:
    """Yield the suit of each pip drawn, and whether it is upside down."""
    inverted ^= element.get("transform", "").startswith(("rotate(180", "scale(-1)"))
    href = element.get("href", "")
    if href.startswith("#bn-pip-"):
        yield href[-1], inverted
    for child in [shapes(pack)[href[1:]]] if href else element:
        yield from pips(child, pack, inverted)


def luminance(colour: str) -> float:
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@each_pack
def test_a_face_is_one_group_that_sets_the_suit_colour_once(pack: str) -> None:
    for card in CARDS:
        group = ET.fromstring(art.face(card, pack))
        assert (group.tag, group.get("color")) == ("g", art.ink(pack)[card[1]])
        assert (art.defs(pack) + art.face(card, pack)).count(" color=") == 1


@each_pack
def test_the_back_is_well_formed_and_shows_no_suit(pack: str) -> None:
    assert not list(pips(ET.fromstring(art.back()), pack))


@each_pack
def test_no_two_faces_are_alike(pack: str) -> None:
    assert len({art.face(card, pack) for card in CARDS}) == 28


@each_pack
def test_every_reference_resolves(pack: str) -> None:
    assert set(re.findall(r'href="#?([^"]*)"', everything(pack))) <= set(shapes(pack))


@each_pack
def test_ids_are_unique_prefixed_and_spell_no_card(pack: str) -> None:
    ids = re.findall(r' id="([^"]*)"', everything(pack))
    assert len(ids) == len(set(ids))
    assert all(name.startswith("bn-") for name in ids)
    assert not [name for name in ids for card in CARDS if card in name]


@pytest.mark.parametrize(
    ("pack", "counts"),
    [
        ("french", [(1, 0), (1, 1), (1, 1), (1, 1), (5, 5), (5, 4), (5, 2)]),
        ("german", [(1, 1), (1, 1), (1, 1), (1, 1), (10, 0), (9, 0), (7, 0)]),
    ],
)
def test_a_card_shows_its_pips_and_one_more_in_each_index(pack: str, counts: list) -> None:
    for card, (upright, inverted) in zip(CARDS, counts * 4, strict=True):
        drawn = sorted(pips(ET.fromstring(art.face(card, pack)), pack))
        assert drawn == [(card[1], False)] * (upright + 1) + [(card[1], True)] * (inverted + 1)


def test_the_ober_holds_his_sign_above_the_unter() -> None:
    ober, unter = (
        ET.fromstring(art.face(card, "german")).find("use[@href='#bn-shield-H']")
        for card in ("QH", "JH")
    )
    assert int(ober.get("y")) < art.HEIGHT / 4 < int(unter.get("y"))


@pytest.mark.parametrize("name", ["pip-C", "pip-S", "pip-H", "pip-D", "rank-Q", "rank-J"])
def test_the_german_pack_has_its_own_suit_signs_and_letters(name: str) -> None:
    french, german = (ET.tostring(shapes(pack)[f"bn-{name}"]) for pack in ("french", "german"))
    assert french != german


def test_the_four_colour_pack_is_the_french_one_with_an_ink_for_each_suit() -> None:
    assert art.defs("four-colour") == art.defs("french")
    assert len(set(art.ink("four-colour").values())) == 4


@each_pack
def test_the_art_needs_no_fonts_styles_or_paint_servers(pack: str) -> None:
    tags = {element.tag for element in ET.fromstring(f"<g>{everything(pack)}</g>").iter()}
    assert tags <= {"g", "use", "path", "rect", "circle"}
    assert not re.search(r"url\(|class=|style=", everything(pack))


@each_pack
def test_ink_has_a_contrast_of_at_least_4_5_on_the_paper(pack: str) -> None:
    paper = luminance(shapes(pack)["bn-paper"].attrib["fill"])
    assert all((paper + 0.05) / (luminance(ink) + 0.05) >= 4.5 for ink in art.ink(pack).values())


@pytest.mark.parametrize(("pack", "limit"), [("french", 17_000), ("german", 21_000)])
def test_a_whole_pack_is_small_enough_to_travel_with_each_table(pack: str, limit: int) -> None:
    assert len(everything(pack).encode()) <= limit
