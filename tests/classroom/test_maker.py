"""The maker, used by the labels of its buttons and boxes."""

import os
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brandeln_nb import Game, Lesson, Study, Teacher
from brandeln_nb.classroom.maker.draft import Draft
from brandeln_nb.exercises.exercise import KINDS
from brandeln_nb.exercises.exercise_set import open_exercise_set, read_exercise_set
from brandeln_nb.exercises.shipped import shipped, shipped_names
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.translator import LANGUAGES
from brandeln_nb.progress.folder import FILE_NAME
from brandeln_nb.progress.record import Attempts
from tests.classroom.made_up import answering
from tests.classroom.test_panels import Panel
from tests.screens.presses import children, faces, send, shown
from tests.support import EXAMPLE, SAMPLE, STATED, play_randomly

FILE = Path("my-exercises-1.toml")


class Maker(Panel):
    def __init__(self, language="en"):
        super().__init__(Teacher(language).exercises())

    @property
    def listed(self):
        return [row["title"] for row in self.scene["form"]["listing"]]

    def begin(self, kind):
        return self.press("New exercise", Translator().say(f"make_kind.{kind}"))

    def payout(self, bid):
        return self.begin("payout").press(bid, "Done")

    def opening(self, text):
        return self.press("Other sets").upload({"mine.toml": text})


def saved(file=FILE):
    return list(open_exercise_set(file).exercises.values())


def test_the_six_marked_kinds_are_pressed_together_as_the_example_has_them():
    maker = Maker()
    maker.begin("order").cards("KS 7S AD TS").press("Spades", row="Trumps").press("Done")
    maker.begin("winner").cards("AC AD 7D JC").press("Diamonds", "Done")
    maker.begin("playable").cards("KH 9H").press("Hand").cards("TC 7C AS QD").press("Clubs", "Done")
    maker.begin("calls").press(
        "East", "Brandel", "Five", "Take back", "Four", "Pass", "Pass", "Done"
    )
    maker.begin("payout").press("North", "Mord", "6", "Done")
    maker.begin("play")
    for seat, cards in ("South", "7D AC"), ("West", "AD 9S"), ("North", "KC TS"), ("East", "QC JS"):
        assert not maker.story.startswith("✓")
        maker.press(seat, row="Cards go to").cards(cards)
    maker.press("Bettel", "Five", "Diamonds")
    assert "cannot be reached" in maker.story
    assert maker.press("3").story.startswith("✓ Ready. Answer: Play 7♦.")
    maker.press("Done")
    assert list(open_exercise_set(FILE).questions) == list(read_exercise_set(EXAMPLE).questions)


def test_a_choice_shows_only_the_hand_that_was_pressed_and_keeps_its_marks():
    maker = Maker().begin("choice")
    assert maker.story == "Still missing: question."
    maker.write("Question", 'Your "bid"? <b>').write("Answers", "Pass\nFour").press("(b) Four")
    maker.write("Answers", "Pass\n\nBrandel\nFour\n").write("Answers", "Pass\nBrandel\nFour!")
    maker.press("Choose cards").cards("JH 7H AH KH AC 9S")
    assert maker.story == "South needs seven cards, and has 6."
    maker.cards("9D").write("Hint", "Count.").write("Explanation", "Five are sure.").press("Try it")
    assert faces(shown(maker.child)) == {"JH", "7H", "AH", "KH", "AC", "9S", "9D"}
    assert send(maker.child, "hint")["note"].endswith("Count.")
    assert send(maker.child, "pick", "3")["note"] == "Five are sure."
    maker.press("Back", "Done")
    [exercise] = saved()
    assert (exercise.asked(Translator()), exercise.question.right) == ('Your "bid"? <b>', ("3",))
    assert (children(maker.widget), Path(FILE_NAME).exists()) == ([], False)
    maker.press("Edit", "Show no cards", "Done")
    assert saved()[0].question.game is None


def test_a_reason_follows_its_choice_and_keeps_its_translation():
    ours = shipped("own-player").exercises["overlapping-bars"].question
    maker = Maker().press("Take one of ours", "Write your own player").press("Take", row="4.")
    assert saved()[0].question.why_not == ours.why_not
    maker.press("Back", "Edit")
    maker.write("Answers", "They are equally good\nIt takes more deals to tell\nNothing")
    maker.write("Why (a)", "Too long.").write("Why (c)", "Something.").press("(c) Nothing", "Done")
    assert maker.story.startswith("The choice (c) counts as right, but has a reason")
    maker.press("(c) Nothing", "Done")
    reworded = ours.why_not["2"] | {"en": "Too long."}
    assert saved()[0].question.why_not == {"1": reworded, "3": "Something."}


def test_the_maker_refuses_choices_that_look_the_same_and_names_both():
    maker = Maker().begin("choice").write("Question", "How many?")
    maker.write("Answers", "Three\nFour\nThree").press("(a) Three", "Done")
    assert maker.story.startswith("The choices (a) and (c) look the same: 'Three'.")


