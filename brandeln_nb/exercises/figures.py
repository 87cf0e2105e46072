"""Reads numbers as people type them: 0.25, 0,25, 25% and 1/4 are the same."""

import re
import unicodedata
from fractions import Fraction

from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.progress.record import LONGEST_WORD

_DECIMAL = r"(?:\d+\.?\d*|\.\d+)"
_FIGURES = re.compile(rf"(-?{_DECIMAL})(?:(%)|/({_DECIMAL}))?", re.ASCII)
_SIGNS = str.maketrans("−–⁄", "--/")
_GROUPED = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?![\d.,])")
_FRACTION_ALONE = re.compile(r"\s*[-+−–]?\s*(?:[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[/⁄][₀-₉]+)\s*")


def value_of(figures: str) -> Fraction | None:
    """Returns the value of a text from `read_figures`, or None for any other text."""
    if not (parts := _FIGURES.fullmatch(figures)):
        return None
    divisor = Fraction(100 if parts[2] else parts[3] or 1)
    return Fraction(parts[1]) / divisor if divisor else None


def with_plain_digits(typed: str) -> str:
    """Replaces every other form of a digit. A space before ½ keeps 1½ from becoming 11/2."""
    return unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", typed)).translate(_SIGNS)


def read_figures(typed: str, translator: Translator) -> str:
    """Returns the number as it was typed, but with a decimal point and without spaces."""

    def ungrouped(number: re.Match[str]) -> str:
        figures, sign = number[0], number[1]
        if sign not in ".," or figures.count(sign) > 1:
            return figures.replace(sign, "")
        if sign == translator.word("list", "decimal") and not figures.endswith("000"):
            return figures
        whole, rest = figures.split(sign)
        small = f"{whole}.{rest}".rstrip("0").rstrip(".")
        raise input_error("fault.thousands", typed=figures, large=whole + rest, small=small)

    if not typed.strip():
        raise input_error("fault.no_number")
    # "No" is Unicode's class of raised, lowered and circled digits and of fractions: 2⁴ is not 24.
    if "No" in map(unicodedata.category, typed) and not _FRACTION_ALONE.fullmatch(typed):
        raise input_error("fault.number", typed=typed[:LONGEST_WORD])
    text = _GROUPED.sub(ungrouped, with_plain_digits(typed).strip().removeprefix("+"))
    figures = re.sub(r" ?([-/%]) ?", r"\1", " ".join(text.split())).replace(",", ".")
    if len(figures) > LONGEST_WORD or value_of(figures) is None:
        raise input_error("fault.number", typed=typed[:LONGEST_WORD])
    return figures
