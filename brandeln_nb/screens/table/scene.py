"""A table's state as a scene: one function for each part."""

from collections.abc import Sequence
from dataclasses import replace

from brandeln_nb.players.levels import LEVELS
from brandeln_nb.render.scene import (
    Button,
    Download,
    Field,
    Form,
    Heading,
    NoteBox,
    Output,
    Row,
    Scene,
    StudyPanel,
    Styled,
    Timeline,
    Words,
)
from brandeln_nb.rules.auction import BETTEL
from brandeln_nb.rules.match import draw_for_seats
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.screens.actions import hint_button, onward_button, setting
from brandeln_nb.screens.table import coach, menus, narration, results, saving
from brandeln_nb.screens.table.actions import ACTIONS
from brandeln_nb.screens.table.actions.deal import is_over
from brandeln_nb.screens.table.actions.match import SPEEDS
from brandeln_nb.screens.table.as_exercise import exercise_text
from brandeln_nb.screens.table.felt import TableFelt
from brandeln_nb.screens.table.score_sheet import (
    GRADE_SIGNS,
    MOST_LISTED,
    lines,
    move_name,
    rows,
    which_line_counts,
)
from brandeln_nb.screens.table.state import TableState
from brandeln_nb.study import editing

# Milliseconds for which a step stays before the next, so that a learner can follow.
PACE = {"draw": 2200, "seats": 2600, "packet": 420, "start": 1600, "full": 1500, "won": 1300}
USUAL_PACE = 1100
PACE_PER_LETTER = 45
FAST_SHARE = 0.4  # At the fast speed, a step stays for this share of its time.


def scene(state: TableState) -> Scene:
    resumable, switches = bool(saving.resumable_deal(state)), _switches(state)
    table = TableFelt(state, state.mover, None if resumable else coach.suggestion(state))
    if state.at_menu:
        told, felt = menus.before_match(table, resumable)
    elif state.tools.standings:
        told, felt = menus.after_match(state)
    else:
        told, felt = words(table), table.felt(_centre_buttons(state, resumable))
    return Scene(
        told,
        phase(state),
        timeline=timeline(state, switches),
        felt=felt,
        more=_more(state),
        tools=_tools(state, switches),
        study=_study(state) if state.tools.sheet else None,
        review=None if state.tools.standings else _review(state),
        offer=None if state.at_menu else _offer(state),
        tick=0 if state.coaching.unfinished_review else _tick(state),
    )


def exercise_scene(table: TableFelt, words: Words, heading: Heading) -> Scene:
    """The scene of an exercise that is played on the table. It has no ledger, coach or tools."""
    state, felt = table.state, table.felt([], with_ledger=False)
    steps = timeline(state, _seat_switches(state))
    return Scene(words, phase(state), heading, steps, felt, tick=_tick(state))


def _centre_buttons(state: TableState, resumable: bool) -> list[Button]:
    """Only one button of a scene is the main one."""
    buttons = ACTIONS.buttons("centre", state)
    plain = [replace(button, main=False) for button in buttons]
    if resumable or state.demonstrating:
        return plain
    if state.setup.lesson and is_over(state) and not (state.own_deal or state.presenting):
        return [onward_button(state), *plain]
    return buttons


def phase(state: TableState) -> str:
    return "deal" if state.deal.step.dealing else state.deal.game.phase


def _tick(state: TableState) -> int | None:
    return pace(state) if state.wants_tick else None


def pace(state: TableState) -> int:
    """A step stays longer if there is something new to read."""
    step = state.deal.step
    letters = 0 if step.dealing or step.kind == "full" else sum(len(s.text) for s in state.note)
    letters += 80 * bool(_player_failure(state))
    share = FAST_SHARE if state.speed == "fast" else 1
    return round(share * PACE.get(step.kind, USUAL_PACE)) + PACE_PER_LETTER * letters


def _player_failure(state: TableState) -> Reason | None:
    return state.remark if state.remark and state.remark.key != "more.resumed" else None