def test_a_number_is_read_in_the_teachers_language_and_rewording_keeps_its_tag():
    maker = Maker("de").press("Neue Aufgabe", "Eine Zahl berechnen").write("Frage", "Wie viel?")
    assert "zwei Arten" in maker.write("Lösung", "3.125").press("Fertig").story
    maker.write("Lösung", "3,125").write("Erlaubte", "0,1").press("Fertig")
    [before] = saved(Path("meine-aufgaben-1.toml"))
    assert before.question.is_right(("3.2",))
    maker.press("Ändern")
    assert maker.field("Lösung")["text"] == "3,125"
    maker.write("Frage", "Wie viel genau?").press("Fertig")
    assert saved(Path("meine-aufgaben-1.toml"))[0].question.tag == before.question.tag


def test_exercises_are_ordered_and_deleted_with_a_question_before_any_loss():
    maker = Maker().payout("Four").payout("Five").payout("Six")
    maker.press("Up", row="3.").press("Down", row="1.").press("Up", row="1.")
    assert [each.question.bid for each in saved()] == ["6", "4", "5"]
    assert len(maker.press("Delete", row="2.").press("Keep it").listed) == 3
    maker.press("Delete", row="2.").press("Yes, delete it")
    maker.press("Edit", row="1.").press("Five")
    assert maker.press("Done").story == "Exercise 2 already asks this. Change something."
    maker.press("Discard", "Yes, delete it", "Edit", "Discard")
    assert [each.question.bid for each in saved()] == ["6", "5"]
    assert len(maker.listed) == 2


@pytest.mark.parametrize(
    ("kind", "moves", "solution"),
    [
        ("calls", 1, lambda game: game.legal_moves),
        ("playable", 6, lambda game: game.legal_moves),
        ("order", 6, lambda game: game.hands[game.to_move]),
        ("winner", 9, lambda game: [game.tricks[0].cards["ESWN".index(game.tricks[0].winner)]]),
    ],
)
def test_a_moment_is_taken_from_a_game_code(kind, moves, solution):
    game = play_randomly(Game.deal("mozart").play("3 pass pass pass hearts"))
    maker = Maker().begin(kind).press("Take cards from a deal or a study")
    maker.write("Or a word", game.at(-2).code)
    assert "does not suit" in maker.press("Take this moment").story
    maker.write("Or a word", game.at(moves).code).press("Take this moment", "Done")
    assert set(saved()[0].question.solution) == set(solution(game.at(moves)))


def test_a_moment_is_taken_from_a_study():
    game = Game.deal("mozart").play("3 pass")
    maker = Maker().begin("number").write("Question", "How many?").write("Answer", "2")
    maker.press("Take cards from a deal or a study", "Lead the danger away")
    assert maker.child.game.hands["S"] == tuple(
        Game.deal(0, given={"S": "KC 7C KH 9S 7S TD 7D"}).hands["S"]
    )
    maker.write("Or a word", Study(game).text)
    send(maker.child, "seek", shown(maker.child)["timeline"]["last"])
    maker.press("Take this moment", "Done")
    assert (saved()[0].question.game, saved()[0].question.seat) == (game, "W")


def test_an_exercise_of_the_course_is_taken_and_reworded_in_one_language():
    maker = Maker().press("Take one of ours", "Payouts, and Mord").press("Try it", row="1.")
    assert "bid Four" in shown(maker.child)["question"]["text"]
    maker.press("Take", "Take", "✓ Taken", "Back", "Edit").write("Title (English)", "Mine").press(
        "Done"
    )
    ours = list(shipped("payouts").exercises.values())
    assert [each.question for each in saved()] == [each.question for each in ours[:2]]
    assert saved()[0].fields.keys["title"] == {"en": "Mine", "de": "Gerade genug"}


@pytest.mark.parametrize("source", [*shipped_names(), SAMPLE, STATED], ids=lambda s: Path(s).stem)
def test_any_exercise_opens_in_the_editor_and_comes_out_the_same(source):
    exercise_set = Lesson(source)._exercise_set
    maker = Maker().press("Other sets").write("Or an exercise code", exercise_set.code)
    for name, exercise in exercise_set.exercises.items():
        assert send(maker.widget, "edit", name)["story"].startswith("✓")
        send(maker.widget, "keep")
        assert open_exercise_set(FILE).exercises[name].question.tag == exercise.question.tag
    assert open_exercise_set(FILE).top.keys.get("table") == exercise_set.top.keys.get("table")


def test_the_work_survives_a_restart_even_in_the_middle_of_an_exercise():
    maker = Maker()
    assert list(Path().iterdir()) == []
    maker.write("Title", "Week 1").payout("Four").begin("winner").cards("AC AD").write(
        "Hint", "a\nb"
    )
    assert len(saved()) == 1
    again = Maker()
    assert (faces(again.scene), again.field("Hint")["text"]) == ({"AC", "AD"}, "a\nb")
    again.cards("7D JC").press("Done")
    assert (len(Maker().listed), Maker().field("Title")["text"]) == (2, "Week 1")
    assert list(Path().iterdir()) == [FILE]


