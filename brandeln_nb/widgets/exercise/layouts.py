"""How each question lies on the felt, and what a press does to the answer."""

from brandeln_nb.exercises.question import Question
from brandeln_nb.exercises.quiz_questions import Allowed, Calls, Order, Payout, Winner
from brandeln_nb.i18n import Translator
from brandeln_nb.progress.record import Answer
from brandeln_nb.rules.auction import HOLD, PASS
from brandeln_nb.rules.cards import Card, Suit
from brandeln_nb.rules.seats import ROUND_FROM, SEATS
from brandeln_nb.widgets.felt import Felt, Part, button, spread


def pick(question: Question, picked: Answer, value: object) -> Answer:
    """Anything that is not on offer changes nothing."""
    if isinstance(question, Payout):
        for n, row in enumerate(question.rows):
            if isinstance(value, str) and value in [f"{n} {option}" for option in row]:
                parts = picked or ("", "", "")
                return (*parts[:n], value[2:], *parts[n + 1 :])
        return picked
    assert isinstance(question, Order | Winner | Allowed)
    options = question.options if isinstance(question, Allowed) else question.cards
    if value not in options:
        return picked
    if isinstance(question, Winner):
        return (str(value),)
    return tuple(p for p in picked if p != value) if value in picked else (*picked, str(value))


def layout(question: Question, picked: Answer, translator: Translator) -> Part:
    if isinstance(question, Order):
        return _order(question, picked, translator)
    if isinstance(question, Winner):
        return _winner(question, picked, translator)
    if isinstance(question, Payout):
        return _payout(question, picked, translator)
    assert isinstance(question, Allowed)
    return (_calls if isinstance(question, Calls) else _playable)(question, picked, translator)


def _pressable(cards: list[Part], picked: Answer | None, translator: Translator) -> list[Part]:
    for card in cards:
        state = {} if picked is None else {"on": card["face"] in picked}
        card["button"] = button(translator.card_name(card["face"]), "pick", card["face"], **state)
    return cards


def _trumps(trump: Suit | None, translator: Translator) -> Part:
    title = translator.say("felt.trumps" if trump else "felt.no_trumps", trump=trump)
    return {"title": title, "suit": trump and trump.letter, "ranks": [], "caption": ""}


def _order(question: Order, picked: Answer, translator: Translator) -> Part:
    placed = spread([Card(card) for card in picked], "line")
    for n, card in enumerate(placed):
        card["shift"] = n - (len(question.cards) - 1) / 2
    if placed:
        placed[0]["badge"] = translator.phrase("quiz.highest")
    waiting = spread([card for card in question.cards if card not in picked], "low")
    names = ", ".join(map(translator.card_name, picked))
    return {
        "size": "double",
        "cards": _pressable(waiting + placed, None, translator),
        "order": _trumps(question.trump, translator),
        "story": translator.say("quiz.order"),
        "prompt": translator.say("quiz.so_far", cards=picked) if picked else "",
        "reading": [names] if names else [],
    }


def _winner(question: Winner, picked: Answer, translator: Translator) -> Part:
    cards = _pressable(spread(question.cards, "row"), picked, translator)
    for card, seat in zip(cards, ROUND_FROM[question.leader], strict=True):
        card["badge"] = translator.word("seat", seat, literally=True)
        card["button"]["label"] = f"{card['badge']}: {card['button']['label']}"
    return {
        "size": "single",
        "cards": cards,
        "order": _trumps(question.trump, translator),
        "story": translator.say("quiz.winner"),
    }


def _playable(question: Allowed, picked: Answer, translator: Translator) -> Part:
    board = question.board
    trick = spread(board.trick, "row")
    for card, (seat, _) in zip(trick, board.plays, strict=True):
        card["badge"] = translator.word("seat", seat)
    hand = spread([Card(card) for card in question.options], "low")
    return {
        "size": "double",
        "cards": trick + _pressable(hand, picked, translator),
        "order": _trumps(board.trump, translator),
        "story": translator.say("quiz.playable"),
        "reading": Felt(board, {}, translator).reading(board.plays),
    }


def _calls(question: Allowed, picked: Answer, translator: Translator) -> Part:
    felt = Felt(question.board, {}, translator)

    def toggle(call: str, label: str) -> Part:
        return button(label, "pick", call, on=call in picked)

    return {
        "short": 0,
        "cards": [card for seat in SEATS for card in felt.hand(seat)],
        "plates": felt.plates(0, question.board.to_move),
        "calls": felt.calls(),
        "centre": {
            "ladder": [r | {"button": toggle(r["bid"], r["label"])} for r in felt.ladder()],
            "buttons": [toggle(call, translator.move(call).capitalize()) for call in (PASS, HOLD)],
        },
        "story": translator.say("quiz.calls"),
    }


def _payout(question: Payout, picked: Answer, translator: Translator) -> Part:
    rows = [
        {
            "title": translator.say(f"quiz.row_{n}"),
            "buttons": [
                button(option if n else translator.say(f"quiz.{option}"), "pick", f"{n} {option}")
                | {"on": picked[n : n + 1] == (option,)}
                for option in options
            ],
        }
        for n, options in enumerate(question.rows)
    ]
    return {
        "size": "form",
        "centre": {"rows": rows, "buttons": []},
        "story": translator.say("quiz.payout"),
    }
