"""Every note of the course's studies, checked against the engine and the solver."""

import re
from functools import cache
from importlib.resources import files

import pytest

from brandeln_nb import Study, makeable, solve
from brandeln_nb.i18n import Translator
from brandeln_nb.rules.tricks import beats
from brandeln_nb.study import editing
from brandeln_nb.study.markup import spans
from brandeln_nb.study.notes import NAME

FOLDER = files("brandeln_nb.course") / "studies"


def held(game, seats, suit=None):
    return {c for seat in seats for c in game.hands[seat] if suit in (None, c.suit)}


def trumps(game, seats):
    return held(game, seats, game.trump)


def best(game):
    """The declarer's tricks under perfect play; in Bettel, whether it is made."""
    if game.phase == "over":
        return int(game.board.made) if game.bid == "bettel" else game.board.taken
    return (max if game.to_move == game.declarer else min)(solve(game).values())


def could(game, seat="S"):
    return makeable(game.at(0))[seat]


def result(game):
    return game.board.taken, game.payouts["S"]


def won(game, seat="S"):
    """The cards with which that seat has won tricks."""
    dealt = game.at(0).hands[seat]
    return {card for t in game.tricks if t.winner == seat for card in t.cards if card in dealt}


def only(game, *moves):
    return game.to_move == "S" and set(game.legal_moves) == set(moves)


def forced(game):
    return len(game.at(-1).legal_moves) == 1


def tops_its_suit(game, card):
    return not any(beats(c, card, game.trump) for c in held(game, "NEW", card.suit))


def last(game):
    return game.moves[-1]


def good(game):
    return {card for card, value in solve(game).items() if value == best(game)}


