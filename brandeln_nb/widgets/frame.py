"""What every widget has around its scene: settings, questions, and whose work it is."""

import time
from dataclasses import replace
from typing import Any

from brandeln_nb.i18n import Translator
from brandeln_nb.i18n.errors import input_error
from brandeln_nb.i18n.translator import LANGUAGES, PACKS
from brandeln_nb.progress.backup import ANSWER, DEAL, LEARNER, backup_of
from brandeln_nb.progress.codes import read_name
from brandeln_nb.progress.pack import PACK, chosen_pack
from brandeln_nb.progress.record import Record
from brandeln_nb.progress.roll import Roll
from brandeln_nb.progress.store import Progress
from brandeln_nb.render.scene import Button, Field, Form, Frame, Row
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.widgets.actions import Actions, S, choice
from brandeln_nb.widgets.state import State

SETTINGS = {"language": LANGUAGES, "pack": PACKS}
PAUSE = 600  # Seconds without a press, after which somebody else may have sat down.
FRAME: Actions[Any] = Actions()


def frame(state: State) -> Frame:
    translator, progress = state.translator, state.progress
    rows = [choice(what, all_, getattr(translator, what), state) for what, all_ in SETTINGS.items()]
    who = who_is_there(state)
    named = progress and progress.record.name
    return Frame(
        Form(
            rows,
            fields=[_name_field("learner.rename" if named else "learner.name", state)]
            if progress and not who
            else [],
            buttons=FRAME.buttons("more", state),
        ),
        ask=who or _pending(state) or _remembered(state),
        waiting=bool(who),
        learner=label(progress.record, state)
        if progress and is_shared(progress) and not who
        else None,
        turn=state.turn,
        said=state.said.sentence(translator) if state.said else None,
        warning=progress.trouble.sentence(translator) if progress and progress.trouble else None,
        presenting=state.presenting,
    )


def is_shared(progress: Progress) -> bool:
    """Someone who learns alone has no name, and is never asked for one."""
    return bool(progress.record.name) or len(progress.roll.learners) > 1


def label(record: Record, state: State) -> str:
    return record.name or state.translator.say("learner.unnamed", n=record.answered)


def who_is_there(state: State) -> Form | None:
    """The question that must be answered before anything else is pressed."""
    if not (progress := state.progress):
        return None
    record, say = progress.record, state.translator.say
    if not (record.name or record.has_work) and (others := _others(progress)):
        buttons = [Button(label(other, state), "learner", other.id) for other in others]
        return Form([Row(say("learner.who"), buttons)], [_name_field("learner.new", state)])
    if is_shared(progress) and time.time() - record.seen > PAUSE:
        buttons = [FRAME.button(name, state) for name in ("still_me", "someone_else")]
        return Form([Row(say("learner.still", name=label(record, state)), buttons)])
    return None


def note_press(progress: Progress) -> None:
    if is_shared(progress) and time.time() - progress.record.seen > 60:
        progress.change(_seen, quietly=True)


def _seen(record: Record) -> None:
    record.seen = int(time.time())


def _others(progress: Progress) -> list[Record]:
    named = [record for record in backup_of(progress).strangers() if record.name]
    return sorted(progress.roll.learners[1:] + named, key=lambda record: record.name.casefold())


def _name_field(title: str, state: State) -> Field:
    return Field(state.translator.say(title), FRAME.button("name", state))


def _pending(state: State) -> Form | None:
    if not (pending := state.pending):
        return None
    word = state.translator.word
    buttons = [Button(word("action", pending.yes), "yes"), Button(word("action", pending.no), "no")]
    return Form([Row(pending.question.sentence(state.translator), buttons)])


def _nameless(state: State) -> list[Record]:
    """What only the browser holds, if this widget would show it."""
    if not (progress := state.progress):
        return []
    return [
        copy
        for copy in backup_of(progress).strangers()
        if not copy.name and all(state.missing(record, copy) for record in progress.roll.learners)
    ]


