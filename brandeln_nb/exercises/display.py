"""What a question shows, and how that is drawn in a widget, as a still picture and on paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from html import escape
from typing import Literal, NamedTuple

from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer
from brandeln_nb.render import paper, pictures
from brandeln_nb.render.felt import Layout, spread, trick_in_words, trump_panel
from brandeln_nb.render.scene import Button, Centre, Felt, Field, Form, Row, Sprite
from brandeln_nb.rules.auction import HOLD, PASS
from brandeln_nb.rules.board import Board
from brandeln_nb.rules.cards import Card, Cards, Suit, arranged
from brandeln_nb.rules.seats import ROUND_FROM, SEATS, Seat


class CardRow(NamedTuple):
    title: str  # Only paper shows it.
    cards: Sequence[Card]
    seats: Sequence[Seat] = ()  # Who played each card.
    task: Literal["mark", "order"] | None = None  # What the learner does with the cards.


class Position(NamedTuple):
    """The whole table as `seat` sees it. Hands that are not given are face down."""

    board: Board
    hands: Mapping[Seat, Cards]
    seat: Seat = Seat.SOUTH


class Options(NamedTuple):
    title: str
    labels: Mapping[str, str]  # The label of each value that can be picked.
    written: bool = False  # On paper, the pupil writes the value instead of ticking it.


@dataclass(frozen=True)
class Display:
    """A question shows rows of cards, or a position, or neither, and then a place to answer."""

    rows: Sequence[CardRow] = ()
    trump: Suit | None = None  # It is named beside the rows.
    position: Position | None = None
    facts: Sequence[str] = ()  # They say in words what a drawing of the whole table shows.
    calls: Options | None = None  # A widget offers these on the ladder of bids.
    choices: Options | None = None  # A widget offers these under the felt.
    parts: Sequence[Options] = ()  # Each sets one part of the answer. A press sends "PART VALUE".
    field: str = ""  # The title of a short answer that is typed or written.
    lines: str = ""  # The title of two lines on paper for an explanation.


def trick_row(plays: Sequence[tuple[Seat, Card]], translator: Translator) -> CardRow:
    return CardRow(translator.say("paper.trick"), [c for _, c in plays], [s for s, _ in plays])


def calls_so_far(board: Board, translator: Translator) -> str:
    return " · ".join(f"{translator.seat(s)}: {translator.move(call)}" for s, call in board.calls)


def cards_gone(board: Board, translator: Translator) -> str:
    """Lists the cards of finished tricks, which the learner's seat would have seen."""
    gone = [card for trick in board.tricks for card in trick.cards]
    return translator.say("paper.gone", cards=gone) if gone else ""


def draw_felt(display: Display, picked: Answer, translator: Translator) -> Felt | None:
    if display.rows:
        return Felt(
            [card for row in display.rows for card in _sprites(row, picked, translator)],
            order=trump_panel(display.trump, translator),
            size="single" if all(row.seats for row in display.rows) else "double",
            reading=[line for row in display.rows for line in _in_words(row, picked, translator)],
        )
    if display.parts:
        rows = [
            Row(part.title, _buttons(part, picked[n : n + 1], f"{n} "))
            for n, part in enumerate(display.parts)
        ]
        return Felt(centre=Centre(rows=rows), size="form")
    if not display.position:
        return None
    board, hands, seat = display.position
    layout = Layout(board, hands, translator, seat)
    felt = Felt(
        [card for each in SEATS for card in layout.hand(each)] + layout.trick(),
        layout.plates(board.to_move),
        order=layout.order(),
        contract=layout.contract(),
        calls=layout.calls(),
        reading=layout.reading(),
    )
    if not display.calls:
        return felt
    ladder = layout.ladder(lambda bid, label: Button(label, "pick", bid, on=bid in picked))
    others = [each for each in _buttons(display.calls, picked) if each.value in (PASS, HOLD)]
    # No hand is shown, so a phone needs only the low felt.
    return replace(felt, centre=Centre(others, ladder=ladder), short=0)


def draw_form(display: Display, picked: Answer, translator: Translator) -> Form | None:
    """Draws what goes under the felt: buttons that send "pick", or a field for "enter"."""
    if display.field:
        check = Button(translator.word("action", "check"), "enter", main=True)
        return Form(fields=[Field(translator.say("quiz.your_answer"), check)])
    return Form(buttons=_buttons(display.choices, picked)) if display.choices else None


def draw_picture(display: Display, translator: Translator) -> str:
    html = " ".join(
        pictures.row(row.cards, [*map(translator.seat, row.seats)], translator)
        for row in display.rows
    )
    if display.position and display.position.hands:
        board, hands, seat = display.position
        html += pictures.position(board, hands, replace(translator, you=seat))
    else:
        html += "".join(f"<p>{escape(fact)}</p>" for fact in display.facts if fact)
    if display.choices:
        html += f"<p>{'<br>'.join(map(escape, display.choices.labels.values()))}</p>"
    return html


def draw_on_paper(display: Display, translator: Translator) -> str:
    def cards(row: CardRow) -> str:
        names = [*map(translator.seat, row.seats)] or [""] * len(row.cards)
        below = [name + paper.BOX if row.task else name for name in names]
        return paper.row(row.cards, row.title, translator, below) if row.cards else ""

    html = [f"<p>{paper.prose(fact, translator)}</p>" for fact in display.facts if fact]
    html += map(cards, display.rows)
    if display.position:
        board, hands, seat = display.position
        trick, several = cards(trick_row(board.trick_plays, translator)), len(hands) > 1
        html.append(f"<div>{trick}</div>" if several else trick)
        for holder in (each for each in ROUND_FROM[seat] if each in hands):
            title = translator.seat(holder) if several else translator.say("paper.your_cards")
            html.append(cards(CardRow(title, arranged(hands[holder], board.trump))))
    for title, labels, written in filter(None, (display.calls, display.choices, *display.parts)):
        boxes = paper.choices(title, labels.values(), translator)
        html.append(paper.blank(f"{title}:", "short") if written else boxes)
    if display.field:
        html.append(paper.blank(display.field, "short"))
    if display.lines:
        html.append(paper.blank(display.lines) + paper.blank(""))
    return "".join(html)


def _buttons(options: Options, picked: Answer, prefix: str = "") -> list[Button]:
    labels = options.labels.items()
    return [Button(label, "pick", prefix + value, on=value in picked) for value, label in labels]


def _sprites(row: CardRow, picked: Answer, translator: Translator) -> list[Sprite]:
    """Played cards lie in the middle and the learner's below. Ordered cards move up to a line."""

    def pressable(card: Sprite) -> Sprite:
        name = translator.card_name(card.key)
        label = f"{card.badge}: {name}" if row.seats else name
        on = card.key in picked if row.task == "mark" else None
        return replace(card, button=Button(label, "pick", card.key, on=on))

    placed = picked if row.task == "order" else ()
    waiting = [card for card in row.cards if card not in placed]
    cards = spread(waiting, "row" if row.seats else "low", badges=map(translator.seat, row.seats))
    for n, card in enumerate(placed):
        badge = None if n else translator.phrase("quiz.highest")
        cards.append(Sprite(card, "line", n, card, n - (len(row.cards) - 1) / 2, badge=badge))
    return list(map(pressable, cards)) if row.task else cards


def _in_words(row: CardRow, picked: Answer, translator: Translator) -> list[str]:
    """Tells a screen reader what the labels of the cards' buttons do not."""
    if row.task == "order" and picked:
        return [", ".join(map(translator.card_name, picked))]
    return [] if row.task else trick_in_words([*zip(row.seats, row.cards, strict=True)], translator)
