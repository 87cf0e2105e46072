"""Write exercises, have them proved, and get everything that pupils need."""

import re
from importlib.resources import files

from ipywidgets import Widget

from brandeln_nb.classroom import controls, handouts
from brandeln_nb.classroom.check import check
from brandeln_nb.classroom.upload import Files, Upload
from brandeln_nb.teaching.files import decode
from brandeln_nb.teaching.lesson import Lesson
from brandeln_nb.teaching.sheet import LARGEST, Sheet, read_sheet
from brandeln_nb.words import Voice
from brandeln_nb.words.faults import cause, unusable


def template(language: str) -> str:
    return (files(__package__) / "templates" / f"{language}.toml").read_text("utf-8")


def _read(source: str, voice: Voice) -> Sheet:
    """The box shows no line numbers, so an error quotes the line that it names."""
    try:
        return read_sheet(source)
    except ValueError as error:
        if not (at := re.search(r"\(at line (\d+), column \d+\)\.$", str(error))):
            raise
        line = re.split(r"\r+\n?|\n", source)[int(at[1]) - 1]
        quoted = voice.phrase("panel.at_line", n=at[1], line=line)
        raise ValueError(f"{cause(error, voice)}\n{quoted}") from None


def exercises_panel(voice: Voice) -> Widget:
    source = controls.text_box(voice.say("panel.source"), 18, template(voice.language))
    result = controls.Result(voice)
    pupils = controls.ForPupils(voice, lambda: result.show(made) if result.children else None)
    keep = controls.links([], voice)

    def made() -> list[Widget]:
        sheet, theirs = _read(source.value, voice), pupils.voice
        verdict = check(sheet, voice)[0]
        notebook, code = handouts.for_screen(sheet, theirs)
        lesson = Lesson(sheet.code, language=theirs.language, pack=theirs.pack)
        preview = controls.Result(voice)
        return [
            controls.sentences([f"✓ {verdict}", voice.say("panel.keep")]),
            controls.links([notebook, *handouts.for_print(sheet, theirs)[:2], code], voice),
            controls.text_box(voice.say("panel.code"), 3, sheet.code),
            controls.button(
                voice.say("panel.try"), lambda: preview.show(lambda: [lesson.exercises()])
            ),
            preview,
        ]

    def edited(_change: object = None) -> None:
        result.clear()  # Its files are of the text before.
        file = voice.word("handout_file", "source")
        keep.value = controls.link(voice.say("handout.source"), file, source.value.encode())

    def opened(uploads: Files) -> None:
        [(_, data)] = uploads

        def loaded() -> list[Widget]:
            if len(data) > LARGEST:
                raise unusable("panel.too_large", kilobytes=LARGEST // 1000)
            source.value = decode(data)
            return made()

        result.show(loaded)

    source.observe(edited, "value")
    edited()
    return controls.panel(
        controls.line(Upload(voice.say("panel.open"), opened, LARGEST), keep),
        source,
        controls.line(*pupils.menus),
        controls.button(voice.say("panel.check"), lambda: result.show(made), main=True),
        result,
    )