def test_a_file_that_was_written_or_edited_by_hand_is_never_overwritten():
    FILE.write_text(EXAMPLE)
    maker = Maker().press("Other sets", "Open").payout("Four")
    assert (FILE.read_text(), len(saved(Path("my-exercises-2.toml")))) == (EXAMPLE, 7)
    edited = Path("my-exercises-2.toml")
    edited.write_text(text := edited.read_text() + "# Mine.\n")
    restarted = Maker().press("Up", row="7.")
    assert "stays as it is. Your work goes on in my-exercises-3.toml" in restarted.story
    assert "my-exercises-4.toml" in maker.press("Down").story
    assert edited.read_text() == text


def test_two_tabs_lose_nothing_of_each_other():
    first = Maker().payout("Four")
    second = Maker().payout("Five")
    first.payout("Six"), second.payout("Mord")
    bids = ["".join(each.question.bid for each in saved(file)) for file in sorted(Path().iterdir())]
    assert bids == ["45mord", "46"]


def test_a_slip_in_a_file_is_told_and_the_file_is_left_alone():
    Maker().payout("Four")
    FILE.write_text(text := FILE.read_text().replace('"payout"', "payout"))
    maker = Maker()
    assert 'Write: kind = "payout"\nLine ' in maker.story
    maker.payout("Five")
    assert FILE.read_text() == text
    assert "Line 13: trump = spades" in maker.opening(EXAMPLE.replace('"spades"', "spades")).story


def test_a_folder_that_takes_no_file_is_named_and_the_work_can_be_downloaded():
    Path(f".{FILE}.{os.getpid()}").mkdir()
    maker = Maker().payout("Four")
    assert "cannot be saved" in maker.scene["offer"]["title"]
    assert "would be lost" in maker.press("Other sets").story
    text = Panel(maker.press("Hand out").child).files["my-exercises-exercises.toml"]
    assert len(tomllib.loads(text)["exercise"]) == 1


def test_a_new_set_leaves_the_old_one_and_the_report_knows_both():
    maker = Maker().write("Title", "One").payout("Four").press("Other sets", "Begin a new set")
    maker.write("Title", "Two").payout("Five").press("Other sets").press("Open", row="One")
    assert "bid Four" in maker.listed[0]
    [name] = (first := open_exercise_set(FILE)).exercises
    right = first.exercises[name].question.solution
    report = Panel(Teacher().report())
    report.write("Paste", answering("A", first, **{name: Attempts(right, right, 1, 0)}).code)
    report.press("Make the report")
    assert ("<h3>One</h3>" in report.html, "once: 100%" in report.html, report.alert) == (
        True,
        True,
        "",
    )


def test_handing_out_gives_every_file_or_names_the_fault():
    maker = Maker().opening(EXAMPLE).press("Hand out")
    files = Panel(maker.child)
    assert len(files.files) == 5
    assert maker.scene["form"]["output"]["text"] == read_exercise_set(EXAMPLE).code
    files.press("Deutsch")
    assert "my-exercises-loesungen.html" in files.files
    files.press("Try them as a pupil")
    assert "Pik ist Trumpf" in shown(children(maker.widget)[-1])["question"]["text"]
    maker.press("Back").opening(EXAMPLE.replace("bid = 5", "bid = 6"))
    assert "✗ The goal cannot be reached" in maker.listed[-1]
    assert "cannot be reached" in maker.press("Hand out").story
    assert children(maker.widget) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_has_its_words_and_a_control_for_each_key(language):
    maker = Maker(language)
    for section in ("kind", "about", "how", "moment"):
        assert Translator(language=language).section(f"make_{section}").keys() == KINDS.keys()
    for kind in KINDS:
        send(maker.widget, "begin", kind)
        pressed = [each.get("value") for each in maker.buttons() if each["action"] == "choose"]
        offered = {key for key, _ in pressed} | {each["key"] for each in maker.fields()}
        by_other_means = {"kind", "cards", "trick", "hand", "hands", "moves", "right"}
        assert Draft.new(kind).keys.keys() - by_other_means <= offered
        send(maker.widget, "discard")


@settings(max_examples=10)
@given(st.sampled_from(sorted(KINDS)), st.randoms(use_true_random=True))
def test_no_run_of_presses_fails_or_leaves_a_file_that_does_not_open(
    tmp_path_factory, kind, chance
):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("presses"))
        maker = Maker().begin(kind)
        for _ in range(40):
            button = chance.choice(maker.buttons())
            assert (
                "Python" not in send(maker.widget, button["action"], button.get("value"))["story"]
            )
        assert Maker().scene["phase"] in ("make-draft", "make-list")
        assert "cannot be opened" not in Maker().story
