import re
from base64 import b64encode
from html import unescape
from pathlib import Path

import pytest

from brandeln_nb import Game, Lesson, Teacher, solve
from brandeln_nb.classroom.panels import order as order_panel
from brandeln_nb.coach.orders import order
from brandeln_nb.exercises.exercise_set import read_exercise_set
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.folder import FILE_NAME
from tests.classroom.made_up import answering, pupil
from tests.classroom.test_inbox import workbook
from tests.screens.presses import asked, children, send, shown, tick_on, upload
from tests.support import EXAMPLE, SAMPLE


class Panel:
    """Uses a panel by the labels of its buttons and boxes."""

    def __init__(self, widget):
        self.widget = widget

    @property
    def scene(self):
        return shown(self.widget)

    @property
    def story(self):
        return self.scene["story"]

    @property
    def child(self):
        return children(self.widget)[0]

    def forms(self):
        scene = self.scene
        return [scene[part] for part in ("ask", "form", "answer") if part in scene]

    def fields(self):
        return [field for form in self.forms() for field in form["fields"]]

    def rows(self):
        rows = [each for form in self.forms() for each in (*form["rows"], *form["listing"])]
        return rows + [field["row"] for field in self.fields() if "row" in field]

    def buttons(self, row=""):
        if row:
            return next(each["buttons"] for each in self.rows() if each["title"].startswith(row))
        holders = *self.rows(), *self.forms(), *self.scene["blocks"]
        return [button for each in holders for button in each["buttons"]] + self.scene["actions"]

    def press(self, *labels, row=""):
        for label in labels:
            button = next(each for each in self.buttons(row) if each["label"] == label)
            self.tick_if_busy(send(self.widget, button["action"], button.get("value")))
        return self

    def tick_if_busy(self, scene):
        if scene["tick"] is not None:
            send(self.widget, "tick")

    def cards(self, cards):
        return self.press(*map(Translator().card, cards.split()))

    def field(self, title):
        return next(each for each in self.fields() if each["title"].startswith(title))

    def write(self, title, text):
        field = self.field(title)
        value = [field["button"]["value"], text] if "text" in field else text
        send(self.widget, field["button"]["action"], value)
        return self

    def upload(self, files):
        chooser = self.scene["form"]["upload"]
        data = (each.encode() if isinstance(each, str) else each for each in files.values())
        sent = zip(files, (each[: chooser["largest"] + 1] for each in data), strict=True)
        self.tick_if_busy(upload(self.widget, chooser["action"], *sent))
        return self

    @property
    def html(self):
        return "".join(block["html"] for block in self.scene["blocks"])

    @property
    def alert(self):
        notes = unescape("".join(re.findall(r'role="alert">(.*?)</div>', self.html)))
        return self.widget.get_state("_shown")["_shown"].get("error", "") + notes

    @property
    def files(self):
        return {each["file"]: each["text"] for form in self.forms() for each in form["downloads"]}


# For each panel, what each of its buttons must bring about, from the last to the first.
EFFECTS = {
    "handouts": [],
    "position": [lambda panel: len(children(panel.widget)) == 1],
    "deals": [lambda panel: len(children(panel.widget)) == 1 and "BG1" in panel.story],
    "report": [lambda panel: "Pupil A" in panel.html, lambda panel: "Pupil A" not in panel.html],
}


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", EFFECTS)
def test_every_control_has_a_label_and_every_button_has_its_effect(language, name):
    panel = Panel(getattr(Teacher(language), name)())
    controls = panel.rows() + panel.fields()
    assert controls
    assert all(control["title"] for control in controls)
    if name == "report":
        panel.write("", pupil("Pupil A").code)
    for button, effect in zip(reversed(panel.scene["actions"]), EFFECTS[name], strict=True):
        assert not effect(panel)
        assert effect(panel.press(button["label"]))
        assert panel.alert == ""


def test_handouts_follow_the_chosen_lesson_language_and_pack():
    panel = Panel(Teacher().handouts())
    assert "brandeln-in-25-minutes-worksheet.html" in panel.files
    panel.press("Deutsch", Translator().word("pack", "german"))
    assert "Unter und Sieben" in panel.files["brandeln-regeln.html"]
    assert "abrechnung-und-mord-loesungen.html" in panel.press("Payouts, and Mord").files