def timeline(state: TableState, switches: Sequence[Button]) -> Timeline:
    auto, hidden = state.deal.flow == "auto", "toolbar" in state.deal.hide
    return Timeline(
        state.deal.index,
        state.deal.last,
        len(state.deal.game.moves) + bool(state.coaching.reviews and coach.verdict(state)),
        state.can_advance,
        auto,
        switches,
        hidden,
    )


def story(table: TableFelt) -> str:
    state, deal, translator = table.state, table.state.deal, table.layout.translator
    draw = draw_for_seats(deal.match) if deal.step.dealing else None
    told = narration.story(deal.step, draw, deal.hide, translator)
    failure = _player_failure(state)
    return f"{failure.sentence(translator)} {told}" if failure else told


def _not_counted(state: TableState) -> list[str]:
    """At the payout of a line that the ledger does not count, this says which one it does."""
    deal = state.deal
    if deal.step.kind != "pay" or state.own_deal or not deal.counted or deal.counted == deal.line:
        return []
    return [f"{state.translator.say('sheet.not_counted')} {which_line_counts(state, deal.counted)}"]


def prompt(table: TableFelt) -> str:
    layout, step = table.layout, table.state.deal.step
    if step.kind == "pay" and step.game.bid and layout.translator.you:
        return f"{results.gain(step.game, layout.translator)}."
    return narration.prompt(table.mover, layout.hide, layout.translator) if table.mover else ""


def words(table: TableFelt) -> Words:
    state, step = table.state, table.state.deal.step
    translator, actions = coach.addressing(state), ACTIONS.buttons("side", state)
    if in_review := _review_words(table):
        return in_review
    if state.tools.predicting and not (step.dealing or is_over(state)):
        # The next step is the answer. A note, or the fourth card's sentence, would give it away.
        if step.kind == "full":
            return Words(prompt=translator.say("predict.winner"), actions=actions)
        question = state.translator.say(f"predict.{step.game.phase}", who=step.to_move)
        return Words(story(table), question, actions=actions)
    given = coach.hints_given(state)
    notes = [coach.sentence(state)] if given else _not_counted(state)
    if state.presenting and state.deal.person_to_move and not state.can_advance:
        notes.append(state.translator.say("more.reveal_first", who=step.to_move))
    if ACTIONS["hint"].when(state) and not state.note:
        actions.append(hint_button(given, state))
    if state.coaching.role and not given and step.game == state.deal.match.game:
        notes.append(translator.say(f"practice.{state.coaching.role}", declarer=step.game.declarer))
    if table.values:
        legend = "review.bettel" if step.game.bid is BETTEL else "review.values"
        notes.append(translator.say(legend, who=step.game.declarer))
    added = Styled("\n" * bool(state.note) + "\n".join(notes))
    note = [*state.note, added] if notes else state.note
    if given:  # A hint needs the room of the story.
        return Words(note=note, actions=actions, link=coach.lesson_link(state))
    return Words(story(table), prompt(table), note, actions=actions)


def _review_words(table: TableFelt) -> Words | None:
    state, review = table.state, table.state.review
    if not review or state.tools.predicting:
        return None
    translator = coach.addressing(state)
    actions = ACTIONS.offered(state, "refutation", "better_line", "retry")
    if review.chosen and review.chosen.outcome and state.demonstrating:
        if state.deal.index > state.deal.step_after(review.chosen.n + 1):
            return Words(story(table), actions=actions)
        told = f"{review.chosen.outcome.sentence(translator)} {translator.say('review.watch')}"
        return Words(note=[Styled(told)], actions=actions)
    if coach.verdict(state):
        note = [Styled(coach.sentence(state))]
        return Words(note=note, actions=actions, link=coach.lesson_link(state))
    if review.done and review.line == state.deal.line and state.deal.step.kind == "pay":
        told = " ".join(each.sentence(translator) for each in review.summary.said)
        told = " ".join([told, *_not_counted(state)])
        return Words(note=[Styled(told)], actions=ACTIONS.buttons("side", state))
    return None


def _seat_switches(state: TableState) -> list[Button]:
    word = state.translator.word
    seats = SEATS if state.presenting else ()
    return [Button(word("seat", seat), "reveal", seat, on=seat in state.shown) for seat in seats]


