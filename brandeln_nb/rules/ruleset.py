"""The two points on which the old rule books differ."""

from dataclasses import dataclass
from typing import Literal

from brandeln_nb.i18n.errors import input_error


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """`must_trump`: a player who cannot follow suit must trump if able.

    `overtake`: when a player must beat the winning card if able, in "bettel" or "always".
    """

    must_trump: bool = True
    overtake: Literal["bettel", "always"] = "bettel"

    def __post_init__(self) -> None:
        if not isinstance(self.must_trump, bool):
            raise input_error("fault.must_trump", typed=self.must_trump)
        if self.overtake not in ("bettel", "always"):
            raise input_error("fault.overtake", typed=self.overtake)

    def __str__(self) -> str:
        return next((name for name, rules in RULE_SETS.items() if rules == self), repr(self))


RULE_SETS = {
    "pierer-1857": Rules(must_trump=True, overtake="bettel"),
    "meyers-1905": Rules(must_trump=False, overtake="always"),
}


def read_rules(typed: object) -> Rules:
    if isinstance(typed, Rules):
        return typed
    name = "-".join(str(typed).casefold().replace("_", " ").split())
    if name not in RULE_SETS:
        raise input_error("fault.rules", typed=typed)
    return RULE_SETS[name]
