"""A screen is a state, a table of actions, and a scene that is drawn from the state."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from brandeln_nb.i18n import Translator
from brandeln_nb.progress.changes import Change
from brandeln_nb.progress.keeper import Progress
from brandeln_nb.progress.record import Questions, Record
from brandeln_nb.render.scene import Scene
from brandeln_nb.rules.refusal import Reason

if TYPE_CHECKING:
    from brandeln_nb.screens.actions import Action

S = TypeVar("S", bound="Screen")


class Outcome(NamedTuple, Generic[S]):
    """What an action returns if it does more than give a new state."""

    state: S
    changes: tuple[Change, ...] = ()  # For the record keeper to apply.
    notice: Reason | None = None  # Tells the learner what the press did.
    removals: tuple[str, ...] = ()  # Keys for the browser to remove from its storage.


@dataclass(frozen=True, kw_only=True)
class Screen:
    """The fields are the screen's state. It never changes: an action returns a new one."""

    translator: Translator
    presenting: bool = False  # It fills a projector's screen.
    children: tuple["Screen", ...] = ()  # Other screens, which are shown below this one.
    # The controller sets these before each action, so that an action is a pure function.
    progress: Progress | None = None  # With None, what happens here is nobody's progress.
    now: float = 0
    seed: str = ""
    site: str = ""  # On the site's own pages, the address of its root. It is empty in Jupyter.

    reads_progress: ClassVar[bool] = True

    @property
    def actions(self) -> Mapping[str, "Action[Any]"]:
        return {}

    def scene(self) -> Scene:
        raise NotImplementedError

    def picture(self, translator: Translator) -> str:
        """HTML for hosts that run no widget."""
        raise NotImplementedError

    def text(self, translator: Translator) -> str:
        """Plain text for a terminal."""
        raise NotImplementedError

    @property
    def record(self) -> Record:
        return self.progress.roster.current if self.progress else Record()

    @property
    def questions(self) -> Questions:
        """The questions that this screen can mark."""
        return {}

    @property
    def code(self) -> str:
        """The code of the game shown, if there is one."""
        return ""

    def after_action(self, before: Self) -> Self | Outcome[Self]:
        """Runs after each of the screen's own actions, so that saving is decided in one place."""
        return self

    def with_stored_work(self) -> Self:
        """Takes in what other screens have saved."""
        return self

    def on_display(self) -> Self:
        """Runs whenever a browser begins to show the screen."""
        return self

    def with_browser_storage(self, items: Mapping[str, str]) -> Self:
        """Takes in what the browser stores for us, by the keys that follow "brandeln:"."""
        return self

    def with_link(self, text: str) -> Self:
        """Opens what follows "#" in the page's address. A stranger may have written that."""
        return self

    def for_next_learner(self) -> "Screen":
        """The screen without any of the last learner's work."""
        return self

    def after_projector_switch(self) -> Self:
        """Runs when `presenting` has been switched on or off."""
        return self

    def restorable(self, record: Record, copy: Record) -> Reason | None:
        """Says what the browser's copy would add to this screen, if anything."""
        n = len(record.answers_gained(copy, self.questions)) if self.questions else 0
        return Reason("progress.remembered", {"n": n}) if n else None
