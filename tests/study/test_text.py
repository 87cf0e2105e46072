import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brandeln_nb import Game, IllegalMove, Rules, Study
from brandeln_nb.exercises.files import decode
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import error_message, is_input_error
from brandeln_nb.study import editing, tree
from brandeln_nb.study.writing import most_bytes, write_moves
from tests.study.trees import grown
from tests.support import cases, play_randomly, starts

SEED = '[Seed "study"]\n'
DEAL = Game.deal("study")
ENDING = '[S "AS JH"]\n[W "9C AH"]\n[N "KS TC"]\n[E "QC QS"]\n'
CAUSES = {
    "East leads, and South holds this card": (IllegalMove, "East does not hold 10♠"),
    "the bid is too low": (IllegalMove, "higher than Four"),
    "no such move": (ValueError, "Cannot read 'banana'"),
    "the note is not closed": (ValueError, "note is not closed"),
    "no variation is open": (ValueError, "No variation is open"),
    "a variation needs a move before it": (ValueError, "needs a move before it"),
    "a later version": (ValueError, "version 99, from a newer release"),
}
WRITTEN = r"""[Brandeln "1"]
[Title "Größer \"als\" du"]
[Dealer "N"]
[Rules "must_trump=false overtake=bettel"]
[N "JC TH TS KD QD JD TD"]
[E "7C QH JH QS 9S 7S 9D"]
[S "AC KC TC 7H KS AD 7D"]
[W "QC 9C AH KH 9H AS JS"]

{Two
lines.}
pass 3 pass pass clubs
1. AC?! {[%mark JC 7C] Not \[%mark] but [%card JC], \} and \\.}
  {[%lang de] Zwei Trümpfe schlagen dieses Ass. Schön wäre es gewesen!}
  ( 1. AD 9C
    ( 1... QC ) )
1... 9C JC 7C
2. TH
"""


def lines(study):
    return [" ".join(game.moves) for game in study.lines]


@pytest.mark.parametrize("case", [case for case in cases("studies") if "lines" in case])
def test_a_reference_text_holds_its_lines_and_notes(case):
    study = Study.from_text(case["text"])
    assert lines(study) == case["lines"]
    start = editing.start(study)
    assert {s: sorted(hand) for s, hand in start.hands.items()} == {
        s: sorted(hand.split()) for s, hand in case["hands"].items()
    }
    points = {line.at(n) for line in study.lines for n in range(len(line.moves) + 1)}
    notes = {" ".join(game.moves): note for game in points if (note := study.note(game))}
    assert notes == dict(case["notes"])
    assert Study.from_text(study.text) == study


@pytest.mark.parametrize("case", [case for case in cases("studies") if "refused" in case])
def test_a_reference_text_is_refused_at_its_line(case):
    kind, words = CAUSES[case["refused"]]
    with pytest.raises(ValueError, match=f"line {case['line']}: .*{words}") as caught:
        Study.from_text(case["text"])
    assert caught.type is kind


def test_a_study_is_written_in_one_layout():
    study = Study.from_text(WRITTEN)
    assert study.text == WRITTEN
    ace = study.lines[0].at(6)
    assert ace.rules == Rules(must_trump=False)
    assert (editing.title(study), study._node(ace).sign) == ('Größer "als" du', "?!")
    assert editing.marks(study, ace) == ("JC", "7C")
    assert study.note(ace) == study.note(ace, "fr") == "Not [%mark] but [%card JC], } and \\."
    assert study.note(ace, "de").startswith("Zwei")


@pytest.mark.parametrize(
    ("old", "new"),
    [("?!", "!?"), ("JC 7C]", "JC]"), ("lang de", "lang fr"), ("Title", "Event"), ("Two", "2")],
)
def test_signs_marks_notes_and_tags_tell_studies_apart(old, new):
    assert Study.from_text(WRITTEN.replace(old, new)) != Study.from_text(WRITTEN)


@pytest.mark.parametrize("invisible", ["\u200b", "\u2060", "\ufeff"])
def test_a_zero_width_space_is_ignored_wherever_it_stands(invisible):
    text = f'[Brandeln "1"]\n{SEED}[Rules "meyers-1905"]\n4!? (5) pass pass pass spades 1... 9D'
    for n in range(len(text) + 1):
        assert Study.from_text(text[:n] + invisible + text[n:]) == Study.from_text(text)


def test_a_note_and_a_title_keep_their_invisible_characters():
    study = Study.from_text(f'[Title "a\u200b{{b"]\n{SEED}\u200b {{c\u200dd}}')
    assert (editing.title(study), study.note(DEAL)) == ("a\u200b{b", "c\u200dd")