def test_typed_hands_come_onto_the_table_or_the_fault_is_told():
    panel = Panel(Teacher().position()).press("Four", "Clubs").write("South", "Kreuz A, K")
    game = panel.press("Lay it on the table").child.game
    assert (game.hands["S"], game.bid, game.trump) == (("AC", "KC"), "4", "clubs")
    panel.press("None yet: begin with the auction", "Lay it on the table")
    assert "needs seven cards" in panel.alert
    for seat, hand in Game.deal(1).hands.items():
        panel.write(seat.name.title(), str(hand))
    assert panel.press("Lay it on the table").child.game == Game.deal(1)


def test_a_pressed_card_moves_between_the_typed_hands():
    panel = Panel(Teacher().position()).cards("AH KH").press("West", row="Cards go to").cards("QD")
    assert [panel.field(seat)["text"] for seat in ("South", "West")] == ["7S AH", "9C QD"]
    assert "South" in panel.write("South", "A").cards("KD").alert
    assert panel.field("South")["text"] == "A"


def test_an_ordered_deal_comes_with_its_number_and_its_code():
    panel = Panel(Teacher().deals()).press("A hand with both top trumps", "Find a deal")
    assert Game.deal(re.search(r"board: (\d+)", panel.story)[1]) == panel.child.game
    assert panel.child.game.code in panel.story


def ordered_table(monkeypatch, wish, board):
    monkeypatch.setattr(order_panel, "order", lambda wish, _: order(wish, board))
    panel = Panel(Teacher().deals()).press(Translator().say(f"wish.{wish}"), "Find a deal")
    return panel.child


@pytest.mark.parametrize("projected", [False, True])
@pytest.mark.parametrize(
    ("wish", "board", "tricks"),
    [("bettel", 9416, 0), ("bettel", 34812, 0), ("mord", 1, 7), ("mord_fails", 1, 6)],
)
def test_the_forward_key_keeps_an_ordered_promise(monkeypatch, wish, board, tricks, projected):
    table = ordered_table(monkeypatch, wish, board)
    assert table.game == order(wish, board).game
    send(table, "present", projected)
    for _ in range(45):
        send(table, "seek", shown(table)["timeline"]["step"] + 1)
    assert table.game.to_move is None
    assert sum(trick.winner == "S" for trick in table.game.tricks) == tricks


def test_the_defenders_play_perfectly_when_the_class_leaves_the_line(monkeypatch):
    table = ordered_table(monkeypatch, "bettel", 34812)
    values = solve(table.game)
    send(table, "move", min(values, key=values.get))
    while tick_on(table) and (game := table.game).to_move:
        values = solve(game)
        send(table, "move", max(values, key=values.get))
    assert game.board.made is False


def test_the_teachers_tables_and_exercises_are_nobodys_progress(tmp_path):
    quiz = Lesson(SAMPLE).exercise("order")
    send(quiz, "name", "Pupil 01")
    send(quiz, "someone_else")
    assert asked(quiz) == "Who is learning?"
    before = Path(FILE_NAME).read_bytes()
    (tmp_path / "chat.txt").write_text("\n".join(pupil(f"P{n}", n).code for n in range(9)))
    position = Panel(Teacher().position()).press("Lay it on the table")
    report = Panel(Teacher().report("chat.txt"))
    report.press(report.buttons()[0]["label"])
    for panel in position, report, Panel(Teacher().deals()).press("Find a deal"):
        assert (asked(panel.widget), asked(panel.child)) == ("", "")
    assert send(report.child, "hint")["note"]
    send(position.child, "move", "7S")
    assert position.child.game.moves == ("7S",)
    assert Path(FILE_NAME).read_bytes() == before


def test_an_unforeseen_error_is_shown_in_the_panel(monkeypatch):
    monkeypatch.setattr(order_panel, "order", lambda *_: 1 / 0)
    panel = Panel(Teacher().deals()).press("Find a deal")
    assert "ZeroDivisionError" in panel.alert


