"""The learner picks one of the author's answers."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from string import ascii_lowercase
from typing import ClassVar, Self

from brandeln_nb.exercises.display import Display, Options
from brandeln_nb.exercises.fields import Fields, own_text
from brandeln_nb.exercises.question import Verdict, reason
from brandeln_nb.exercises.stated import POSITION_KEYS, Stated, read_setting
from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.i18n.translator import LANGUAGES, PACKS
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.study.source import without_invisible

LETTERS = ascii_lowercase


def letter(number: int | str) -> str:
    """Labels a choice with a letter, because the choices themselves are often numbers."""
    return f"({LETTERS[int(number) - 1]})"


def _appearance(choice: object, translator: Translator) -> str:
    """Returns the same text for two choices that a pupil cannot tell apart."""
    text = without_invisible(own_text("choices", choice, translator))
    text = re.sub("[\ufe0e\ufe0f]", "", text)  # These only choose between text and emoji style.
    return " ".join(unicodedata.normalize("NFC", text).split())


class RuledOut(Reason):
    """Says that a choice is wrong, and adds its author's reason, which is the fact `why_not`."""

    def sentence(self, translator: Translator) -> str:
        why_not = own_text("why_not", self.facts["why_not"], translator)
        return f"{super().sentence(translator)} {why_not}".strip()


@dataclass(frozen=True)
class Choice(Stated):
    """The answer is the number of a choice, counted from 1."""

    choices: tuple[object, ...]
    right: Answer
    why_not: Mapping[str, object] = field(compare=False)  # By the number of a wrong choice.
    topic = "judgement"
    keys = ("choices", "right", "why_not", *POSITION_KEYS)
    defaults: ClassVar = {"question": "", "choices": (), "right": ()}

    @classmethod
    def read(cls, fields: Fields) -> Self:
        setting = read_setting(fields)
        fields.need("choices")
        choices, most = fields.get("choices", list[object]()), len(LETTERS)
        texts = [own_text("choices", each, Translator()) for each in choices]
        if not 2 <= len(texts) <= most or not all(texts):
            raise input_error("fault.choices", name="choices", most=most)
        typed = fields.need("right")
        right = typed if isinstance(typed, list) else [typed]
        if not right or not all(type(n) is int and 1 <= n <= len(choices) for n in right):
            raise input_error("fault.right", name="right", n=len(choices), typed=typed)
        why_not = fields.get("why_not", dict[str, object]())
        for number, text in why_not.items():
            if number not in map(str, range(1, len(choices) + 1)):
                raise input_error("fault.why_not", name="why_not", n=len(choices), typed=number)
            own_text("why_not", text, Translator())
        return cls(*setting, tuple(choices), tuple(map(str, sorted(set(right)))), why_not)

    def validate(self) -> None:
        for language, pack in product(LANGUAGES, PACKS):
            reader = Translator(language=language, pack=pack, draws_cards=True)
            shown = [_appearance(choice, reader) for choice in self.choices]
            for n, text in enumerate(shown):
                if (first := shown.index(text)) < n:
                    typed = _appearance(self.choices[n], Translator(language=language, pack=pack))
                    a, b = letter(first + 1), letter(n + 1)
                    raise input_error("fault.same_choices", name="choices", a=a, b=b, typed=typed)
        if not self.wrong:
            raise input_error("fault.all_right", name="right")
        for option in self.right:
            if option in self.why_not:
                raise input_error("fault.why_not_right", name="why_not", a=letter(option))

    @property
    def texts(self) -> tuple[object, ...]:
        return (*self.choices, *self.why_not.values())

    @property
    def options(self) -> Answer:
        return tuple(str(n + 1) for n in range(len(self.choices)))

    @property
    def wrong(self) -> Answer:
        return tuple(option for option in self.options if option not in self.right)

    @property
    def solution(self) -> Answer:
        return self.right[:1]

    @property
    def signature(self) -> str:
        return f"choice {len(self.choices)} {','.join(self.right)} {self.identity}"

    def hints(self) -> tuple[Reason, Reason, Reason]:
        think = reason("hint.choice")
        # If only one choice is wrong, ruling it out would give the answer away.
        look = reason("hint.not", letter=letter(self.wrong[-1])) if self.wrong[1:] else think
        return think, look, reason("hint.answer", answer=letter(self.right[0]))

    def mark(self, answer: Answer) -> Verdict:
        if answer[0] not in self.right:
            facts = {"letter": letter(answer[0]), "why_not": self.why_not.get(answer[0], "")}
            return Verdict(False, RuledOut("hint.not", facts))
        key = "why.one_of_several" if self.right[1:] else "hint.answer"
        return Verdict(True, reason(key, answer=letter(answer[0])))

    def display(self, translator: Translator) -> Display:
        labels = {option: self.answer_text((option,), translator) for option in self.options}
        choices = Options(translator.say("paper.tick_choice"), labels)
        return replace(super().display(translator), choices=choices)

    def answer_text(self, answer: Answer, translator: Translator) -> str:
        [option] = answer
        return f"{letter(option)} {own_text('choices', self.choices[int(option) - 1], translator)}"

    def answer_key(self, translator: Translator) -> tuple[str, str]:
        right = [self.answer_text((option,), translator).removesuffix(".") for option in self.right]
        return f"{translator.join(right, 'or')}.", ""


KIND = Choice
