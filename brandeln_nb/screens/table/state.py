"""The state of a table, and what follows from its parts together."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, ClassVar, Self

from brandeln_nb.exercises import path
from brandeln_nb.i18n import Translator
from brandeln_nb.players.levels import choose_without_bettel, player
from brandeln_nb.render import pictures
from brandeln_nb.render.scene import Styled
from brandeln_nb.rules.board import AUCTION, OVER
from brandeln_nb.rules.cards import Cards
from brandeln_nb.rules.describe import describe
from brandeln_nb.rules.match import Match
from brandeln_nb.rules.refusal import Reason
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.rules.view import View
from brandeln_nb.screens.table import modes
from brandeln_nb.screens.table.coaching import Coaching, Review
from brandeln_nb.screens.table.deal import Deal
from brandeln_nb.screens.table.judging import Searching
from brandeln_nb.screens.table.modes import OwnDeal, SavedAs, Tools, Visibility
from brandeln_nb.screens.table.setup import USUAL_PLAYERS, Setup
from brandeln_nb.study import editing
from brandeln_nb.study.markup import spans, with_names
from brandeln_nb.study.tree import Study

BETTEL_LESSON = "beggar-overtaking"


@dataclass(frozen=True, kw_only=True)
class TableState(Searching):
    setup: Setup
    deal: Deal
    visibility: Visibility
    tools: Tools = field(default_factory=Tools)
    coaching: Coaching = field(default_factory=Coaching)
    saved_as: SavedAs = field(default_factory=SavedAs)
    mode: modes.Mode = field(default_factory=modes.Playing)
    own_deal: OwnDeal | None = None
    level: str | None = None  # The level that the learner chose, in place of the cell's players.
    deals_quickly: bool = False  # Each deal opens at the auction.
    remark: Reason | None = None  # That the deal was restored, or that a player failed.

    counts_choices: ClassVar[bool] = False  # A puzzle shares the table's moves, but is no game.

    @classmethod
    def new(cls, setup: Setup, **fields: Any) -> Self:
        deal = Deal.new(setup.match, setup.study, setup.people, setup.hide)
        return cls(setup=setup, deal=deal, visibility=Visibility(setup.open_hands), **fields)

    @property
    def code(self) -> str:
        return self.deal.game.code

    @cached_property
    def review(self) -> Review | None:
        return self.coaching.review_at(self.deal.line)

    @property
    def demonstrating(self) -> bool:
        """The line is one of the coach's, which is followed with all hands open."""
        return bool(self.review and self.review.demonstrated == self.deal.line)

    @property
    def coach_allowed(self) -> bool:
        """Where a lesson hides something, or a class predicts, the coach would give it away."""
        return not (self.deal.hide or self.tools.predicting)

    @property
    def addressing(self) -> Translator:
        """A translator that says "you" to the only person at the table."""
        people = self.deal.people
        return replace(self.translator, you=people[0] if len(people) == 1 else None)

    @property
    def at_menu(self) -> bool:
        """A table that was given no game waits for Play, or for one of the other choices."""
        deal, setup = self.deal, self.setup
        waits = deal.step.kind == "welcome" and not (deal.flow or deal.line.moves)
        return waits and setup.has_menu and not setup.lesson

    @property
    def knows_bettel(self) -> bool:
        return path.has_finished(self.record, BETTEL_LESSON)

    @cached_property
    def without_bettel(self) -> bool:
        """The computers bid no Bettel until its lesson is finished, unless the learner chooses."""
        if not self.setup.bettel_waits or self.presenting:
            return False
        chosen = self.record.setting("bettel")
        return chosen == "off" if chosen else not self.knows_bettel

    @property
    def speed(self) -> str:
        return "fast" if self.record.setting("speed") == "fast" else "normal"

    @cached_property
    def shown(self) -> dict[Seat, Cards]:
        """The hands that lie face up."""
        people, visibility = self.deal.people, self.visibility
        all_open = visibility.open_hands or self.demonstrating
        seats = SEATS if all_open else people if len(people) == 1 else (visibility.holder,)
        shown = visibility.revealed if self.presenting else seats
        return {seat: hand for seat, hand in self.deal.game.hands.items() if seat in shown}

    @property
    def has_secrets(self) -> bool:
        """Several people are in the middle of a deal, and must not see each other's cards."""
        deal = self.deal
        laid_open = self.setup.open_hands or self.visibility.open_hands or self.demonstrating
        over = deal.played_out == deal.line or deal.game.phase is OVER
        return len(deal.people) > 1 and not (laid_open or over)

    @property
    def covered(self) -> bool:
        """The device must change hands before the next person's cards are shown."""
        return not self.presenting and self.deal.person_to_move not in (None, *self.shown)

    @cached_property
    def mover(self) -> View | None:
        """The view of whoever's move can be pressed now. A paused computer's can, if it is seen."""
        seat = self.deal.step.to_move if self.tools.paused else self.deal.person_to_move
        return self.deal.game.view(seat) if seat and seat in self.shown else None

    @property
    def can_advance(self) -> bool:
        """On a projector, the forward key moves for the people too, but not from a secret hand."""
        deal = self.deal
        if deal.index < deal.last or not deal.person_to_move:
            return deal.index < deal.last or bool(deal.step.to_move)
        return self.presenting and (deal.person_to_move in self.shown or not self.has_secrets)

    @property
    def wants_tick(self) -> bool:
        """Whether the table should go on to the next step by itself."""
        deal, tools = self.deal, self.tools
        if tools.writing or (self.presenting and deal.flow != "auto" and not deal.step.dealing):
            return False
        if deal.index == deal.last:
            # Beside the score sheet, a mere look at the end of a line does not lengthen it.
            return self.can_advance and not tools.paused and bool(deal.flow or not tools.sheet)
        waits = deal.person_to_move or (tools.paused and deal.step.to_move)
        return deal.flow == "auto" or (deal.flow == "turn" and not waits)

    @property
    def cell_notes(self) -> Mapping[int, object]:
        """The notes that the cell gave belong to its own deal only."""
        return self.setup.notes if self.deal.match.game == self.setup.match.game else {}

    @cached_property
    def note(self) -> list[Styled]:
        """The cell's note on the position shown, and then the study's."""
        deal, translator = self.deal, self.translator
        given = self.cell_notes.get(len(deal.game.moves), "") if deal.strayed_at is None else ""
        text = translator.choose(given)
        text = with_names(text, translator) if self.setup.lesson else text
        written = deal.study.note(deal.game, translator.language)
        own = [Styled(span.text, span.style) for span in spans(written, translator)]
        return [Styled(text + "\n" * bool(own)), *own] if text else own

    def with_tools(self, **tools: Any) -> Self:
        return replace(self, tools=replace(self.tools, **tools))

    def with_review(self, review: Review) -> Self:
        reviews = {**self.coaching.without(review.line).reviews, review.line: review}
        return replace(self, coaching=replace(self.coaching, reviews=reviews))

    def showing(self, deal: Deal) -> Self:
        """Shows that deal. It closes any export, and covers a hand whose turn has passed."""
        visibility, tools = self.visibility, self.tools
        if visibility.holder and deal.person_to_move not in (None, visibility.holder):
            visibility = replace(visibility, holder=None)
        if tools.export or tools.writing or tools.standings:
            tools = replace(tools, export=None, writing=False, standings=False)
        state = replace(self, deal=deal, visibility=visibility, tools=tools, remark=None)
        if deal.flow and not state.can_advance:
            return replace(state, deal=replace(deal, flow=None))
        return state

    def move(self, move: Any) -> Self:
        """A move along the coach's own line does not make that line count."""
        deal = self.deal.move(move)
        if self.demonstrating and deal.line == self.deal.line:
            deal = self.deal.seek(self.deal.index + 1, "turn")
        return self.showing(deal)

    def advance(self) -> Self:
        """Takes one step along the line or, at its end, makes a computer's move."""
        deal, seat = self.deal, self.deal.step.to_move
        if deal.index < deal.last or not seat:
            return self.showing(deal.seek(deal.index + 1, deal.flow))
        view, flow = deal.game.view(seat), deal.flow or "turn"
        choose = player(self.level).choose if self.level else self.setup.players[seat]
        if view.phase is AUCTION and self.without_bettel:
            choose = partial(choose_without_bettel, player(self.level or USUAL_PLAYERS))
        try:
            return self.showing(deal.move(choose(view), flow))
        except (Exception, SystemExit) as error:  # A pupil's player may even call exit().
            facts: dict[str, object] = {"who": seat, "error": f"{type(error).__name__}: {error}"}
            state = self.showing(deal.move(player("beginner").choose(view), flow))
            return replace(state, remark=Reason("story.player_failed", facts))

    def until_a_person_moves(self) -> Self:
        state, remark = self, None
        while state.can_advance and not state.deal.person_to_move:
            state = state.advance()
            remark = state.remark or remark
        return replace(state, remark=remark, deal=replace(state.deal, flow=None))

    def covered_again(self) -> Self:
        """Among several people each deal starts covered, unless the cell laid the hands open."""
        if len(self.deal.people) < 2:
            return self
        revealed = self.visibility.revealed if self.setup.open_hands else frozenset()
        return replace(self, visibility=Visibility(self.setup.open_hands, None, revealed))

    def with_new_deal(self, match: Match, study: Study | None = None) -> Self:
        """The same people get other cards. The table keeps its save slot."""
        state = replace(self, coaching=Coaching(), saved_as=SavedAs(self.saved_as.slot))
        deal = Deal.new(match, study, self.deal.people, self.deal.hide)
        return state.with_tools(pointing=False).showing(deal).covered_again()

    def with_people(self, people: tuple[Seat, ...]) -> Self:
        if people == self.deal.people:
            return self
        visibility = Visibility(self.setup.open_hands)
        return replace(self, deal=replace(self.deal, people=people), visibility=visibility)

    def as_given(self) -> Self:
        """Returns to the deal and the seats that the cell gave."""
        state = self.back_to_own().with_people(self.setup.people)
        state = state.with_new_deal(self.setup.match, self.setup.study)
        return replace(state, saved_as=SavedAs(), deals_quickly=False)

    def back_to_own(self) -> Self:
        own = self.own_deal._asdict() if self.own_deal else {}
        return replace(self, mode=modes.Playing(), own_deal=None, children=(), **own)

    def studying(self, study: Study, people: tuple[Seat, ...]) -> Self:
        """Puts another deal on the table, with its hands open, while the learner's own waits."""
        state = self.back_to_own()
        own = OwnDeal(state.deal, state.visibility, state.tools, state.coaching, state.saved_as)
        deal = Deal.new(Match(editing.main_line(study), ""), study, people, frozenset())
        return replace(
            state,
            own_deal=own,
            deal=deal.seek(deal.turn_after(0)),
            visibility=Visibility(open_hands=True),
            tools=Tools(sheet=True),
            coaching=Coaching(),
            saved_as=SavedAs(),
            remark=None,
        )

    def after_projector_switch(self) -> Self:
        revealed = frozenset(() if self.has_secrets else replace(self, presenting=False).shown)
        state = replace(self, visibility=replace(self.visibility, revealed=revealed))
        state = replace(state, coaching=replace(self.coaching, projected=True))
        return replace(state, deal=replace(self.deal, flow=None)).with_tools(predicting=False)

    def picture(self, translator: Translator) -> str:
        titled = "trumps" not in self.deal.hide
        return pictures.position(self.deal.game.board, self.shown, translator, titled)

    def text(self, translator: Translator) -> str:
        titled = "trumps" not in self.deal.hide
        return describe(self.deal.game.board, self.shown, translator, titled)