def _remembered(state: State) -> Form | None:
    if not (state.progress and (copies := _nameless(state))):
        return None
    missing = state.missing(state.progress.record, copies[0])
    assert missing
    buttons = [FRAME.button(name, state) for name in ("restore", "forget_answers")]
    return Form([Row(missing.sentence(state.translator), buttons)])


def _store(state: State) -> Progress:
    assert state.progress
    return state.progress


@FRAME.add(takes=lambda state: LANGUAGES)
def language(state: S, value: str) -> S:
    return replace(state, translator=replace(state.translator, language=value))


@FRAME.add(takes=lambda state: PACKS)
def pack(state: S, value: str) -> S:
    if state.progress:
        state.progress.change(lambda record: record.keep(PACK, value))
    return replace(state, translator=replace(state.translator, pack=value))


def for_learner(language: str, pack: str | None, record: Record) -> Translator:
    """Unless the cell names a pack, it is the one that the learner last chose anywhere."""
    named = Translator(language=language, pack="french" if pack is None else pack)
    return with_chosen_pack(replace(named, any_pack=pack is None), record)


def with_chosen_pack(translator: Translator, record: Record) -> Translator:
    return replace(translator, pack=chosen_pack(record)) if translator.any_pack else translator


@FRAME.add(takes=bool)
def present(state: S, on: bool) -> S:
    """The browser says so as it enters or leaves the full screen."""
    return state if on == state.presenting else state.presented(on)


@FRAME.add(when=lambda state: state.progress, main=True)
def still_me(state: S, _: object) -> S:
    _store(state).change(_seen)
    return state


@FRAME.add(when=lambda state: state.progress and not state.progress.record.blank, place="more")
def someone_else(state: S, _: object) -> S:
    _store(state).change_roll(lambda roll: roll.open(Record()))
    return state


@FRAME.add(when=lambda s: s.progress, takes=lambda s: [each.id for each in _others(s.progress)])
def learner(state: S, chosen: str) -> S:
    [record] = [other for other in _others(_store(state)) if other.id == chosen]
    open_record(_store(state), record, state)
    return state


def open_record(progress: Progress, record: Record, state: State) -> None:
    def open_it(roll: Roll) -> None:
        roll.open(Record(id=record.id))
        roll.learners[0].merge(record, state.known)
        _seen(roll.learners[0])

    progress.change_roll(open_it)


@FRAME.add(when=lambda state: state.progress, takes=str)
def name(state: S, typed: str) -> S:
    progress, given = _store(state), read_name(typed)
    if given.casefold() in [other.name.casefold() for other in _others(progress)]:
        raise input_error("learner.taken", name=given)

    def rename(record: Record) -> None:
        record.name = given
        _seen(record)

    progress.change(rename)
    return replace(state, said=Reason("learner.named", {"name": given}))


@FRAME.add(when=lambda state: state.progress and not state.progress.record.blank, place="more")
def clear(state: S, _: object) -> S:
    def really(state: S) -> S:
        backup_of(_store(state)).drop(ANSWER, DEAL)
        _store(state).change_roll(Roll.clear)
        return replace(state, said=Reason("learner.cleared", {}))

    return state.asking(Reason("learner.sure", {}), really, "really_clear")


@FRAME.add(when=_nameless, main=True)
def restore(state: S, _: object) -> S:
    progress, copy = _store(state), _nameless(state)[0]
    if not copy.id:
        backup_of(progress).drop(ANSWER)
    progress.change_roll(lambda roll: roll.take_over(copy, state.known))
    return state


@FRAME.add(when=_nameless, timely=True)
def forget_answers(state: S, _: object) -> S:
    progress, copy = _store(state), _nameless(state)[0]
    backup_of(progress).drop(LEARNER + copy.id if copy.id else ANSWER)
    progress.announce()
    return state