def test_the_order_of_variations_counts_but_not_that_of_tags():
    assert Study.from_text(SEED + "3 (4) (5)") != Study.from_text(SEED + "3 (5) (4)")
    one, other = (Study.from_text(t + SEED) for t in ('[A "1"]\n[B "2"]\n', '[b "2"]\n[a "1"]\n'))
    assert {one} == {other}


@pytest.mark.parametrize(
    ("moves", "held"),
    [
        ("3 (3 4) pass (5)", ["3 pass", "3 4", "3 5"]),
        ("3 (4 pass (5)) (4 6)", ["3", "4 pass", "4 5", "4 6"]),
        ("vier,passe 1.pass 2…pass ! Pik Karo-Neun", ["4 pass pass pass spades 9D"]),
        ("", [""]),
        ("4 pass pass pass spades 1. ... 9D", ["4 pass pass pass spades 9D"]),
        ("4 pass pass pass spades 1. …9D", ["4 pass pass pass spades 9D"]),
    ],
)
def test_moves_are_read_as_people_write_them(moves, held):
    assert lines(Study.from_text(SEED + moves)) == held


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "cards are missing"),
        ("{A note.}\n" + SEED, 1, "note or other text stands above the tags"),
        ("\n{A note.} " + SEED, 2, "above the tags"),
        ('[Title "A"]\nHello!\n' + SEED, 2, "above the tags"),
        (SEED + "3 pass\n\n" + SEED + "4", 4, "second deal begins here"),
        (SEED + '{A note.}\n[Title "B"]\n' + ENDING, 3, "second deal begins here"),
        (SEED + '\n[Title "B"]\n' + ENDING, 3, "second deal begins here"),
        (Study(DEAL).text * 2, 8, "second deal begins here"),
        ('[Brandeln "2"]\n<new syntax>', 1, "version 2"),
        ('[Brandeln "one"]', 1, "not a version"),
        (SEED + "[Dealer N]", 2, "Cannot read the tag"),
        (SEED + '[Title "open]\n[Dealer "S"]', 2, "Cannot read the tag"),
        (SEED + '[seed "other"]', 2, "'seed' stands twice"),
        (SEED + '[Dealer "X"]', 2, "not a seat"),
        (SEED + '[Rules "skat"]', 2, "Unknown rule set"),
        (SEED + '[Rules "must_trump=no"]', 2, "true or false"),
        (SEED + '[Rules "trump=true"]', 2, "Unknown rule set"),
        (SEED + '[N "♥AKQJT97"]', 1, "not both"),
        ('[W "♥AKQJT97"]\n[N "♠AKQJT9 ♥7"]', 2, "stands twice"),
        ('[W "♥AKQJT97"]\n[N "♠AKQJT9"]', 2, "North has 6 cards"),
        ('[W "♥AKQJT97"]\n[N "♠AKQJT97"]', 2, "East has no hand"),
        (ENDING + '[Bid "4"]', 5, "needs the tag 'Declarer'"),
        (ENDING + '[Declarer "S"]\n[Bid "4"]', 6, "has trumps"),
        (ENDING + '[Declarer "S"]\n[Bid "pass"]', 6, "not a bid"),
        (ENDING + '[Declarer "S"]\n[Bid "bettel"]\n[Trump "H"]', 7, "no trumps"),
        (ENDING + '[Declarer "S"]\n[Bid "bettel"]\n[Taken "6"]', 7, "from 0 to 5"),
        (ENDING + '[Taken "two"]', 5, "number of tricks"),
        (ENDING.replace("9C ", "") + '[Bid "4"]', 2, "same number"),
        (SEED + '3\n[Dealer "S"]', 3, "before all moves"),
        (SEED + "3\n( 4\npass", 3, "not closed"),
        (SEED + "3 ( {Why?} )", 2, "has no move"),
        (SEED + "3 ( ( 4 ) )", 2, "needs a move before"),
        (SEED + "3 }", 2, "No note is open"),
        (SEED + "3.. pass", 2, "not a trick number"),
        (SEED + "3!!!", 2, "not a sign"),
        (SEED + "! 3", 2, "not a sign"),
        (SEED + "3 (4!) (4? 5)", 2, "two signs"),
        (SEED + "{\n[%mark 8H]}", 3, "without eights"),
        (SEED + "{[%card JH 7H]}", 2, "2 cards"),
        (SEED + "{[%suit cups]}", 2, "not a suit"),
        (SEED + "{[%card:JH]}", 2, "Cannot read the command"),
        (SEED + "{[%mark JH}", 2, "] is missing"),
        (SEED + "{[%lang German]}", 2, "not a language"),
        (SEED + "{[%lang de] [%lang en]}", 2, "one language"),
        (SEED + "{\ud83d}", 2, "broken character"),
        (SEED + "banana\n{" + "ä" * 500_000 + "}", 3, "at most 1 MB"),
        (SEED + "banana\n" + "(4) " * 10_000, 3, "at most 10000 moves"),
        (SEED + "banana\n" + "(4 " * 51, 3, "at most 50 levels"),
    ],
    ids=lambda value: ascii(value)[-24:],
)
def test_a_wrong_text_names_its_line_and_the_cause_in_both_languages(text, line, words):
    with pytest.raises(ValueError, match=f"^In line {line}: .*{re.escape(words)}") as caught:
        Study.from_text(text)
    assert error_message(caught.value, Translator(language="de")).startswith(f"In Zeile {line}: ")


