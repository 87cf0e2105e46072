"""How a deal or a match ended, from the side of the seat that the translator calls "you"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from brandeln_nb.i18n import Translator
from brandeln_nb.render.scene import Button, Centre, Standing
from brandeln_nb.rules.board import AUCTION
from brandeln_nb.rules.game import Game
from brandeln_nb.rules.seats import SEATS, Seat
from brandeln_nb.screens.table.deal import Deal


def outcome(game: Game, translator: Translator) -> Literal["win", "loss"] | None:
    tokens = game.payouts[Seat(translator.you)] if game.payouts and translator.you else 0
    return "win" if tokens > 0 else "loss" if tokens < 0 else None


def gain(game: Game, translator: Translator) -> str:
    """What the only person wins or pays. With several people or none, what the declarer does."""
    if not (game.payouts and game.declarer):
        return translator.say("felt.thrown_in")
    tokens = game.payouts[who := Seat(translator.you or game.declarer)]
    return translator.say("result.wins" if tokens > 0 else "result.pays", who=who, n=abs(tokens))


def _contract(game: Game, translator: Translator) -> str:
    key = "result.made" if game.board.made else "result.failed"
    return translator.say(key, declarer=game.declarer, bid=game.bid)


def in_a_line(game: Game, translator: Translator) -> str:
    if game.phase is AUCTION or not game.bid:
        return translator.phrase("sheet.unfinished" if game.to_move else "felt.thrown_in")
    if not game.payouts:
        contract = translator.say("felt.contract", declarer=game.declarer, bid=game.bid)
        return f"{contract}, {translator.phrase('sheet.unfinished')}"
    return f"{gain(game, translator)} · {_contract(game, translator)}"


def of_deal(game: Game, translator: Translator, buttons: Sequence[Button]) -> Centre:
    text = _contract(game, translator) if game.bid else None
    return Centre(buttons, gain(game, translator), text=text, outcome=outcome(game, translator))


def of_match(deal: Deal, translator: Translator, buttons: Sequence[Button]) -> Centre:
    ledger, say = deal.counted_match.ledger, translator.say
    places = {seat: 1 + sum(n > ledger[seat] for n in ledger.values()) for seat in SEATS}
    ranked = sorted(SEATS, key=lambda seat: (places[seat], seat != translator.you))
    winners = [seat for seat in ranked if places[seat] == 1]
    standings = []
    for seat in ranked:
        name = translator.word("seat", seat, literally=True)
        name = say("felt.seat_you", who=name) if seat == translator.you else name
        standings.append(Standing(places[seat], name, ledger[seat], seat in deal.people))
    text = say("match.after", n=deal.match.number)
    centre = Centre(buttons, say("match.drawn"), text=text, standings=standings, menu=True)
    if len(winners) == len(SEATS):
        return centre
    names = translator.join([translator.word("seat", seat) for seat in winners], "and")
    shared = "match.shared_by_you" if translator.you in winners else "match.shared"
    title = say(shared if winners[1:] else "match.won", who=winners[0], names=names)
    if set(winners) & set(deal.people):
        return replace(centre, title=title, outcome="win")
    return replace(centre, title=title, outcome="loss" if deal.people else None)
