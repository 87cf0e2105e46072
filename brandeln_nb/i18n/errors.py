"""Errors for bad input. They are plain ValueErrors in English that a widget can tell in German."""

from dataclasses import replace
from typing import Any

from brandeln_nb.i18n.translator import Translator


class _Told(str):
    """A message that remembers its key and facts."""

    key: str
    facts: dict[str, Any]


def input_error(key: str, /, **facts: object) -> ValueError:
    """The fact `causes` is a list of errors, told one a line; `you` is the seat addressed."""
    told = _Told(_say(key, facts, Translator()))
    told.key, told.facts = key, facts
    return ValueError(told)


def is_told(error: BaseException) -> bool:
    return bool(error.args) and isinstance(error.args[0], _Told)


def cause(error: BaseException, translator: Translator) -> str:
    return (
        _say(error.args[0].key, error.args[0].facts, translator) if is_told(error) else str(error)
    )


def _say(key: str, facts: dict[str, Any], translator: Translator) -> str:
    causes = "\n".join(cause(error, translator) for error in facts.get("causes", ()))
    return replace(translator, you=facts.get("you")).say(key, **facts | {"causes": causes})
