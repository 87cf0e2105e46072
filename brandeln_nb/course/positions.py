"""The tables and pictures of an exercise file."""

from dataclasses import replace

from brandeln_nb.exercises.exercise_set import ExerciseSet
from brandeln_nb.exercises.fields import ENDING_KEYS, GAME_KEYS, Fields, unknown
from brandeln_nb.exercises.path import table_key
from brandeln_nb.exercises.shipped import shipped_study, study_names
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import errors_in_language, input_error
from brandeln_nb.render import pictures
from brandeln_nb.rules.cards import PACK
from brandeln_nb.rules.game import Game
from brandeln_nb.screens.table.screen import TableScreen, table_screen
from brandeln_nb.screens.table.setup import read_setup
from brandeln_nb.study.markup import with_names
from brandeln_nb.study.tree import Study

TABLE_KEYS = ("seats", "players", "open_hands", "hide", "notes")


def lesson_table(exercise_set: ExerciseSet, name: str, translator: Translator) -> TableScreen:
    fields = exercise_set.fields("table", name)
    with errors_in_language(translator), exercise_set.locating_errors("table", name):
        fields.allow(*GAME_KEYS, *ENDING_KEYS, *TABLE_KEYS, "study")
        fields.get("open_hands", False)  # The text "false" would count as true.
        setup = read_setup(_given(fields), **fields.some(*TABLE_KEYS))
    key, is_task = table_key(exercise_set, name), not exercise_set.exercises
    setup = replace(setup, lesson=f"table {name}", finish_key=key, is_task=is_task)
    return table_screen(setup, translator)


def lesson_picture(exercise_set: ExerciseSet, name: str, translator: Translator) -> pictures.Still:
    fields = exercise_set.fields("picture", name)
    with errors_in_language(translator), exercise_set.locating_errors("picture", name):
        fields.allow(*GAME_KEYS, *ENDING_KEYS, "cards", "captions")
        if "cards" not in fields.keys:
            return pictures.Still(pictures.picture(fields.game(), translator))
        texts = fields.get("captions", list[object]())
        captions = [with_names(translator.choose(text), translator) for text in texts]
        cards = fields.cards("cards", 1, len(PACK))
        return pictures.Still(pictures.row(cards, captions, translator))


def main_line(fields: Fields) -> Game:
    given = _given(fields)
    return given.lines[0] if isinstance(given, Study) else given


def _given(fields: Fields) -> Game | Study:
    """A table's `study` is a text, or the name of one of the course's."""
    if "study" not in fields.keys:
        return fields.game()
    if clash := fields.some(*GAME_KEYS, *ENDING_KEYS):
        raise input_error("fault.clash", name=min(clash), other="study")
    if "[" in (study := fields.get("study", "")):
        return Study.from_text(study)
    if study not in study_names():
        raise unknown("study", study, study_names())
    return shipped_study(study)
