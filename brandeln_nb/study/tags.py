"""Reads and writes the tags at the head of a study's text, which give the deal and its title."""

import re
from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from brandeln_nb.i18n import spellings
from brandeln_nb.i18n.errors import input_error, key_of
from brandeln_nb.rules.auction import Bid
from brandeln_nb.rules.board import PLAY, read_move
from brandeln_nb.rules.cards import PACK, Cards
from brandeln_nb.rules.deal import HAND_SIZE, read_seed, read_some_hands, shuffled
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.ruleset import RULE_SETS, Rules, read_rules
from brandeln_nb.rules.seats import SEATS, Seat, read_seat
from brandeln_nb.study.source import Source, shortened, without_invisible

Tags = tuple[tuple[str, str], ...]
VERSION = "1"

_BEFORE_TAG = re.compile(r"\s*(?=\[)")
_NAME = r"\[[^\S\n]*(\w[\w-]*)[^\S\n]*"
_TAG = re.compile(_NAME + r'"((?:\\.|[^"\\\n])*)"[^\S\n]*\]')
# Word processors and phones curl quotes as they are typed.
_TAG_WITH_CURLED_QUOTES = re.compile(_NAME + r'["“”„«»]((?:\\.|[^"\\\n])*?)["“”«»][^\S\n]*\]')
_TAG_LINE = re.compile(r"(?m)(?:^|})[^\S\n]*" + _NAME + '["“”„«»]')


class Tag(NamedTuple):
    name: str
    value: str
    place: int


def read_tags(source: Source) -> tuple[Game, Tags, int]:
    """Returns the deal, the tags that do not describe it, and the offset where the moves begin."""
    tags: dict[str, Tag] = {}
    end, looked_ahead = 0, False
    while start := _BEFORE_TAG.match(source.text, end):
        tag, end = _read_tag(source, start.end())
        key = tag.name.casefold()
        # After a deal with no moves, an empty line or a repeated tag may begin a second deal.
        divides = start[0].count("\n") > 1 or (key in tags and _BEFORE_TAG.match(source.text, end))
        if divides and not looked_ahead and _gives_deal(tags):
            looked_ahead = True
            if begins_deal(source, tag.place):
                raise source.error(tag.place, "second_deal")
        if key in tags:
            raise source.error(tag.place, "tag_twice", name=shortened(tag.name))
        if key == "brandeln":
            _check_version(source, tag)  # A later version may have another syntax from here on.
        tags[key] = tag
    if not _gives_deal(tags) and _TAG_LINE.search(source.text, end):
        raise source.error(len(source.text) - len(source.text[end:].lstrip()), "above_tags")
    other_tags = tuple((tag.name, tag.value) for key, tag in tags.items() if key not in _KNOWN)
    return _read_deal(source, tags, end), other_tags, end


def begins_deal(source: Source, place: int) -> bool:
    """Whether the tags that follow each other from this place give a deal of their own."""
    names = set()
    while (start := _BEFORE_TAG.match(source.text, place)) and (
        tag := _match_tag(source, start.end())
    ):
        names.add(tag[1].casefold())
        place = tag.end()
    return _gives_deal(names)


def _gives_deal(names: Collection[str]) -> bool:
    return "seed" in names or sum(seat in names for seat in "nesw") >= 3


def write_tags(start: Game, other_tags: Tags) -> str:
    tags = [("Brandeln", VERSION), *other_tags, ("Dealer", start.dealer)]
    tags += [("Rules", _spell_rules(start.rules))]
    tags += [(seat, str(start.hands[seat])) for seat in SEATS]
    if start.phase is PLAY:
        ending = {"Declarer": start.declarer, "Bid": start.bid, "Trump": start.trump}
        tags += [(name, value) for name, value in ending.items() if value]
        tags += [("Leader", str(start.to_move)), ("Taken", str(start.board.taken))]
    escaped = ((name, re.sub(r'["\\]', r"\\\g<0>", value)) for name, value in tags)
    return "".join(f'[{name} "{value}"]\n' for name, value in escaped)


def _match_tag(source: Source, place: int) -> re.Match[str] | None:
    return _TAG.match(source.text, place) or _TAG_WITH_CURLED_QUOTES.match(source.text, place)


def _read_tag(source: Source, place: int) -> tuple[Tag, int]:
    if not (found := _match_tag(source, place)):
        raise source.error(place, "tag", typed=shortened(source.text[place:].partition("\n")[0]))
    value = re.sub(r'\\(["“”„«»\\])', lambda sign: "\\" if sign[1] == "\\" else '"', found[2])
    if found[1].casefold() in _KNOWN:
        value = without_invisible(value)
    return Tag(found[1], value, place), found.end()


