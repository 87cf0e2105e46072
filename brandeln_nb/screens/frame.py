"""What every screen has around its scene: settings, questions, and whose work it is."""

from dataclasses import replace
from typing import Any

from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.i18n.translator import LANGUAGES, PACKS
from brandeln_nb.progress import changes
from brandeln_nb.progress.codes import read_name
from brandeln_nb.progress.record import Record
from brandeln_nb.progress.roster import new_id
from brandeln_nb.render.scene import Button, Field, Form, Frame, Row
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.screens.actions import Actions, Confirm, setting
from brandeln_nb.screens.screen import Outcome, S, Screen

SETTINGS = {"language": LANGUAGES, "pack": PACKS}
PAUSE = 600  # After this many seconds without a press, somebody else may have sat down.
FRAME: Actions[Any] = Actions()


def cell_translator(language: str, pack: str | None) -> Translator:
    """Unless the cell names a pack, the controller uses the one that the learner last chose."""
    return Translator(None, language, PACKS[0] if pack is None else pack, any_pack=pack is None)


def frame(state: Screen, confirm: Confirm | None, notice: Reason | None) -> Frame:
    translator, progress, who = state.translator, state.progress, identity_question(state)
    rows = [
        setting(name, all_, getattr(translator, name), state) for name, all_ in SETTINGS.items()
    ]
    identified = progress and not who
    naming = "learner.rename" if state.record.name else "learner.name"
    fields = [_name_field(naming, state)] if identified else []
    return Frame(
        Form(rows, fields, FRAME.buttons("more", state)),
        FRAME.buttons("tools", state),
        ask=who or (_confirmation(confirm, state) if confirm else _offer_to_restore(state)),
        waiting=bool(who),
        learner=_label(state.record, state) if identified and _is_shared(state) else None,
        generation=progress.roster.generation if progress else 0,
        notice=notice.sentence(translator) if notice else None,
        warning=progress.trouble.sentence(translator) if progress and progress.trouble else None,
        presenting=state.presenting,
    )


def identity_question(state: Screen) -> Form | None:
    """The question that must be answered before anything else is pressed."""
    record, say = state.record, state.translator.say
    if not (record.name or record.has_work) and (others := _others(state)):
        buttons = [Button(_label(other, state), "learner", other.id) for other in others]
        return Form([Row(say("learner.who"), buttons)], [_name_field("learner.new", state)])
    if _is_shared(state) and state.now - record.last_press > PAUSE:
        buttons = [FRAME.button(name, state) for name in ("still_me", "someone_else")]
        return Form([Row(say("learner.still", name=_label(record, state)), buttons)])
    return None


def press_is_worth_recording(state: Screen) -> bool:
    """`identity_question` needs the time of the last press only to the minute."""
    return _is_shared(state) and state.now - state.record.last_press > 60


def _is_shared(state: Screen) -> bool:
    return bool(state.progress and state.progress.roster.is_shared)


def _label(record: Record, state: Screen) -> str:
    return record.name or state.translator.say("learner.unnamed", n=record.answered)


def _others(state: Screen) -> list[Record]:
    if not (progress := state.progress):
        return []
    others = (*progress.roster.learners[1:], *(r for r in progress.browser_only if r.name))
    return sorted(others, key=lambda record: record.name.casefold())


def _name_field(title: str, state: Screen) -> Field:
    return Field(state.translator.say(title), FRAME.button("name", state))


def _confirmation(confirm: Confirm, state: Screen) -> Form:
    word = state.translator.word
    buttons = [Button(word("action", confirm.yes), "yes"), Button(word("action", confirm.no), "no")]
    return Form([Row(confirm.question.sentence(state.translator), buttons)])


def _restorable_copy(state: Screen) -> Record | None:
    """Nameless work that only the browser holds, and that this screen would show."""
    if not (progress := state.progress):
        return None
    for copy in progress.browser_only:
        if not copy.name and all(state.restorable(each, copy) for each in progress.roster.learners):
            return copy
    return None


def _offer_to_restore(state: Screen) -> Form | None:
    if not ((copy := _restorable_copy(state)) and (gain := state.restorable(state.record, copy))):
        return None
    buttons = [FRAME.button(name, state) for name in ("restore", "forget_answers")]
    return Form([Row(gain.sentence(state.translator), buttons)])


@FRAME.add(takes=lambda state: LANGUAGES)
def language(state: S, value: str) -> S:
    return replace(state, translator=replace(state.translator, language=value))


@FRAME.add(takes=lambda state: PACKS)
def pack(state: S, value: str) -> Outcome[S]:
    state = replace(state, translator=replace(state.translator, pack=value))
    return Outcome(state, (changes.SettingChanged("pack", value),))


@FRAME.add(takes=bool)
def present(state: S, on: bool) -> S:
    """The browser sends this as it enters or leaves the full screen."""
    if on == state.presenting:
        return state
    return replace(state, presenting=on).after_projector_switch()


@FRAME.add(when=lambda state: state.progress, main=True)
def still_me(state: S, _: object) -> Outcome[S]:
    return Outcome(state, (changes.LearnerNamed(state.record.name),))


@FRAME.add(when=lambda state: not state.record.blank, place="more")
def someone_else(state: S, _: object) -> Outcome[S]:
    return Outcome(state, (changes.LearnerOpened(Record(id=new_id(state.seed)), {}),))


@FRAME.add(takes=lambda state: [other.id for other in _others(state)])
def learner(state: S, chosen: str) -> Outcome[S]:
    [record] = [other for other in _others(state) if other.id == chosen]
    return Outcome(state, (changes.LearnerOpened(record, state.questions),))


@FRAME.add(when=lambda state: state.progress, takes=str)
def name(state: S, typed: str) -> Outcome[S]:
    given = read_name(typed)
    if given.casefold() in [other.name.casefold() for other in _others(state)]:
        raise input_error("learner.taken", name=given)
    return Outcome(state, (changes.LearnerNamed(given),), Reason("learner.named", {"name": given}))


@FRAME.add(
    when=lambda state: not state.record.blank,
    confirm=lambda state, _: Confirm(Reason("learner.sure", {}), "really_clear"),
    place="tools",
)
def clear(state: S, _: object) -> Outcome[S]:
    return Outcome(state, (changes.LearnerCleared(),), Reason("learner.cleared", {}))


@FRAME.add(when=_restorable_copy, main=True)
def restore(state: S, _: object) -> Outcome[S]:
    copy = _restorable_copy(state)
    assert copy
    restored = changes.RecordRestored(copy, state.questions)
    return Outcome(state, (restored,) if copy.id else (restored, changes.CopyForgotten("")))


@FRAME.add(when=_restorable_copy, needs_current_revision=True)
def forget_answers(state: S, _: object) -> Outcome[S]:
    copy = _restorable_copy(state)
    assert copy
    return Outcome(state, (changes.CopyForgotten(copy.id),))
