"""In German: a teacher makes exercises, two pupils answer them, and the report is read."""

import csv
import shutil

from playwright.sync_api import expect

from tests.browser.hosts import PANEL, press


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def download(page, name, path):
    with page.expect_download() as started:
        page.get_by_role("link", name=name).first.click()
    started.value.save_as(path)
    return path


def use(table, *names):
    for name in names:
        press(button(table, name))


def make_exercises(page):
    maker = page.locator(".brandeln-table").nth(1)  # The handouts come first.
    maker.get_by_label("Titel der Sammlung").fill("Montag")
    use(maker, "Neue Aufgabe", "Wer gewinnt den Stich?", "Kreuz-Ass", "Karo-Ass", "Karo-Sieben")
    expect(maker.get_by_role("status")).to_contain_text("Nötig sind 4 Karten, bisher sind es 3.")
    use(maker, "Kreuz-Bube", "Karo", "Fertig", "Neue Aufgabe", "Eine Antwort wählen")
    maker.get_by_label("Frage").fill("Was würdest du bieten?")
    maker.get_by_label("Antworten, eine pro Zeile").fill("Passen\nFünf")
    use(maker, "(b) Fünf")

    maker.evaluate("table => table.classList.add('old')")
    page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    expect(maker).not_to_contain_class("old", timeout=120_000)
    expect(maker.get_by_label("Frage")).to_have_value("Was würdest du bieten?")

    use(maker, "Karten wählen", "Herz-Bube", "Herz-Sieben", "Herz-Ass", "Herz-König", "Kreuz-Ass")
    use(maker, "Pik-Neun", "Karo-Neun", "Fertig", "Neue Aufgabe", "Eine Zahl berechnen")
    maker.get_by_label("Frage").fill("Welcher Anteil der Karten ist Trumpf?")
    maker.get_by_label("Lösung").fill("0,25")
    expect(maker.get_by_role("status")).to_contain_text("In Ordnung")
    # The click must not outrun the text that was typed just before it.
    maker.get_by_label("Erklärung").fill("Sieben von 28.")
    button(maker, "Fertig").click()
    use(maker, "Austeilen")
    return maker.get_by_label("Aufgabencode").input_value()


def answer(page, card, choice, *numbers):
    table = page.locator(".brandeln-table:has(.bn-pager)")
    press(table.get_by_role("button", name=card))
    use(table.locator(".bn-pager"), "2")
    use(table, choice)
    use(table.locator(".bn-pager"), "3")
    for number in numbers:
        table.get_by_label("Deine Antwort").fill(number)
        use(table, "Prüfen")
    return table


def type_lines(box, *lines):
    box.click()
    for n, line in enumerate(lines):
        if n:
            box.page.keyboard.press("Enter")
        box.page.keyboard.type(line)
    expect(box).to_have_value("\n".join(lines))


def test_enter_begins_a_new_line_in_the_teachers_boxes(visit, course):
    (course / "typing").mkdir()
    for name in ("prepare.ipynb", "report.ipynb", "sample-class.csv"):
        shutil.copy(course / "teacher" / name, course / "typing")
    page = visit("typing/prepare.ipynb").page
    use(page, "Other sets")
    type_lines(page.get_by_label("Or an exercise code"), "a", "b")
    use(page, "Back", "New exercise", "Choose an answer")
    type_lines(page.get_by_label("Answers, one a line"), "32", "28", "52")
    expect(page.locator("[data-action=mark]")).to_have_text(["(a) 32", "(b) 28", "(c) 52"])
    type_lines(page.get_by_label("Explanation"), "a", "b")
    page = visit("typing/report.ipynb").page
    for label in ("Paste the chat", "Your class list"):
        type_lines(page.get_by_label(label).first, "a", "b")


def test_the_whole_round(visit, course):
    """Each notebook has a kernel of its own. Pupils are kept apart by their folders."""
    shutil.copytree(course / "teacher" / "de", course / "own")
    page = visit("own/vorbereiten.ipynb").page
    exercise_code = make_exercises(page)
    download(page, "Notebook für die Klasse", course / "first" / "klasse.ipynb")

    page = visit("first/klasse.ipynb").page
    table = answer(page, "Karo-Sieben", "(b) Fünf", "1,000", "25 %")
    expect(table).to_contain_text("Sieben von 28.")
    page.get_by_label("Dein Name").fill("Kind <b>")
    button(page, "Abgeben").click()
    first = page.get_by_label("Abgabecode von Kind <b>").input_value()

    (course / "second").mkdir()
    shutil.copy(course / "de" / "von-deiner-lehrkraft.ipynb", course / "second" / "box.ipynb")
    page = visit("second/box.ipynb").page
    # This browser knows the first pupil, so the second is asked for a name.
    page.get_by_label("Neu hier? Dein Name").first.fill("=1+1")
    button(page, "Namen speichern").click()
    expect(page.locator(".bn-ask")).to_have_count(0)
    page.get_by_label("Füge hier den Code").fill(f"Hallo!\n{exercise_code}")
    button(page, "Aufgaben öffnen").click()
    answer(page, "Karo-Ass", "(a) Passen", "0,5", "1/4")
    button(page, "Ja, abgeben").click()
    second = page.get_by_label("Abgabecode von =1+1").input_value()

    page = visit("own/auswerten.ipynb").page
    panel = page.locator(".brandeln-table").first
    panel.get_by_label("Fügen Sie den Chat").fill(
        f"9:31 {first.lower()}\n> {second}\n{second[:-9]}"
    )
    panel.get_by_label("Ihre Klassenliste").fill("Kind <b>\n=1+1\nKind 3")
    button(panel, "Auswerten").click()
    expect(panel).to_contain_text("Montag2 Abgaben, 3 Aufgaben. Auf Anhieb richtig: 50 %.")
    film = course / "own" / "film.txt"
    film.write_bytes(b"x" * 12_000_000)  # More than Jupyter takes in one message.
    (again := course / "own" / "again.txt").write_text(first)
    panel.get_by_label("Dateien hinzufügen").set_input_files([film, again])
    expect(panel.get_by_role("status")).to_have_text("Dateien: again.txt")
    for note in (
        "film.txt ist zu groß",
        "Text, Zeile 3",
        "1 von 3 auf Ihrer Klassenliste: Kind 3.",
    ):
        expect(panel.get_by_role("alert")).to_contain_text(note)
    expect(panel.get_by_role("table", name="Wer hat was").locator("tbody tr")).to_have_text(
        ["=1+101✗✗○", "Kind <b>33✓✓✓"]
    )
    for wrong in ("A♦", "(a) Passen", "0,5"):
        expect(panel).to_contain_text(f"Häufigste falsche Antwort, 1-mal: {wrong}.")
    button(panel, "Aufgabe 3 öffnen").click()
    expect(page.get_by_text("Welcher Anteil")).to_be_in_viewport(ratio=1)
    expect(button(panel, "Zurück zur Auswertung")).to_be_in_viewport()
    use(panel, "Zurück zur Auswertung")
    marks = download(page, "Ergebnisse", course / "own" / "marks.csv").read_text("utf-8-sig")
    rows = [(r["Name"], r["Gelöst"]) for r in csv.DictReader(marks.splitlines(), delimiter=";")]
    assert rows == [("'=1+1", "1"), ("Kind <b>", "3"), ("Kind 3", "")]