# Words of a note, and what must be true at its position.
CLAIMS = {
    "whole-deal": {
        "you speak first": lambda g: g.to_move == "S",
        "promised three tricks": lambda g: (g.bid, g.to_move) == ("3", "W"),
        "must have a good suit": lambda g: g.declarer == "W" and "4" in could(g, "W").bids,
        "North passes": lambda g: g.board.calls[-1] == ("N", "pass"),
        "four tricks, not five": lambda g: could(g).bids == ("3", "4") and "hold" in g.legal_moves,
        "bid higher or give up": lambda g: g.to_move == "W" and "hold" not in g.legal_moves,
        "you cannot stop it": lambda g: (g.declarer, g.bid) == ("W", "4") and best(g.play("♣")) > 3,
        "caught your K♣ and A♣": lambda g: won(g, "W") == {"JC", "7C"} and not trumps(g, "S"),
        "five tricks. You pay 4": lambda g: result(g) == (5, -4),
        "no fifth trick": lambda g: "5" not in could(g).bids,
        "four tricks, but you pay 15": lambda g: result(g) == (4, -15),
        "two more of its suit": lambda g: held(g, g.declarer, "hearts") == {"JH", "AH", "KH"},
        "four are against you": lambda g: len(trumps(g, "NEW")) == 4 and good(g) == trumps(g, "S"),
        "J♣ and 7♣. West holds both": lambda g: {"JC", "7C"} < trumps(g, "W"),
        "one trick, and you pay 12": lambda g: result(g) == (1, -12),
        "all four of the defenders' trumps": lambda g: len(trumps(g, "NEW")) == 4,
        "the lowest trump takes your A♣": lambda g: won(g, "E") == {"9H"} and forced(g),
        "Three tricks, one too few. You pay 12": lambda g: result(g) == (3, -12),
        "One is left against you, 7♥": lambda g: trumps(g, "NEW") == {"7H"} and "JH" in won(g),
        "This works too": lambda g: best(g) == 4 and trumps(g, "NEW") == {"7H"},
        "two trumps and two clubs": lambda g: won(g) == {"JH", "KH", "AC", "KC"},
        "Two tricks. East had no clubs and no trump": lambda g: (
            len(won(g)) == 2 and not held(g.at(-1), "E", "clubs") | trumps(g.at(-1), "E")
        ),
        "7♣ is just a low card": lambda g: g.board.plays[-1] == ("W", "7C") and g.trump != "clubs",
        "the defenders' last trump": lambda g: forced(g) and not trumps(g, "NEW"),
        "the only trumps left": lambda g: trumps(g, "NESW") == {"AH", "KH"} and g.to_move == "N",
        "may not trump": lambda g: only(g, "QD"),
        "So you must trump": lambda g: only(g, "AH", "KH") and g.trick[0].suit == "diamonds",
        "Three tricks. Lead A♥": lambda g: len(won(g)) == 3,
        "Four tricks: your promise is kept": lambda g: len(won(g)) == 4 and g.board.made,
        "Each defender pays you 4": lambda g: result(g) == (4, 12),
    },
    "model-trumps": {
        "Count your tricks": lambda g: could(g).tricks["spades"] == 5,
        "both top trumps": lambda g: {"JS", "7S"} < held(g, "S"),
        "Four trumps are against you": lambda g: (
            len(trumps(g, "NEW")) == 4 and good(g) == {"JS", "7S"}
        ),
        "somebody may have no hearts": lambda g: not held(g, "N", "hearts"),
        "Five is out of reach": lambda g: won(g, "N") == {"TS"} and best(g) < 5,
        "three tricks. You pay 15": lambda g: result(g) == (3, -15),
        "Only A♠ is left": lambda g: trumps(g, "NEW") == {"AS"} and solve(g)["KS"] < 5,
        "Their trumps are gone": lambda g: not trumps(g, "NEW") and "AD" in held(g, "NEW"),
        "you have no trump to stop": lambda g: not trumps(g, "NESW") and best(g) == 4,
        "never got to lead it. Four tricks: you pay 15": lambda g: (
            result(g) == (4, -15) and tops_its_suit(g.at(-2), g.moves[-2]) and "QD" not in won(g)
        ),
        "Q♦ is now the best": lambda g: tops_its_suit(g, *held(g, "S", "diamonds")),
        "the last trick that you will lose": lambda g: (
            only(g, "9C") and best(g) == len(won(g)) + len(held(g, "S")) - 1
        ),
        "Trump with K♠": lambda g: only(g, "KS"),
        "with two winners": lambda g: [tops_its_suit(g, c) for c in held(g, "S")] == [True] * 2,
        "for the fifth trick": lambda g: len(won(g)) == 4,
        "Five tricks, and 15 tokens": lambda g: result(g) == (5, 15),
    },
    "model-defence": {
        "you defend": lambda g: not could(g).bids,
        "too weak to outbid Five": lambda g: g.bid == "5" and not could(g).bids,
        "East plays Six": lambda g: (g.declarer, g.bid, best(g)) == ("E", "6", 5),
        "the top trump": lambda g: only(g, "TD", "QD") and tops_its_suit(g, last(g)),
        "You must follow suit": lambda g: only(g, "QD"),
        "East holds the other two": lambda g: (
            len(trumps(g, "E")) == 2 and not trumps(g, "NSW") and only(g, "TH")
        ),
        "one trick for your side": lambda g: len(g.tricks) - g.board.taken == 1,
        "East has no clubs": lambda g: not held(g, "E", "clubs") and last(g).suit == g.trump,
        "What do you throw away?": lambda g: only(g, "AC", "KS", "9S") and good(g) == {"AC"},
        "K♠ stands alone": lambda g: held(g, "S", "spades") == {"KS"},
        "A♠ catches your K♠": lambda g: forced(g) and g.trick == ("AS", "KS"),
        "East makes Six, and you pay 6": lambda g: result(g) == (6, -6) and not won(g),
        "the guard does its job": lambda g: good(g) == {"9S"},
        "Take the last trick": lambda g: only(g, "KS") and best(g) == g.board.taken,
        "only five tricks, and pays you 6": lambda g: result(g) == (5, 6),
    },
    "model-bettel": {
        "Only K♥ stands alone": lambda g: (
            {"7C", "7S", "7D"} < held(g, "S") and held(g, "S", "hearts") == {"KH"}
        ),
        "a safe lead": lambda g: good(g) == {"KH"} and best(g) == 1,
        "You still hold K♥": lambda g: "KH" in held(g, "S") and last(g).rank == "7",
        "kept A♥ back": lambda g: "AH" in held(g, "N") and "TH" in g.trick and only(g, "KH"),
        "One trick is enough": lambda g: len(won(g)) == 1 and g.board.made is False,
        "You pay 21": lambda g: result(g) == (1, -21),
        "North had no choice": lambda g: forced(g) and len(held(g, "N", "hearts")) == 2,
        "any card will do": lambda g: only(g, *held(g, "S")),
        "too low to overtake": lambda g: only(g, "9S", "7S"),
        "Follow suit with 7♣": lambda g: only(g, "7C"),
        "Follow suit with 7♠": lambda g: only(g, "7S"),
        "You cannot follow suit": lambda g: only(g, "TD", "7D") and g.trick[0].suit != "diamonds",
        "your last card": lambda g: held(g, "S") == {"7D"},
        "No trick, and 21 tokens": lambda g: result(g) == (0, 21),
    },
}
each_study = pytest.mark.parametrize("name", CLAIMS)


