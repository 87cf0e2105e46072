"""Numbers as people type them: 0.25, 0,25, 25% and 1/4 are the same."""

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


def value_of(figures: str) -> Fraction | None:
    """Of what `read_figures` gives. A hand-in may hold any other word, which has none."""
    if not (parts := _FIGURES.fullmatch(figures)):
        return None
    divisor = Fraction(100 if parts[2] else parts[3] or 1)
    return Fraction(parts[1]) / divisor if divisor else None


def read_figures(typed: str, translator: Translator) -> str:
    """With a decimal point and no spaces, and else as typed."""

    def ungrouped(number: re.Match[str]) -> str:
        figures, sign = number[0], number[1]
        if sign not in ".," or figures.count(sign) > 1:
            return figures.replace(sign, "")
        if sign == translator.word("list", "decimal") and not figures.endswith("000"):
            return figures
        whole, rest = figures.split(sign)
        small = f"{whole}.{rest}".rstrip("0").rstrip(".")
        raise input_error("fault.thousands", typed=figures, large=whole + rest, small=small)

    # A space before ½, or 1½ would become 11/2.
    text = unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", typed)).translate(_SIGNS)
    text = _GROUPED.sub(ungrouped, text.strip().removeprefix("+"))
    figures = re.sub(r" ?([-/%]) ?", r"\1", " ".join(text.split())).replace(",", ".")
    if len(figures) > LONGEST_WORD or value_of(figures) is None:
        raise input_error("fault.number", typed=typed[:LONGEST_WORD])
    return figures
