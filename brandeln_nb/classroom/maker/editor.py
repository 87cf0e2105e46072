"""Making one exercise: choosing its kind, the draft's page, trying it, and keeping it."""

from dataclasses import replace

from brandeln_nb.classroom.maker import position, texts
from brandeln_nb.classroom.maker.draft import Draft, Finding, judged
from brandeln_nb.classroom.maker.state import ACTIONS, MakerState
from brandeln_nb.exercises.exercise import KINDS
from brandeln_nb.exercises.question import reason
from brandeln_nb.render.scene import Button, Form, Heading, Row, Scene, Styled, Words
from brandeln_nb.rules.describe import headline
from brandeln_nb.screens.actions import Confirm
from brandeln_nb.screens.exercise.state import exercise_screen


def kinds_page(state: MakerState) -> Scene:
    """Lists the kinds in the catalogue's order, which is the order of the course."""
    say = state.translator.say
    rows = [
        Row(say(f"make_about.{kind}"), [Button(say(f"make_kind.{kind}"), "begin", kind)])
        for kind in state.translator.section("make_kind")
    ]
    return Scene(
        Words(actions=[state.button("back")]),
        "make-kinds",
        Heading(say("make.which")),
        form=Form(rows),
    )


def _finding(state: MakerState) -> Finding:
    draft, translator = state.edited, state.translator
    if not (finding := judged(draft, translator)).sound:
        return finding
    tag = draft.exercise(translator).question.tag
    for n, (name, other) in enumerate(state.exercise_set.exercises.items(), 1):
        if name != draft.name and other.question.tag == tag:
            return Finding(False, translator.say("make.twin", n=n))
    return finding


def draft_page(state: MakerState) -> Scene:
    draft, translator, finding = state.edited, state.translator, _finding(state)
    kind, game = draft.keys["kind"], position.imported_game(draft)
    state_of_play = headline(game.board, translator) if game else ""
    note = f"{position.calls_so_far(draft, translator)}\n{state_of_play}".strip()
    ways = [state.button(a) for a in ("own_cards", "no_cards") if ACTIONS[a].when(state)]
    unready = not finding.sound
    return Scene(
        Words(
            finding.text,
            note=[Styled(note)] if note else [],
            verdict="right" if finding.sound else None,
            actions=[
                state.button("discard"),
                state.button("try_it", dim=unready),
                state.button("keep", dim=unready, main=finding.sound),
            ],
        ),
        "make-draft",
        Heading(translator.say(f"make_kind.{kind}"), translator.say(f"make_how.{kind}")),
        form=Form(position.rows(state, draft), buttons=[*ways, state.button("from_deal")]),
        felt=position.card_preview(state, draft),
        answer=Form(fields=texts.boxes(state, draft)),
    )


def trying_page(state: MakerState) -> Scene:
    return Scene(Words(state.translator.say("make.trying"), actions=[state.button("back")]), "make")


@ACTIONS.add(when=lambda state: not state.draft)
def new(state: MakerState, _: object) -> MakerState:
    return state.at("kinds")


@ACTIONS.add(when=lambda state: not state.draft, takes=lambda state: list(KINDS))
def begin(state: MakerState, kind: str) -> MakerState:
    return replace(state.at(), draft=Draft.new(kind), hand="")


@ACTIONS.add(when=lambda state: not state.draft, takes=lambda state: list(state.entries))
def edit(state: MakerState, name: str) -> MakerState:
    draft = Draft.of(state.exercise_set.exercises[name], state.translator)
    return replace(state.at(), draft=draft, hand="")


def _is_ready(state: MakerState) -> bool:
    return bool(state.draft and _finding(state).sound)


@ACTIONS.add(when=_is_ready)
def try_it(state: MakerState, _: object) -> MakerState:
    exercise = state.edited.exercise(state.translator)
    return state.at("trying", exercise_screen(exercise, None, state.translator))


@ACTIONS.add(when=_is_ready)
def keep(state: MakerState, _: object) -> MakerState:
    fields = state.edited.exercise(state.translator).fields
    return replace(state.with_entries(state.entries | {fields.name: fields.keys}).at(), draft=None)


def _ask_if_changed(state: MakerState, _: object) -> Confirm | None:
    draft = state.edited
    saved = state.exercise_set.exercises.get(draft.name)
    start = Draft.of(saved, state.translator) if saved else Draft.new(draft.keys["kind"])
    changed = draft.keys != start.keys
    return Confirm(reason("make.sure_discard"), "really_delete") if changed else None


@ACTIONS.add(when=lambda state: state.draft, confirm=_ask_if_changed)
def discard(state: MakerState, _: object) -> MakerState:
    return replace(state.at(), draft=None)
