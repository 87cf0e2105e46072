"""Refuses values nested so deeply that reading or showing them would exhaust Python."""

import re

from brandeln_nb.i18n.errors import input_error

DEEPEST = 20  # An exercise file needs five levels.
_KEY_PART = r"""(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')"""
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY_PART}[ \t]*+){{{DEEPEST}}}")


def too_deep() -> ValueError:
    return input_error("fault.deep", most=DEEPEST)


def check_keys(toml: str) -> None:
    """Before parsing, because the parser's memory grows with the square of a dotted key."""
    if key := _LONG_KEY.search(toml):
        raise input_error("fault.long_key", n=toml.count("\n", 0, key.start()) + 1, most=DEEPEST)


def check_depth(value: object) -> None:
    level = [value]
    for _ in range(DEEPEST + 1):
        nests = (each for each in level if isinstance(each, dict | list))
        level = [v for each in nests for v in (each.values() if isinstance(each, dict) else each)]
    if level:
        raise too_deep()
