"""Errors for bad input. They are plain ValueErrors in English that a widget can tell in German."""

from dataclasses import replace
from typing import Any

from brandeln_nb.words.voice import Voice


class _Told(str):
    """A message that remembers its key and facts."""

    key: str
    facts: dict[str, Any]


def unusable(key: str, /, **facts: object) -> ValueError:
    """The fact `causes` is a list of errors, told one a line; `you` is the seat addressed."""
    told = _Told(_say(key, facts, Voice()))
    told.key, told.facts = key, facts
    return ValueError(told)


def is_told(error: BaseException) -> bool:
    return bool(error.args) and isinstance(error.args[0], _Told)


def cause(error: BaseException, voice: Voice) -> str:
    return _say(error.args[0].key, error.args[0].facts, voice) if is_told(error) else str(error)


def _say(key: str, facts: dict[str, Any], voice: Voice) -> str:
    causes = "\n".join(cause(error, voice) for error in facts.get("causes", ()))
    return replace(voice, you=facts.get("you")).say(key, **facts | {"causes": causes})
