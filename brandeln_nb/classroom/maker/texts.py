"""The boxes in which the teacher writes the draft's texts, its choices and its numbers."""

from typing import Any

from brandeln_nb.classroom.maker.draft import NUMBERS, Draft
from brandeln_nb.classroom.maker.state import ACTIONS, MakerState
from brandeln_nb.exercises.fields import own_text
from brandeln_nb.exercises.kinds.choice import LETTERS, letter
from brandeln_nb.render.scene import Button, Field, Row
from brandeln_nb.screens.actions import choice


def box(
    state: MakerState, title: str, action: str, key: str, texts: list[Any], **more: Any
) -> Field:
    """Makes a text box. A text in several languages is shown and edited in the teacher's."""
    translator = state.plain
    if any(isinstance(text, dict) for text in texts):
        title += f" ({translator.word('language', translator.language)})"
    text = "\n".join(own_text(key, each, translator) for each in texts)
    return Field(title, Button("", action, key), key=key, text=text, **more)


def rewritten(before: object, typed: str, state: MakerState) -> object:
    if own_text("", before, state.plain) == typed:
        return before  # Its commands still follow the pupil's pack.
    if typed and isinstance(before, dict):
        return before | {state.translator.language: typed}
    return typed


def _keys(draft: Draft) -> list[str]:
    answers = [key for key in draft.kind.defaults if key in ("choices", *NUMBERS)]
    return ["title", "question", *answers, "hint", "why"]


def boxes(state: MakerState, draft: Draft) -> list[Field]:
    say = state.plain.say

    def made(key: str) -> Field:
        label = f"make_key.{key}"
        if key == "choices":
            choices, row = list(draft.keys[key]), _right(state, draft)
            return box(state, say(label), "write", key, choices, kind="lines", row=row)
        if key == "question" and key not in draft.kind.defaults:
            label = "make.preface"
        return box(state, say(label), "write", key, [draft.keys.get(key, "")])

    reasons = [
        box(state, say("make.why_not", letter=letter(n)), "write_why_not", n, [text])
        for n, text in _why_not(state).items()
    ]
    return [*map(made, _keys(draft)), *reasons]


def _why_not(state: MakerState) -> dict[str, object]:
    """Gives each wrong choice's reason, and any that is left over on a choice now marked right."""
    written = state.edited.keys.get("why_not", {})
    return {
        str(n): written.get(str(n), "")
        for n in _numbers(state)
        if str(n) in written or n not in _marked(state.edited)
    }


def _with_why_not(draft: Draft, reasons: dict[str, object]) -> Draft:
    written = {number: text for number, text in reasons.items() if text}
    return draft.having(why_not=written) if written else draft.without("why_not")


def _marked(draft: Draft) -> list[int]:
    right = draft.keys["right"]
    return [right] if isinstance(right, int) else list(right)


def _numbers(state: MakerState) -> range:
    return range(1, min(len(state.edited.keys.get("choices", ())), len(LETTERS)) + 1)


def _right(state: MakerState, draft: Draft) -> Row:
    labels = [
        (f"{letter(n)} {own_text('choices', text, state.translator)}", n)
        for n, text in zip(_numbers(state), draft.keys["choices"], strict=False)
    ]
    # No answer has the number 0. With it, the buttons are switches even while none is marked.
    return choice(state.translator.say("make_key.right"), "mark", labels, 0, *_marked(draft))


@ACTIONS.add(when=lambda state: state.draft, takes=list)
def write(state: MakerState, value: list[Any]) -> MakerState:
    draft = state.edited
    match value:
        case ["choices", str(typed)] if "choices" in _keys(draft):
            return state.editing(_with_choices(draft, typed, state))
        case [str(key), str(typed)] if key in _keys(draft):
            text = rewritten(draft.keys.get(key, ""), typed.strip(), state)
            return state.editing(draft.having(**{key: text}))
    return state


@ACTIONS.add(when=lambda state: state.draft, takes=list)
def write_why_not(state: MakerState, value: list[Any]) -> MakerState:
    reasons = _why_not(state)
    match value:
        case [str(number), str(typed)] if number in reasons:
            reasons[number] = rewritten(reasons[number], typed.strip(), state)
    return state.editing(_with_why_not(state.edited, reasons))


def _with_choices(draft: Draft, typed: str, state: MakerState) -> Draft:
    """Sets the choices. One that moved or was reworded keeps its mark, reason and translation."""
    lines = [line.strip() for line in typed.splitlines() if line.strip()]
    before = draft.keys["choices"]
    old = [own_text("choices", each, state.plain) for each in before]

    def origin(n: int, line: str) -> int | None:
        if line in old:
            return n if old[n : n + 1] == [line] else old.index(line)
        return n if len(lines) == len(old) and old[n] not in lines else None

    origins = [origin(n, line) for n, line in enumerate(lines)]
    reasons = draft.keys.get("why_not", {})
    moved = {str(n): reasons.get(str(i + 1)) for n, i in enumerate(origins, 1) if i is not None}
    return _with_why_not(draft, moved).having(
        choices=[
            line if i is None else rewritten(before[i], line, state)
            for i, line in zip(origins, lines, strict=True)
        ],
        right=[n for n, i in enumerate(origins, 1) if i is not None and i + 1 in _marked(draft)],
    )


@ACTIONS.add(when=lambda state: state.draft, takes=_numbers)
def mark(state: MakerState, number: int) -> MakerState:
    return state.editing(state.edited.having(right=sorted({*_marked(state.edited)} ^ {number})))
