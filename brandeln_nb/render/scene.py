"""All that a screen shows, as typed parts. The browser only draws them.

frontend/scene.ts is written from this file: run `python -m tests.screens.test_types`.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    value: object = None
    refusal: str | None = None  # Why the rules forbid this move. It is shown instead of being sent.
    dim: bool = False
    main: bool = False
    on: bool | None = None
    suit: str | None = None
    grade: str | None = None


@dataclass(frozen=True)
class Sprite:
    """A card or a stack of tokens. Spots such as "hand-0" are placed by layout.css."""

    key: str
    at: str
    z: int
    face: str | None = None
    shift: float = 0
    origin: str | None = None  # The spot from which it flies in.
    target: str | None = None  # Where the browser moves it when pressed, before Python answers.
    tokens: int | None = None
    trump: bool = False
    promoted: bool = False
    marked: bool = False
    pointed: bool = False  # By a note, or by the coach.
    badge: str | None = None
    value: str | None = None
    button: Button | None = None


@dataclass(frozen=True)
class Plate:
    at: str
    name: str
    roles: dict[str, str]
    says: str
    tricks: int
    turn: bool


@dataclass(frozen=True)
class Rung:
    bid: str
    name: str
    needs: str
    stake: int
    bidder: str
    button: Button | None = None


@dataclass(frozen=True)
class Row:
    title: str
    buttons: Sequence[Button]


@dataclass(frozen=True)
class Standing:
    place: int  # Seats with equal tokens share a place.
    name: str
    tokens: int
    person: bool


@dataclass(frozen=True)
class Centre:
    buttons: Sequence[Button] = ()
    title: str | None = None
    ladder: Sequence[Rung] | None = None
    rows: Sequence[Row] = ()
    cover: bool = False
    low: bool = False
    text: str | None = None  # A line under the title.
    standings: Sequence[Standing] | None = None
    outcome: Literal["win", "loss"] | None = None  # For the people at the table.
    menu: bool = False  # It has the felt to itself, before or after a match.


@dataclass(frozen=True)
class TrumpPanel:
    title: str
    suit: str | None = None
    ranks: Sequence[str] = ()
    caption: str = ""


@dataclass(frozen=True)
class ContractPanel:
    title: str
    stake: str
    text: str
    taken: int
    needed: int


@dataclass(frozen=True)
class CallsPanel:
    title: str
    calls: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class LedgerPanel:
    title: str
    rows: Sequence[tuple[str, int, int]]  # A seat, its tokens, and this deal's share of them.
    caption: str | None = None


@dataclass(frozen=True)
class Worth:
    """What one move is worth, as a bar."""

    label: str
    tokens: float
    figure: str
    accepted: bool
    chosen: bool


@dataclass(frozen=True)
class WorthPanel:
    title: str
    bars: Sequence[Worth]


@dataclass(frozen=True)
class Felt:
    cards: Sequence[Sprite] = ()
    plates: Sequence[Plate] = ()
    centre: Centre = Centre()
    order: TrumpPanel | None = None
    contract: ContractPanel | None = None
    calls: CallsPanel | None = None
    ledger: LedgerPanel | None = None
    worth: WorthPanel | None = None  # It takes the place of the ledger.
    size: Literal["single", "double", "form"] | None = None  # Less felt than a whole table.
    short: int | None = None  # The size of the hands, if a phone needs less felt for them.
    reading: Sequence[str] = ()  # The cards in words, for a screen reader.


@dataclass(frozen=True)
class Styled:
    text: str
    style: str = ""  # Some of "bic": bold, italic, code.


@dataclass(frozen=True)
class Link:
    label: str
    path: str
    main: bool = False


@dataclass(frozen=True)
class Words:
    """What stands under the felt."""

    story: str = ""
    prompt: str = ""
    note: Sequence[Styled] = ()
    verdict: Literal["right", "wrong"] | None = None
    actions: Sequence[Button] = ()
    link: Link | None = None  # It ends the note, or without one the story.


@dataclass(frozen=True)
class Timeline:
    step: int
    last: int
    moves: int  # Made at this step.
    more: bool
    autoplay: bool
    switches: Sequence[Button] = ()
    hidden: bool = False


@dataclass(frozen=True)
class Heading:
    title: str
    text: str = ""
    solved: str = ""
    won: bool = False  # A medal stands beside it.


@dataclass(frozen=True)
class Field:
    """A box to type in. What is typed becomes the button's value.

    In a box of the kind "lines", Enter begins a new line. In a "deal" box it does so only within
    a deal's text. In any other box, it presses the button.
    """

    title: str
    button: Button
    kind: Literal["lines", "deal"] | None = None
    key: str = ""  # When it changes, the box is emptied.
    stays: bool = False  # The box keeps the focus for the next entry.
    # A box with a text has no button. It sends [the button's value, the text] as it is typed.
    text: str | None = None
    row: Row | None = None  # Buttons that follow the box.


@dataclass(frozen=True)
class Upload:
    """A chooser for files. Its action takes `Files`."""

    title: str
    action: str
    largest: int  # In bytes. The browser sends one byte more, so that Python can refuse the file.
    multiple: bool = False


@dataclass(frozen=True)
class QrCode:
    """The title and the caption stand beside it while it fills the screen."""

    title: str
    caption: str
    size: int  # In modules, with the white margin.
    path: str  # The black modules, as an SVG path.


@dataclass(frozen=True)
class Output:
    """A text to copy."""

    title: str
    text: str
    shared: str | None = None  # The link or text for Share, where the browser has that.
    file: str | None = None  # The name under which the text can be saved.
    qr: QrCode | None = None


@dataclass(frozen=True)
class Download:
    label: str
    file: str
    text: str


@dataclass(frozen=True)
class Block:
    """A picture, a chart or a table of figures. Any text that a user wrote is escaped in it."""

    html: str
    buttons: Sequence[Button] = ()


@dataclass(frozen=True)
class LessonRow:
    title: str
    solved: Sequence[bool]
    count: str
    path: str


@dataclass(frozen=True)
class PathPart:
    title: str
    lessons: Sequence[LessonRow]
    current: int | None = None  # The place of the lesson to continue with.


@dataclass(frozen=True)
class Form:
    rows: Sequence[Row] = ()
    fields: Sequence[Field] = ()
    buttons: Sequence[Button] = ()
    output: Output | None = None
    lessons: Sequence[LessonRow] = ()
    lead: Sequence[Button] = ()  # These and the links stand first, and large.
    links: Sequence[Link] = ()
    path: Sequence[PathPart] = ()
    listing: Sequence[Row] = ()  # It may be long, and then scrolls.
    upload: Upload | None = None
    downloads: Sequence[Download] = ()


@dataclass(frozen=True)
class Cell:
    """A call or a card of the score sheet, after which `moves` have been made."""

    text: str
    button: Button
    column: int
    moves: int
    sign: str = ""
    lead: bool = False
    won: bool = False
    forks: bool = False
    noted: bool = False


@dataclass(frozen=True)
class SheetRow:
    title: str
    cells: Sequence[Cell]


@dataclass(frozen=True)
class Line:
    button: Button
    result: str


@dataclass(frozen=True)
class NoteBox:
    title: str
    text: str
    button: Button  # Its value is the position's code, which is sent along with the text.
    holds_up: bool = False  # Only a draft has been sent, and so the computers wait.


@dataclass(frozen=True)
class StudyPanel:
    title: str
    seats: Sequence[str]
    rows: Sequence[SheetRow]
    lines: Sequence[Line]
    key: dict[str, str]  # What each of a cell's signs means.
    note: NoteBox | None = None
    form: Form = Form()


@dataclass(frozen=True)
class Scene:
    words: Words
    phase: str = "question"
    question: Heading | None = None
    timeline: Timeline | None = None
    felt: Felt | None = None
    form: Form | None = None  # Shown above the felt, or instead of one.
    answer: Form | None = None  # Under the felt: what is not answered on the cards.
    more: Form = Form()
    tools: Form = Form()  # Under "Tools", which is under "More".
    study: StudyPanel | None = None
    review: Row | None = None
    offer: Row | None = None
    pager: Row | None = None  # Above the question: the other exercises of a set.
    blocks: Sequence[Block] = ()  # Below the words.
    download: Download | None = None  # The browser saves it at once, if it was asked for there.
    solved: bool | None = None  # For one of a lesson's tasks: whether the learner has done it.
    tick: int | None = None  # Milliseconds after which the browser sends a tick.


@dataclass(frozen=True)
class Frame:
    """What every screen has around its scene."""

    settings: Form = Form()
    tools: Sequence[Button] = ()
    ask: Form | None = None  # A question above the scene.
    waiting: bool = False  # Nothing else can be pressed until it is answered.
    learner: str | None = None
    generation: int = 0  # It changes with the learner, and that empties all fields.
    notice: str | None = None  # What the last press did, in place of the story.
    warning: str | None = None
    presenting: bool = False


@dataclass(frozen=True)
class Shown:
    revision: int
    scene: Scene
    frame: Frame
    error: str | None = None  # Why the last press failed.
    halted: bool = False  # A tick would only fail again.


def as_json(part: object) -> Any:
    """Converts to plain JSON values. marimo cannot send subclasses of str, such as cards."""
    return json.loads(json.dumps(part, default=_set_fields))


def _set_fields(part: object) -> dict[str, object]:
    return {
        name: value
        for name, value in vars(part).items()
        if value is not None
        and (value is not False or getattr(type(part), name, None) is not False)
    }