def _check_version(source: Source, tag: Tag) -> None:
    version = tag.value.strip()
    if version != VERSION:
        later = re.fullmatch(r"[1-9][0-9]*", version)
        raise source.error(tag.place, "newer" if later else "version", typed=shortened(version))


def _read_deal(source: Source, tags: dict[str, Tag], end: int) -> Game:
    table = _read_values(source, tags, _DEAL_READERS)
    ending = _read_values(source, tags, _ENDING_READERS)
    held = {Seat(key.upper()): tag for key, tag in tags.items() if key.upper() in SEATS}
    if seed := tags.get("seed"):
        with source.at(seed.place):
            if held:
                raise input_error("notation.seed_and_hands")
            game = Game.deal(read_seed(seed.value), **table)
        if not ending:
            return game
        hands = game.hands
    else:
        hands = _read_hands(source, held, end, whole=not ending)
    # The text does not hold the dealing order, and sorted packets would look stacked.
    dealt = {seat: sorted(hand, key=shuffled("").index) for seat, hand in hands.items()}
    if not ending:
        return Game.from_hands(dealt, **table)
    try:
        for name in ("Declarer", "Bid"):
            if name.lower() not in ending:
                raise input_error("notation.ending_needs", name=name)
        return Game.ending(dealt, **table, **ending)
    except ValueError as error:
        blamed = _TAG_AT_FAULT.get(key_of(error), "")
        tag = tags.get(blamed) or next(tags[key] for key in tags if key in ending)
        raise source.located(tag.place, error) from None


def _read_hands(source: Source, held: dict[Seat, Tag], end: int, whole: bool) -> dict[Seat, Cards]:
    hands: dict[Seat, Cards] = {}
    for seat, tag in held.items():  # One by one, to know the line of the first that is wrong.
        with source.at(tag.place):
            hand = read_some_hands({**hands, seat: tag.value})[seat]
            if whole and len(hand) != HAND_SIZE:
                raise input_error("fault.hand_size", who=seat, n=len(hand))
            hands[seat] = hand
            if len({len(each) for each in hands.values()}) > 1:
                counts = ", ".join(f"{s} {len(each)}" for s, each in hands.items())
                raise input_error("fault.uneven", counts=counts)
    missing = [seat for seat in SEATS if seat not in hands]
    if whole and len(missing) == 1:
        hands[missing[0]] = Cards(set(PACK).difference(*hands.values()))
    elif not hands:
        raise source.error(end, "no_deal")
    elif missing:
        raise source.located(end, input_error("fault.no_hand", who=missing[0]))
    return hands


def _read_values(
    source: Source, tags: dict[str, Tag], readers: dict[str, Callable[[str], object]]
) -> dict[str, Any]:
    facts = {}
    for key in filter(readers.__contains__, tags):
        with source.at(tags[key].place):
            facts[key] = readers[key](tags[key].value)
    return facts


def _read_rules(typed: str) -> Rules:
    if "=" not in typed:
        return read_rules(shortened(typed.strip()))
    facts: dict[str, Any] = {}
    for part in "=".join(map(str.strip, typed.casefold().split("="))).replace(",", " ").split():
        name, _, value = part.partition("=")
        if name not in ("must_trump", "overtake") or name in facts:
            raise input_error("fault.rules", typed=shortened(typed))
        facts[name] = {"true": True, "false": False}.get(value, shortened(value))
    return Rules(**facts)


def _spell_rules(rules: Rules) -> str:
    if rules in RULE_SETS.values():
        return str(rules)
    return f"must_trump={str(rules.must_trump).lower()} overtake={rules.overtake}"


def _read_bid(typed: str) -> Bid:
    if not isinstance(bid := read_move(typed), Bid):
        raise input_error("fault.bid", typed=typed)
    return bid


def _read_taken(typed: str) -> int:
    if not re.fullmatch(r"[0-7]", typed.strip()):
        raise input_error("fault.taken", typed=shortened(typed))
    return int(typed.strip())


_DEAL_READERS: dict[str, Callable[[str], object]] = {"dealer": read_seat, "rules": _read_rules}
_ENDING_READERS: dict[str, Callable[[str], object]] = {
    "declarer": read_seat,
    "bid": _read_bid,
    "trump": spellings.suit,
    "leader": read_seat,
    "taken": _read_taken,
}
_KNOWN = {"brandeln", "n", "e", "s", "w", "seed", *_DEAL_READERS, *_ENDING_READERS}
# For each error of `Game.ending`, this gives the tag whose line the message names.
_TAG_AT_FAULT = {
    "fault.bettel_trump": "trump",
    "fault.no_trump": "bid",
    "fault.taken_gone": "taken",
}