def test_uploads_add_up_and_a_bad_file_does_not_stop_the_report():
    own, panel = read_exercise_set(EXAMPLE), Panel(Teacher().report())
    panel.upload({"code.txt": answering("A", own).code})
    assert "Add your exercise file" in panel.alert
    panel.upload({"code.txt": answering("B", own).code, "b.pdf": "%PDF", "a.toml": EXAMPLE})
    assert "b.pdf is damaged, or is neither" in panel.alert
    assert "2 pupils, 6 exercises" in panel.html
    assert panel.story == "Files: code.txt, code.txt, a.toml"
    panel.press("Start again", "Make the report")
    assert "No hand-in could be read" in panel.alert


def test_a_folder_and_an_upload_in_pieces_are_checked_against_the_class_list(tmp_path):
    (tmp_path / "sent").mkdir()
    (tmp_path / "sent" / "a.txt").write_text(pupil("A").code)
    panel, code = Panel(Teacher().report("sent")), pupil("B").code.encode()
    panel.write("Your class list", "A\nB\n<u>C")
    for offset, piece in (0, code[:50]), (50, code[50:]):
        data = b64encode(piece).decode()
        send(panel.widget, "file", {"file": 0, "name": "b.txt", "offset": offset, "data": data})
    panel.tick_if_busy(send(panel.widget, "add_files"))
    assert "Your class list has 3 names, read line by line." in panel.alert
    assert "1 of 3 on your class list: <u>C." in panel.alert
    assert "<u>" not in panel.html


def test_a_file_without_codes_can_be_the_class_list_until_its_names_are_edited():
    panel = Panel(Teacher().report())
    listed = workbook(Notes=[["Bring cards"]], Pupils=[["No.", "Name"], [1, "A"], [2, "B"], [3]])
    panel.upload({"7b.xlsx": listed, "a.txt": pupil("A").code})
    assert "no code in 7b.xlsx" in panel.alert
    assert [each["label"] for each in panel.scene["form"]["buttons"]] == [
        "Use 7b.xlsx as the class list"
    ]
    panel.press("Use 7b.xlsx as the class list")
    assert (panel.story, panel.field("Your class list")["text"]) == ("Files: a.txt", "A\nB")
    assert "1 of 2 on your class list: B." in panel.alert
    assert "row 4 has no name" in panel.alert
    panel.write("Your class list", "A\nC").press("Make the report")
    assert "1 of 2 on your class list: C." in panel.alert


def test_a_file_that_is_no_class_list_is_refused_and_the_typed_list_stays():
    panel = Panel(Teacher().report()).write("Your class list", "A")
    panel.upload({"long.txt": "B\n" * 1001})
    assert "1 to 1000 names" in panel.press("Use long.txt as the class list").story
    assert panel.field("Your class list")["text"] == "A"
    assert panel.press("Start again").scene["form"]["buttons"] == []


def test_a_name_stays_text_in_the_page():
    panel = Panel(Teacher().report())
    codes = [pupil("<u>Zoë", minutes=n).code for n in (1, 2)]
    panel.write("Paste", "\n".join([*codes, f"<u>{codes[0][:30]}"])).press("Make the report")
    assert "<u>" not in panel.html
    assert panel.html.count("&lt;u&gt;Zoë") == 3


def test_a_most_missed_exercise_opens_by_its_button(tmp_path):
    (tmp_path / "chat.txt").write_text("\n".join(pupil(f"P{n}", n).code for n in range(9)))
    panel = Panel(Teacher().report("chat.txt"))
    label = panel.buttons()[0]["label"]
    assert label.startswith("Open exercise")
    title = shown(panel.press(label).child)["question"]["title"]
    assert title.startswith(f"Exercise {label[-1]} of 8")
    assert "P3" not in str(panel.scene)
    assert "P3" in panel.press("Back to the report").html


def test_a_fault_in_the_class_list_loses_no_upload():
    panel = Panel(Teacher().report()).write("Your class list", '"A')
    assert "never closed" in panel.upload({"a.txt": pupil("A").code}).alert
    assert "Nobody is missing" in panel.write("Your class list", "A").press("Make the report").alert