@cache
def read(name):
    """The study, and each of its positions."""
    study = Study.from_text((FOLDER / f"{name}.brandeln").read_text("utf-8"))
    return study, {line.at(n) for line in study.lines for n in range(len(line.moves) + 1)}


def said(study, game, language="en"):
    styled = spans(study.note(game, language), Translator(language=language))
    return "".join(span.text for span in styled)


def test_every_study_is_checked():
    assert {file.name for file in FOLDER.iterdir()} == {f"{name}.brandeln" for name in CLAIMS}


@each_study
def test_every_note_has_a_claim_and_every_claim_is_true(name):
    study, games = read(name)
    notes = {game: said(study, game) for game in games if study.note(game)}
    for words, holds in CLAIMS[name].items():
        [game] = [game for game, note in notes.items() if words in note]
        assert holds(game), words
        del notes[game]
    assert not list(notes.values())


@each_study
def test_a_card_gives_something_away_exactly_where_it_has_a_question_mark(name):
    study, games = read(name)
    for game in games:
        if game.moves and game.at(-1).phase == "play":
            worse = last(game) not in good(game.at(-1))
            assert worse == (study._node(game).sign == "?"), game.moves


@each_study
def test_every_line_is_played_out_and_none_pays_more_than_the_main_one(name):
    main, *others = (line.payouts["S"] for line in read(name)[0].lines)
    assert main > 0 > min(others)
    assert main >= max(others)


@each_study
@pytest.mark.parametrize("language", ["en", "de"])
def test_each_of_the_learners_turns_names_the_move_of_the_main_line(name, language):
    study = read(name)[0]
    main = study.lines[0]
    for n, move in enumerate(main.moves):
        if main.at(n).to_move == "S":
            sentences = re.split(r"(?<=[.!?]) ", said(study, main.at(n), language))
            assert Translator(language=language).move(move) in " ".join(sentences[-2:])


@each_study
def test_both_languages_name_the_same_cards_and_sums_and_only_by_commands(name):
    study, games = read(name)
    names = "club|spade|heart|diamond|jack|queen|ace|kreuz|pik|herz|karo|bube|dame|ass"
    by_pack = rf"(?i)[♣♠♥♦]|\b({names})s?\b"
    for game in games:
        english, german = study.note(game), study.note(game, "de")
        assert (english == german) == (not english)
        assert re.findall(rf"{NAME}|\d+", english) == re.findall(rf"{NAME}|\d+", german)
        assert not re.search(by_pack, re.sub(NAME, "", f"{english} {german}"))


@each_study
def test_marks_point_only_at_cards_that_the_learner_sees(name):
    study, games = read(name)
    for game in games:
        on_table = game.trick or (game.tricks[-1].cards if game.tricks else ())
        assert set(editing.marks(study, game)) <= {*game.hands["S"], *on_table}