def test_a_text_right_at_the_limits_is_read():
    assert lines(Study.from_text(SEED + "3" + " (4)" * 9_999)) == ["3", "4"]
    assert lines(Study.from_text(SEED + "3" + " (4" * 50 + ")" * 50)) == ["3", "4"]
    small = Study(DEAL).with_note(DEAL, "x")
    full = small.with_note(DEAL, "x" * (1_000_001 - len(small.text)))
    assert len(full.text) == 1_000_000
    assert Study.from_text(full.text.replace("\n", "\r\n")) == full
    with pytest.raises(ValueError, match="at most 1 MB"):
        full.with_line(DEAL.play("3"))


def test_no_study_grows_more_moves_than_its_text_may_hold(monkeypatch):
    monkeypatch.setattr(tree, "MOST_MOVES", 2)
    with pytest.raises(ValueError, match="at most 2 moves"):
        Study(DEAL.play("3 pass")).with_line(DEAL.play("4"))


def test_the_quick_estimate_of_a_texts_size_is_never_too_low():
    for root in (grown(600)._root, grown(60, "🂡\\" * 500)._root):
        assert len(write_moves(root).encode()) <= most_bytes(root)


def curled(text, opening, closing):
    return re.sub(r'"(.*)"\]', rf"{opening}\1{closing}]", text).replace('\\"', f"\\{closing}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        WRITTEN,
        WRITTEN.replace("\n", "\r\n"),
        WRITTEN.replace("\n", "\r"),
        WRITTEN.replace("pass ", "pass\xa0").replace("...", "…").replace("]\n", "] \t\n\n"),
        curled(WRITTEN, "“", "”"),
        curled(WRITTEN, "„", "“"),
    ],
    ids=["plain", "crlf", "cr", "word-processor", "curled", "curled-german"],
)
def test_a_file_as_editors_save_it_gives_the_same_study(text, encoding):
    assert Study.from_text(decode(text.encode(encoding))) == Study.from_text(WRITTEN)


def test_a_byte_order_mark_that_is_left_in_the_text_is_passed_over():
    assert Study.from_text("\ufeff" + WRITTEN) == Study.from_text(WRITTEN)


AWKWARD = ["\\", "}", "{", "[", "]", "[%", "(", ")", '"', " ", "\n", "\r", "\u2028", "\0", "♦"]
AWKWARD += ["[%mark JH]", "[%lang de]", "[%card JH]", "[%CARD\n7♥]", "[%card 8H]", "[%suit", "1."]
awkward = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=2), max_size=8).map("".join)


@given(starts, st.lists(st.tuples(st.integers(0, 10**6), awkward), max_size=6))
def test_random_trees_with_awkward_notes_survive_text_and_back(start, changes):
    study = Study(start)
    for seed, note in changes:
        line = study.lines[seed % len(study.lines)]
        fork = line.at(seed % (len(line.moves) + 1))
        study = study.with_line(play_randomly(fork, seed, seed % 41)).with_note(fork, note)
        assert study.note(fork) == note.replace("\r\n", "\n").replace("\r", "\n").strip()
        if seed % 3 == 0:
            study = editing.with_marks(study, fork, fork.hands["S"])
    assert Study.from_text(study.text) == study


SAMPLES = [WRITTEN, *(case["text"] for case in cases("studies")[-11:])]
SCRAPS = [*AWKWARD, "!", "?", "=", "“", ".", "pass", "9", "\ud800", '[Taken "1"]', '[Bid "3"]']
edits = st.tuples(st.integers(0, 600), st.integers(0, 9), st.sampled_from(SCRAPS) | st.text())


@settings(max_examples=300)
@given(st.sampled_from(SAMPLES), st.lists(edits, max_size=3))
def test_a_damaged_text_gives_a_study_or_an_error_that_names_a_line(text, damage):
    for place, lost, scrap in damage:
        place %= len(text) + 1
        text = text[:place] + scrap + text[place + lost :]
    try:
        study = Study.from_text(text)
    except ValueError as error:
        assert is_input_error(error) and str(error).startswith("In line ")  # noqa: PT017, PT018
    else:
        assert Study.from_text(study.text) == study
