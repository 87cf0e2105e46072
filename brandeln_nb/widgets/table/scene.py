"""A table's state as a scene: one function for each part."""

from collections.abc import Sequence

from brandeln_nb.players.levels import LEVELS
from brandeln_nb.render.scene import (
    Button,
    Field,
    Form,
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
from brandeln_nb.rules.board import OVER
from brandeln_nb.rules.match import opening_draw
from brandeln_nb.rules.seats import SEATS
from brandeln_nb.study import editing
from brandeln_nb.widgets.actions import choice, hint_button
from brandeln_nb.widgets.table import coach, narration, saved
from brandeln_nb.widgets.table.actions import ACTIONS
from brandeln_nb.widgets.table.felt import TableFelt
from brandeln_nb.widgets.table.score_sheet import GRADE_SIGNS, MOST_LISTED, lines, move_name, rows
from brandeln_nb.widgets.table.state import TableState

# Milliseconds for which a step stays before the next, so that a learner can follow.
PACE = {"draw": 2200, "seats": 2600, "packet": 420, "start": 1600, "full": 1500, "won": 1300}
USUAL_PACE = 1100
PACE_PER_LETTER = 45


def scene(state: TableState) -> Scene:
    if state.page:
        return state.page(state)
    table = TableFelt(state, state.mover)
    return Scene(
        words(table),
        phase(state),
        timeline=timeline(state, _switches(state)),
        felt=table.felt(ACTIONS.buttons("centre", state)),
        more=_more(state),
        study=_study(state) if state.sheet else None,
        review=_review(state),
        offer=_offer(state),
        tick=0 if state.work else tick(state),
    )


def phase(state: TableState) -> str:
    return "deal" if state.step.dealing else state.step.game.phase


def tick(state: TableState) -> int | None:
    return pace(state) if state.wants_tick else None


def pace(state: TableState) -> int:
    note_stays = state.step.dealing or state.step.kind == "full"
    letters = (0 if note_stays else sum(len(span.text) for span in state.note)) + 80 * bool(
        state.trouble
    )
    return PACE.get(state.step.kind, USUAL_PACE) + PACE_PER_LETTER * letters


def timeline(state: TableState, switches: Sequence[Button]) -> Timeline:
    auto, hidden = state.flow == "auto", "toolbar" in state.hide
    return Timeline(
        state.index,
        state.last,
        len(state.step.game.moves) + bool(state.reviews and coach.verdict(state)),
        state.can_advance,
        auto,
        switches,
        hidden,
    )


def story(table: TableFelt) -> str:
    state, translator = table.state, table.layout.translator
    draw = opening_draw(state.match) if state.step.dealing else None
    told = narration.story(state.step, draw, state.hide, translator)
    return f"{state.trouble.sentence(translator)} {told}" if state.trouble else told


def prompt(table: TableFelt) -> str:
    layout = table.layout
    return narration.prompt(table.mover, layout.hide, layout.translator) if table.mover else ""


def words(table: TableFelt) -> Words:
    state, step = table.state, table.state.step
    translator, actions = coach.addressing(state), ACTIONS.buttons("side", state)
    if in_review := _review_words(table):
        return in_review
    ended = step.game.phase is OVER and state.index == state.last and step.kind != "full"
    if state.predicting and not (step.dealing or ended):
        # The next step is the answer. A note, or the fourth card's sentence, would give it away.
        if step.kind == "full":
            return Words(prompt=translator.say("predict.winner"), actions=actions)
        question = state.translator.say(f"predict.{step.game.phase}", who=step.to_move)
        return Words(story(table), question, actions=actions)
    given = coach.hints_given(state)
    notes = [coach.sentence(state)] if given else []
    if ACTIONS["hint"].when(state) and not state.note:
        actions.append(hint_button(given, state))
    if state.role and not given and step.game == state.match.game:
        notes.append(translator.say(f"practice.{state.role}", declarer=step.game.declarer))
    if table.values:
        legend = "review.bettel" if step.game.bid is BETTEL else "review.values"
        notes.append(translator.say(legend, who=step.game.declarer))
    note = (
        [*state.note, Styled("\n" * bool(state.note) + "\n".join(notes))] if notes else state.note
    )
    if given:  # It needs the room.
        return Words(note=note, actions=actions, link=coach.lesson_link(state))
    return Words(story(table), prompt(table), note, actions=actions)


def _review_words(table: TableFelt) -> Words | None:
    state, review = table.state, table.state.review
    if not review or state.predicting:
        return None
    names, translator = ("refutation", "better_line", "retry"), coach.addressing(state)
    actions = [ACTIONS.button(name, state) for name in names if ACTIONS[name].when(state)]
    if review.chosen and review.chosen.outcome and state.demonstrating:
        if state.index > state.step_after(review.chosen.n + 1):
            return Words(story(table), actions=actions)
        told = f"{review.chosen.outcome.sentence(translator)} {translator.say('review.watch')}"
        return Words(note=[Styled(told)], actions=actions)
    if coach.verdict(state):
        note = [Styled(coach.sentence(state))]
        return Words(note=note, actions=actions, link=coach.lesson_link(state))
    if review.done and review.line == state.line and state.step.kind == "pay":
        told = " ".join(each.sentence(translator) for each in review.summary.said)
        return Words(note=[Styled(told)], actions=ACTIONS.buttons("side", state))
    return None


def seat_switches(state: TableState) -> list[Button]:
    word = state.translator.word
    seats = SEATS if state.presenting else ()
    return [Button(word("seat", seat), "reveal", seat, on=seat in state.shown) for seat in seats]


def _switches(state: TableState) -> list[Button]:
    """The score sheet waits under "More" until there is something to look back on."""
    over = state.step.kind == "pay" and not state.hide
    sheet = [ACTIONS.button("sheet", state)] if state.sheet or over else []
    return seat_switches(state) + ACTIONS.buttons("switch", state) + sheet


def score_sheet(
    state: TableState, note: NoteBox | None, form: Form, most_lines: int = MOST_LISTED
) -> StudyPanel:
    translator = state.translator
    title = editing.title(state.study) if not state.lesson else ""
    seats = [translator.word("seat", seat) for seat in SEATS]
    listed = lines(state, most_lines)
    key = {sign: translator.word("sheet", sign) for sign in ("lead", "won", "forks", "noted")}
    if state.review:
        signs = [(grade, sign) for grade, sign in GRADE_SIGNS.items() if sign]
        key |= {grade: f"{sign} {translator.word('grade', grade)}" for grade, sign in signs}
    title = title or translator.word("action", "sheet")
    return StudyPanel(title, seats, rows(state), listed, key, note, form)


def _study(state: TableState) -> StudyPanel:
    say, game = state.translator.say, state.step.game
    save = Button(state.translator.word("action", "note"), "note", game.code)
    note = NoteBox(say("sheet.note"), state.study.note(game, state.translator.language), save)
    moves = Field(say("real.moves"), ACTIONS.button("type_moves", state), key=game.code)
    fields = [moves] if ACTIONS["type_moves"].when(state) and game.to_move else []
    form = Form((), fields, ACTIONS.buttons("study", state), _study_text(state))
    return score_sheet(state, None if state.presenting else note, form)


def _study_text(state: TableState) -> Output | None:
    title = state.translator.say("sheet.text")
    return Output(title, state.study.text, "deal.brandeln") if state.exporting else None


def _more(state: TableState) -> Form:
    return Form(
        [choice("level", LEVELS, state.level, state)],
        [Field(state.translator.say("more.open"), ACTIONS.button("open", state))],
        [b for b in ACTIONS.buttons("more", state) if b not in _switches(state)],
        state.output,
    )


def _review(state: TableState) -> Row | None:
    if not (review := state.review):
        return None
    say = state.translator.say
    if not review.done:
        return Row(say("review.busy", n=len(review.judged), total=len(review.wanted)), [])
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
    if state.resumed:
        return Row(state.translator.say("more.resumed"), [ACTIONS.button("start_again", state)])
    if not saved.offered(state):
        return None
    buttons = [ACTIONS.button(name, state) for name in ("resume", "forget_deal")]
    return Row(state.translator.say("more.saved_deal"), buttons)
