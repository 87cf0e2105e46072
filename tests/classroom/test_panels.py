import re
from base64 import b64decode
from html import unescape

import ipywidgets
import pytest
from brandeln_nb.widgets.scene_widget import SceneWidget

from brandeln_nb import Game, Table, Teacher
from brandeln_nb.classroom.panels import deal_panels
from brandeln_nb.classroom.panels.upload import Upload
from brandeln_nb.exercises.exercise_set import read_exercise_set
from tests.classroom.made_up import answering, pupil
from tests.screens.presses import shown
from tests.support import EXAMPLE


class Panel:
    """Uses a panel by its labels."""

    def __init__(self, widget):
        self.widget = widget

    def all(self, kind=object):
        def walk(widget):
            yield widget
            for child in getattr(widget, "children", ()):
                yield from walk(child)

        return [each for each in walk(self.widget) if isinstance(each, kind)]

    def __getitem__(self, label):
        return next(w for w in self.all() if getattr(w, "description", "").startswith(label))

    def upload(self, files):
        [control] = self.all(Upload)
        for name, text in files.items():
            message = {"name": name, "last": name == list(files)[-1]}
            control._handle_custom_msg(message, [text.encode()[: control.largest + 1]])

    @property
    def html(self):
        return "".join(each.value for each in self.all(ipywidgets.HTML)[1:])

    @property
    def alert(self):
        return unescape("".join(re.findall(r'role="alert">(.*?)</div>', self.html)))

    @property
    def files(self):
        links = re.findall(r'download="(.*?)" href=".*?,(.*?)"', self.html)
        return {name: b64decode(data).decode() for name, data in links}


def _tables(panel):
    return len(panel.all(Table))


# For each panel, what each of its buttons must bring about, in the order in which they stand.
EFFECTS = {
    "handouts": [],
    "position": [lambda panel: _tables(panel) == 1],
    "deals": [lambda panel: _tables(panel) == 1 and "BG1" in panel.html],
    "report": [lambda panel: "Pupil A" in panel.html, lambda panel: "Pupil A" not in panel.html],
}


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", EFFECTS)
def test_every_control_has_a_label_and_every_button_has_its_effect(language, name):
    panel = Panel(getattr(Teacher(language), name)())
    controls = [w for w in panel.all() if not isinstance(w, ipywidgets.Box | ipywidgets.HTML)]
    assert controls
    assert all(control.description for control in controls)
    for box in panel.all(ipywidgets.Textarea)[:1]:
        box.value = pupil("Pupil A").code
    for button, effect in zip(panel.all(ipywidgets.Button), EFFECTS[name], strict=True):
        assert not effect(panel)
        button.click()
        assert effect(panel)
        assert panel.alert == ""


def test_handouts_follow_the_chosen_lesson_language_and_pack():
    panel = Panel(Teacher().handouts())
    assert "brandeln-in-25-minutes-worksheet.html" in panel.files
    panel["Pupils' language"].value, panel["Cards"].value = "de", "german"
    assert "Unter und Sieben" in panel.files["brandeln-regeln.html"]
    panel["Lesson"].label = "6. Payouts, and Mord"
    assert "6-abrechnung-und-mord-loesungen.html" in panel.files


def test_typed_hands_come_onto_the_table_or_the_fault_is_told():
    panel = Panel(Teacher().position())
    panel["Bid"].label, panel["Trumps"].label, panel["South"].value = "Four", "clubs", "Kreuz A, K"
    panel["Lay"].click()
    game = panel.all(Table)[0].game
    assert (game.hands["S"], game.bid, game.trump) == (("AC", "KC"), "4", "clubs")
    panel["Bid"].index = 0
    panel["Lay"].click()
    assert "needs seven cards" in panel.alert
    for seat, hand in Game.deal(1).hands.items():
        panel[seat.name.title()].value = str(hand)
    panel["Lay"].click()
    assert panel.all(Table)[0].game == Game.deal(1)


def test_an_ordered_deal_comes_with_its_number_and_its_code():
    panel = Panel(Teacher().deals())
    panel["South is to get"].value = "top_trumps"
    panel["Find"].click()
    game = panel.all(Table)[0].game
    assert Game.deal(re.search(r"board: (\d+)", panel.html)[1]) == game
    assert game.code in panel.html


def test_an_unforeseen_error_is_shown_in_the_panel(monkeypatch):
    monkeypatch.setattr(deal_panels, "order", lambda *_: 1 / 0)
    panel = Panel(Teacher().deals())
    panel["Find"].click()
    assert "ZeroDivisionError" in panel.alert


def test_uploads_add_up_and_a_bad_file_does_not_stop_the_report():
    own, panel = read_exercise_set(EXAMPLE), Panel(Teacher().report())
    panel.upload({"code.txt": answering("A", own).code})
    assert "Add your exercise file" in panel.alert
    panel.upload({"code.txt": answering("B", own).code, "b.pdf": "%PDF", "a.toml": EXAMPLE})
    assert "b.pdf is damaged, or is neither" in panel.alert
    assert "2 pupils, 6 exercises" in panel.html
    panel["Start again"].click()
    panel["Make the report"].click()
    assert "No hand-in could be read" in panel.alert


def test_a_folder_and_an_upload_in_pieces_are_checked_against_the_class_list(tmp_path):
    (tmp_path / "sent").mkdir()
    (tmp_path / "sent" / "a.txt").write_text(pupil("A").code)
    panel, code = Panel(Teacher().report("sent")), pupil("B").code.encode()
    panel["Your class list"].value = "A\nB\n<u>C"
    for piece, more in (code[:50], True), (code[50:], False):
        message = {"name": "b.txt", "more": more, "last": True}
        panel.all(Upload)[0]._handle_custom_msg(message, [piece])
    assert "Your class list has 3 names, read line by line." in panel.alert
    assert "1 of 3 on your class list: <u>C." in panel.alert
    assert "<u>" not in panel.html


def test_a_name_stays_text_in_the_page():
    panel = Panel(Teacher().report())
    codes = [pupil("<u>Zoë", minutes=n).code for n in (1, 2)]
    panel["Paste"].value = "\n".join([*codes, f"<u>{codes[0][:30]}"])
    panel["Make the report"].click()
    assert "<u>" not in panel.html
    assert panel.html.count("&lt;u&gt;Zoë") == 3


def test_a_most_missed_exercise_opens_by_its_button(tmp_path):
    (tmp_path / "chat.txt").write_text("\n".join(pupil(f"P{n}", n).code for n in range(9)))
    panel = Panel(Teacher().report("chat.txt"))
    button = panel["Open exercise"]
    button.click()
    [widget] = panel.all(SceneWidget)
    assert shown(widget)["question"]["title"].startswith(f"Exercise {button.description[-1]} of 8")
