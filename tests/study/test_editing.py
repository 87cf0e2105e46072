import pytest

from brandeln_nb import Game, Study
from brandeln_nb.study import editing
from brandeln_nb.study.node import Node
from tests.study.trees import grown

DEAL = Game.deal("study")
STUDY = Study.from_text('[Seed "study"] 3 (4 {Bold.} pass (5 pass)) (5) pass pass (6)')


def lines(study):
    return [" ".join(moves) for moves in editing.ends(study)]


def test_the_lines_are_listed_counted_and_followed():
    assert lines(STUDY) == ["3 pass pass", "3 pass 6", "4 pass", "4 5 pass", "5"]
    assert editing.line_count(STUDY) == 5
    assert editing.continuation(STUDY, DEAL.play("4")) == DEAL.play("4 pass")


def test_a_position_outside_the_study_has_nothing_after_it():
    outside = DEAL.play("6")
    assert editing.continuation(STUDY, outside) == outside


def test_a_promoted_line_leads_at_every_fork_and_keeps_its_notes():
    study = editing.promoted(STUDY, DEAL.play("4 5"))
    assert lines(study) == ["4 5 pass", "4 pass", "3 pass pass", "3 pass 6", "5"]
    assert study.note(DEAL.play("4")) == "Bold."


@pytest.mark.parametrize(
    ("at", "gone"), [("4 5 pass", "4 5 pass"), ("5", "5"), ("3", "3 pass pass"), ("4", "4 pass")]
)
def test_one_line_is_deleted_back_to_its_last_fork(at, gone):
    assert lines(editing.without(STUDY, DEAL.play(at))) == [x for x in lines(STUDY) if x != gone]


def test_the_only_line_and_an_unknown_one_cannot_be_deleted():
    with pytest.raises(ValueError, match="only line"):
        editing.without(Study(DEAL.play("3")), DEAL.play("3"))
    with pytest.raises(ValueError, match="no such line"):
        editing.without(STUDY, DEAL.play("6"))


def test_marks_and_notes_leave_each_other_alone():
    study = editing.with_marks(Study(DEAL), DEAL, ["J♥", "7C", "JH"]).with_note(DEAL, "Look.")
    assert editing.marks(study, DEAL) == ("JH", "7C")
    assert editing.with_marks(study, DEAL, []) == Study(DEAL).with_note(DEAL, "Look.")


@pytest.mark.parametrize(
    ("notes", "text", "language", "seen"),
    [
        ("{One} {[%lang de] Eins}", "Neu", "de", ("One", "Neu")),
        ("{One} {[%lang de] Eins}", "New", "en", ("New", "Eins")),
        ("{One} {[%lang de] Eins}", "", "en", ("", "Eins")),
        ("{[%lang en] One}", "Neu", "de", ("One", "Neu")),
        ("", "Neu", "de", ("Neu", "Neu")),
    ],
)
def test_a_reader_replaces_the_note_that_she_sees(notes, text, language, seen):
    study = editing.with_note_in(Study.from_text(f'[Seed "study"] {notes}'), DEAL, text, language)
    assert (study.note(DEAL), study.note(DEAL, "de")) == seen


@pytest.mark.parametrize(
    ("moves", "annotated"),
    [("3 (4)", False), ("3 {}", False), ("3 (4!)", True), ("{[%mark JH]}", True), ("3 {A}", True)],
)
def test_notes_marks_and_signs_are_annotations(moves, annotated):
    assert editing.is_annotated(Study.from_text(f'[Seed "study"] {moves}')) is annotated


def test_a_change_builds_only_the_nodes_on_its_path(monkeypatch):
    study, built, count = grown(600), [], Node.__post_init__
    line = study.lines[-1]
    monkeypatch.setattr(Node, "__post_init__", lambda node: (built.append(node), count(node)))
    for change in (editing.promoted, editing.without, Study.with_line):
        built.clear()
        change(study, line)
        assert 0 < len(built) <= len(line.moves)
