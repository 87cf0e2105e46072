"""How each question lies on the felt, and what a press does to the answer."""

from brandeln_nb.rules.auction import HOLD, PASS
from brandeln_nb.rules.cards import Card, Suit
from brandeln_nb.rules.seats import ROUND_FROM, SEATS
from brandeln_nb.table.felt import Felt, Part, button, spread
from brandeln_nb.teaching.question import Answer, Question
from brandeln_nb.teaching.quiz_questions import Allowed, Calls, Order, Payout, Winner
from brandeln_nb.words import Voice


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


def layout(question: Question, picked: Answer, voice: Voice) -> Part:
    if isinstance(question, Order):
        return _order(question, picked, voice)
    if isinstance(question, Winner):
        return _winner(question, picked, voice)
    if isinstance(question, Payout):
        return _payout(question, picked, voice)
    assert isinstance(question, Allowed)
    return (_calls if isinstance(question, Calls) else _playable)(question, picked, voice)


def _pressable(cards: list[Part], picked: Answer | None, voice: Voice) -> list[Part]:
    for card in cards:
        state = {} if picked is None else {"on": card["face"] in picked}
        card["button"] = button(voice.card_name(card["face"]), "pick", card["face"], **state)
    return cards


def _trumps(trump: Suit | None, voice: Voice) -> Part:
    title = voice.say("felt.trumps" if trump else "felt.no_trumps", trump=trump)
    return {"title": title, "suit": trump and trump.letter, "ranks": [], "caption": ""}


def _order(question: Order, picked: Answer, voice: Voice) -> Part:
    placed = spread([Card(card) for card in picked], "line")
    for n, card in enumerate(placed):
        card["shift"] = n - (len(question.cards) - 1) / 2
    if placed:
        placed[0]["badge"] = voice.phrase("quiz.highest")
    waiting = spread([card for card in question.cards if card not in picked], "low")
    names = ", ".join(map(voice.card_name, picked))
    return {
        "size": "double",
        "cards": _pressable(waiting + placed, None, voice),
        "order": _trumps(question.trump, voice),
        "story": voice.say("quiz.order"),
        "prompt": voice.say("quiz.so_far", cards=picked) if picked else "",
        "reading": [names] if names else [],
    }


def _winner(question: Winner, picked: Answer, voice: Voice) -> Part:
    cards = _pressable(spread(question.cards, "row"), picked, voice)
    for card, seat in zip(cards, ROUND_FROM[question.leader], strict=True):
        card["badge"] = voice.word("seat", seat, literally=True)
        card["button"]["label"] = f"{card['badge']}: {card['button']['label']}"
    return {
        "size": "single",
        "cards": cards,
        "order": _trumps(question.trump, voice),
        "story": voice.say("quiz.winner"),
    }


def _playable(question: Allowed, picked: Answer, voice: Voice) -> Part:
    board = question.board
    trick = spread(board.trick, "row")
    for card, (seat, _) in zip(trick, board.plays, strict=True):
        card["badge"] = voice.word("seat", seat)
    hand = spread([Card(card) for card in question.options], "low")
    return {
        "size": "double",
        "cards": trick + _pressable(hand, picked, voice),
        "order": _trumps(board.trump, voice),
        "story": voice.say("quiz.playable"),
        "reading": Felt(board, {}, voice).reading(board.plays),
    }


def _calls(question: Allowed, picked: Answer, voice: Voice) -> Part:
    felt = Felt(question.board, {}, voice)

    def toggle(call: str, label: str) -> Part:
        return button(label, "pick", call, on=call in picked)

    return {
        "short": 0,
        "cards": [card for seat in SEATS for card in felt.hand(seat)],
        "plates": felt.plates(0, question.board.to_move),
        "calls": felt.calls(),
        "centre": {
            "ladder": [r | {"button": toggle(r["bid"], r["label"])} for r in felt.ladder()],
            "buttons": [toggle(call, voice.move(call).capitalize()) for call in (PASS, HOLD)],
        },
        "story": voice.say("quiz.calls"),
    }


def _payout(question: Payout, picked: Answer, voice: Voice) -> Part:
    rows = [
        {
            "title": voice.say(f"quiz.row_{n}"),
            "buttons": [
                button(option if n else voice.say(f"quiz.{option}"), "pick", f"{n} {option}")
                | {"on": picked[n : n + 1] == (option,)}
                for option in options
            ],
        }
        for n, options in enumerate(question.rows)
    ]
    return {
        "size": "form",
        "centre": {"rows": rows, "buttons": []},
        "story": voice.say("quiz.payout"),
    }
