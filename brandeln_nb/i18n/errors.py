"""Errors for bad input: ValueErrors in English that keep their facts, so they can be translated."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from brandeln_nb.i18n.translator import Translator


def input_error(key: str, of: type[ValueError] = ValueError, /, **facts: object) -> ValueError:
    """Makes an error whose message is the catalogue's entry `key`, filled in with the facts.

    The fact `causes` is a list of errors, each shown on its own line. The fact `you` is the seat
    that the message addresses.
    """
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
def errors_in_language(translator: Translator) -> Iterator[None]:
    """Translates an input error on its way to a notebook's cell, where no widget would do so."""
    try:
        yield
    except ValueError as error:
        if is_input_error(error):
            error.args = (error_message(error, translator),)
        raise


def error_message(error: BaseException, translator: Translator) -> str:
    """Returns the error's message, in the translator's language if it is an input error."""
    key = key_of(error)
    return _say(key, facts_of(error), translator) if key else str(error)


def _say(key: str, facts: dict[str, Any], translator: Translator) -> str:
    causes = "\n".join(error_message(error, translator) for error in facts.get("causes", ()))
    return replace(translator, you=facts.get("you")).say(key, **facts | {"causes": causes})
