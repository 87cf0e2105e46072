import re
from collections.abc import Iterator
from xml.etree import ElementTree as ET

import pytest

from brandeln_nb.display import art

CARDS = [rank + suit for suit in "CSHD" for rank in "AKQJT97"]
EVERYTHING = art.defs() + "".join(map(art.face, CARDS)) + art.back()
IDS = re.findall(r' id="([^"]*)"', EVERYTHING)
SHAPES = {shape.get("id"): shape for shape in ET.fromstring(f"<g>{art.defs()}</g>").iter()}


def pips(element: ET.Element, inverted: bool = False) -> Iterator[tuple[str, bool]]:
    """Yield the suit of each pip drawn, and whether it is upside down."""
    inverted ^= element.get("transform", "").startswith(("rotate(180", "scale(-1)"))
    href = element.get("href", "")
    if href.startswith("#bn-pip-"):
        yield href[-1], inverted
    for child in [SHAPES[href[1:]]] if href else element:
        yield from pips(child, inverted)


def luminance(colour: str) -> float:
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("card", CARDS)
def test_a_face_is_one_group_that_sets_the_suit_colour_once(card: str) -> None:
    group = ET.fromstring(art.face(card))
    assert (group.tag, group.get("color")) == ("g", art.INK[card[1]])
    assert (art.defs() + art.face(card)).count(" color=") == 1


def test_the_back_is_well_formed_and_shows_no_suit() -> None:
    assert not list(pips(ET.fromstring(art.back())))


def test_no_two_faces_are_alike() -> None:
    assert len({art.face(card) for card in CARDS}) == 28


def test_every_reference_resolves() -> None:
    assert set(re.findall(r'href="([^"]*)"', EVERYTHING)) <= {f"#{name}" for name in IDS}


def test_ids_are_unique_prefixed_and_spell_no_card() -> None:
    assert len(IDS) == len(set(IDS))
    assert all(name.startswith("bn-") for name in IDS)
    assert not [name for name in IDS for card in CARDS if card in name]


@pytest.mark.parametrize("suit", "CSHD")
@pytest.mark.parametrize(
    ("rank", "upright", "inverted"),
    [("A", 1, 0), ("K", 1, 1), ("Q", 1, 1), ("J", 1, 1), ("T", 5, 5), ("9", 5, 4), ("7", 5, 2)],
)
def test_a_card_shows_its_pips_and_one_more_in_each_index(
    rank: str, suit: str, upright: int, inverted: int
) -> None:
    drawn = sorted(pips(ET.fromstring(art.face(rank + suit))))
    assert drawn == [(suit, False)] * (upright + 1) + [(suit, True)] * (inverted + 1)


def test_the_art_needs_no_fonts_styles_or_paint_servers() -> None:
    tags = {element.tag for element in ET.fromstring(f"<g>{EVERYTHING}</g>").iter()}
    assert tags <= {"g", "use", "path", "rect", "circle"}
    assert not re.search(r"url\(|class=|style=", EVERYTHING)


@pytest.mark.parametrize("suit", "CSHD")
def test_ink_has_a_contrast_of_at_least_4_5_on_the_paper(suit: str) -> None:
    paper = luminance(SHAPES["bn-paper"].attrib["fill"])
    assert (paper + 0.05) / (luminance(art.INK[suit]) + 0.05) >= 4.5


def test_the_whole_pack_fits_in_17000_bytes() -> None:
    assert len(EVERYTHING.encode()) <= 17_000


@pytest.mark.parametrize("card", ["", "J", "8H", "JX", "jh", "10H"])
def test_a_card_outside_the_pack_is_refused(card: str) -> None:
    with pytest.raises(ValueError, match="is not a card"):
        art.face(card)