def _switches(state: TableState) -> list[Button]:
    """Where a lesson hides something, the score sheet waits under "Tools"."""
    sheet = [ACTIONS.button("sheet", state)] if state.tools.sheet or not state.deal.hide else []
    return _seat_switches(state) + ACTIONS.buttons("switch", state) + sheet


def score_sheet(
    state: TableState, note: NoteBox | None, form: Form, most_lines: int = MOST_LISTED
) -> StudyPanel:
    translator = state.translator
    title = editing.title(state.deal.study) if not state.setup.lesson else ""
    seats = [translator.word("seat", seat) for seat in SEATS]
    listed = lines(state, most_lines)
    key = {sign: translator.word("sheet", sign) for sign in ("lead", "won", "forks", "noted")}
    if state.review:
        signs = [(grade, sign) for grade, sign in GRADE_SIGNS.items() if sign]
        key |= {grade: f"{sign} {translator.word('grade', grade)}" for grade, sign in signs}
    title = title or translator.word("action", "sheet")
    return StudyPanel(title, seats, rows(state), listed, key, note, form)


def _study(state: TableState) -> StudyPanel:
    translator, deal = state.translator, state.deal
    say, word = translator.say, translator.word
    save = Button(word("action", "note"), "note", state.code)
    text = deal.study.note(deal.game, translator.language)
    holds_up = state.tools.writing and state.with_tools(writing=False).wants_tick
    note = NoteBox(say("sheet.note"), text, save, holds_up)
    form = Form(buttons=ACTIONS.buttons("study", state))
    if ACTIONS["type_moves"].when(state) and deal.game.to_move:
        button = ACTIONS.button("type_moves", state)
        form = replace(form, fields=[Field(say("real.moves"), button, key=state.code, stays=True)])
    if state.tools.export == "text":
        download = Download(word("ui", "download"), "deal.brandeln", text := deal.study.text)
        form = replace(form, output=Output(say("sheet.text"), text), downloads=[download])
    return score_sheet(state, None if state.presenting else note, form)


def _more(state: TableState) -> Form:
    levels = [level for level in LEVELS if level != "random"]
    settings = [
        setting("level", levels, state.level or state.setup.level, state),
        setting("speed", SPEEDS, state.speed, state),
    ]
    return Form(settings, buttons=ACTIONS.buttons("more", state))


def _tools(state: TableState, switches: Sequence[Button]) -> Form:
    say = state.translator.say
    buttons = [button for button in ACTIONS.buttons("tools", state) if button not in switches]
    form = Form(
        fields=[Field(say("more.open"), ACTIONS.button("open", state), "deal")],
        buttons=buttons + ([] if state.at_menu else ACTIONS.offered(state, "bettel")),
    )
    if state.tools.export == "exercise":
        return replace(form, output=Output(say("more.as_exercise"), exercise_text(state)))
    if state.tools.export == "page":
        from brandeln_nb.screens.table import replay  # It draws its steps with this module.

        label = f"{state.translator.word('ui', 'download')}: {state.translator.phrase('more.save')}"
        return replace(form, downloads=[Download(label, "brandeln-deal.html", replay.page(state))])
    return form


def _review(state: TableState) -> Row | None:
    if not (review := state.review):
        return None
    say = state.translator.say
    if not review.done:
        return Row(say("review.busy", n=len(review.judged), total=len(review.to_judge)), [])
    moments = [
        Button(
            f"{GRADE_SIGNS[each.grade]} {move_name(state, review.line, each.n)}",
            "reviewed",
            each.n,
            on=each == review.chosen,
            grade=each.grade,
        )
        for each in review.summary.moments
    ]
    title = say("review.moments") if moments else ""
    return Row(title, [*moments, ACTIONS.button("all_grades", state)])


def _offer(state: TableState) -> Row | None:
    say = state.translator.say
    if state.remark and not _player_failure(state):
        return Row(say("more.resumed"), [ACTIONS.button("start_again", state)])
    buttons = ACTIONS.offered(state, "resume", "forget_deal")
    return Row(say("more.saved_deal"), buttons) if buttons else None
