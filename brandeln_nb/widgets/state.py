"""What the state of every widget has. A state never changes: a press gives a new one."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Known, Record
from brandeln_nb.progress.store import Progress
from brandeln_nb.rules.refusal import Reason


class Pending(NamedTuple):
    """A press that waits for a yes. `yes` and `no` are the words of its two buttons."""

    question: Reason
    run: Callable[[Any], Any]
    yes: str
    no: str
    otherwise: Callable[[Any], Any]


@dataclass(frozen=True, kw_only=True)
class State:
    translator: Translator
    store: Progress | None = None
    known: Known = field(default_factory=dict)
    turn: int = 0  # Of the learner whom this state belongs to.
    presenting: bool = False
    pending: Pending | None = None
    said: Reason | None = None

    @property
    def progress(self) -> Progress | None:
        """What happens in front of a class is nobody's progress."""
        return None if self.presenting else self.store

    @property
    def code(self) -> str:
        """Of the game shown, if there is one."""
        return ""

    def afresh(self) -> Self:
        """For another learner, who must find nothing of the last."""
        return self

    def missing(self, record: Record, copy: Record) -> Reason | None:
        """What the browser's copy would add to this widget."""
        n = len(record.lacking(copy, self.known)) if self.known else 0
        return Reason("progress.remembered", {"n": n}) if n else None

    def presented(self, on: bool) -> Self:
        return replace(self, presenting=on)

    def asking(
        self,
        question: Reason,
        run: Callable[[Self], Self],
        yes: str,
        no: str = "cancel",
        otherwise: Callable[[Self], Self] = lambda state: state,
    ) -> Self:
        return replace(self, pending=Pending(question, run, yes, no, otherwise))

    def picture(self, translator: Translator) -> str:
        """HTML, for where widgets do not run."""
        raise NotImplementedError

    def text(self, translator: Translator) -> str:
        raise NotImplementedError
