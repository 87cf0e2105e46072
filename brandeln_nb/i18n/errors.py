"""Errors for bad input. They are plain ValueErrors in English that a widget can tell in German."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from brandeln_nb.i18n.translator import Translator


def input_error(key: str, of: type[ValueError] = ValueError, /, **facts: object) -> ValueError:
    """The fact `causes` is a list of errors, told one a line; `you` is the seat addressed."""
    error = of(_say(key, facts, Translator()))
    vars(error)["input_facts"] = key, facts
    return error


def is_input_error(error: BaseException) -> bool:
    return "input_facts" in vars(error)


def key_of(error: BaseException) -> str:
    return str(vars(error).get("input_facts", ("", {}))[0])


def facts_of(error: BaseException) -> dict[str, Any]:
    return dict(vars(error).get("input_facts", ("", {}))[1])


@contextmanager
def told_in(translator: Translator) -> Iterator[None]:
    """For an error that reaches a notebook's cell, with no widget to translate it."""
    try:
        yield
    except ValueError as error:
        if is_input_error(error):
            error.args = (cause(error, translator),)
        raise


def cause(error: BaseException, translator: Translator) -> str:
    key = key_of(error)
    return _say(key, facts_of(error), translator) if key else str(error)


def _say(key: str, facts: dict[str, Any], translator: Translator) -> str:
    causes = "\n".join(cause(error, translator) for error in facts.get("causes", ()))
    return replace(translator, you=facts.get("you")).say(key, **facts | {"causes": causes})
