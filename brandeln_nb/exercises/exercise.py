"""An exercise: its author's texts, and a question of one of the kinds."""

from dataclasses import dataclass
from html import escape
from importlib import import_module
from pkgutil import iter_modules

from brandeln_nb.exercises import kinds
from brandeln_nb.exercises.fields import Fields, unknown
from brandeln_nb.exercises.question import Question
from brandeln_nb.i18n import Translator

TEXTS = ("title", "question", "hint", "why")
KINDS: dict[str, type[Question]] = {
    module.name: import_module(f"{kinds.__name__}.{module.name}").KIND
    for module in iter_modules(kinds.__path__)
}


@dataclass(frozen=True)
class Exercise:
    fields: Fields
    question: Question

    def asked(self, translator: Translator) -> str:
        """Returns the author's question, followed by the engine's statement of the task."""
        own = self.fields.text("question", translator)
        return f"{own} {self.question.ask().sentence(translator).strip()}".strip()

    def picture(self, translator: Translator) -> str:
        return f"<p>{escape(self.asked(translator))}</p>{self.question.picture(translator)}"


def read_exercise(fields: Fields) -> Exercise:
    kind = str(fields.need("kind")).strip().casefold()
    if kind not in KINDS:
        raise unknown("kind", kind, KINDS)
    fields.allow("kind", *TEXTS, *KINDS[kind].keys)
    for key in TEXTS:
        fields.text(key, Translator())
    return Exercise(fields, KINDS[kind].read(fields))
