"""The learner types a number."""

from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import ClassVar, Self

from brandeln_nb.exercises.display import Display
from brandeln_nb.exercises.fields import Fields, blame_key
from brandeln_nb.exercises.figures import read_figures, value_of, with_plain_digits
from brandeln_nb.exercises.question import Verdict, reason
from brandeln_nb.exercises.stated import POSITION_KEYS, Stated, read_setting
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.progress.record import LONGEST_WORD, Answer
from brandeln_nb.rules.refusal import Reason

_ROUND_NUMBERS = [0, *(sign * 10**n for sign in (1, -1) for n in range(2 * LONGEST_WORD))]


def _figures(key: str, given: object) -> str:
    """Reads a file's value, which is a TOML number or a text such as "1/4"."""
    if isinstance(given, str):
        with blame_key(key):  # A file with 2⁴ in it must still open. `validate` refuses it.
            return read_figures(with_plain_digits(given), Translator())
    figures = f"{Decimal(str(given)):f}" if type(given) in (int, float) else ""
    if len(figures) > LONGEST_WORD or value_of(figures) is None:
        raise input_error("fault.type", name=key, wanted="number", typed=given)
    return figures


def _value(figures: str) -> Fraction:
    value = value_of(figures)
    assert value is not None
    return value


@dataclass(frozen=True)
class Number(Stated):
    """The answer is one word, as `read_figures` gives it."""

    answer: str
    tolerance: str
    written: tuple[tuple[str, object], ...]  # Both keys, with their values as the file has them.
    topic = "calculation"
    keys = ("answer", "tolerance", *POSITION_KEYS)
    defaults: ClassVar = {"question": "", "answer": "", "tolerance": ""}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        setting, answer = read_setting(fields), _figures("answer", fields.need("answer"))
        tolerance = _figures("tolerance", fields.keys.get("tolerance", 0))
        if _value(tolerance) < 0:
            raise input_error("fault.negative", name="tolerance")
        return cls(*setting, answer, tolerance, tuple(fields.some("answer", "tolerance").items()))

    def validate(self) -> None:
        for key, given in self.written:
            if isinstance(given, str):
                with blame_key(key):
                    read_figures(given, Translator())

    @property
    def solution(self) -> Answer:
        return (self.answer,)

    @property
    def signature(self) -> str:
        """Leaves out the tolerance, so that a teacher can widen it after the hand-in."""
        return f"number {_value(self.answer)} {self.identity}"

    def hints(self) -> tuple[Reason, Reason, Reason]:
        value = _value(self.answer)
        low = max(n for n in _ROUND_NUMBERS if n < value)
        high = min(n for n in _ROUND_NUMBERS if n > value)
        return (
            reason("hint.number"),
            reason("hint.between", low=low, high=high),
            reason("hint.figures", answer=self.answer),
        )

    def fits(self, answer: Answer) -> bool:
        return len(answer) == 1 and value_of(answer[0]) is not None

    def mark(self, answer: Answer) -> Verdict:
        off = _value(answer[0]) - _value(self.answer)
        if abs(off) <= _value(self.tolerance):
            return Verdict(True, reason("why.near" if off else "hint.figures", answer=self.answer))
        return Verdict(False, reason("why.too_large" if off > 0 else "why.too_small", n=answer[0]))

    def typed(self, text: str, translator: Translator) -> Answer:
        return (read_figures(text, translator),)

    def _tolerance_note(self, translator: Translator) -> str:
        return translator.say("quiz.within", n=self.tolerance) if _value(self.tolerance) else ""

    def instruction(self, translator: Translator) -> str:
        return f"{super().instruction(translator)} {self._tolerance_note(translator)}".strip()

    def display(self, translator: Translator) -> Display:
        title = f"{self._tolerance_note(translator)} {translator.say('quiz.your_answer')}:"
        return replace(super().display(translator), field=title.strip())

    def answer_text(self, answer: Answer, translator: Translator) -> str:
        return translator.format_field(answer[0], "figures")

    def answer_key(self, translator: Translator) -> tuple[str, str]:
        return f"{self.answer_text(self.solution, translator)}.", self._tolerance_note(translator)

    def mistake_key(self, answer: Answer) -> Fraction:
        return _value(answer[0])


KIND = Number
