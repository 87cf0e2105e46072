"""Plays a deal out quickly: nobody thinks ahead, and each seat sees only its own hand.

Bettel is bid and played by the learned weights, and everything else by the rules of thumb.
"""

from brandeln_nb.players.bettel import play, policy
from brandeln_nb.players.heuristics import bidding, card_play
from brandeln_nb.players.sampling.deals import Deal
from brandeln_nb.rules.auction import BETTEL, MORD, PASS, Bid, Call
from brandeln_nb.rules.board import AUCTION, TRUMPS, Board
from brandeln_nb.rules.cards import Card, Cards, arranged
from brandeln_nb.rules.seats import ROUND_FROM, Seat
from brandeln_nb.rules.view import View
from brandeln_nb.solver.exact import Hands
from brandeln_nb.solver.packed import bits

# A seat bids Bettel if its chance reaches a limit, which depends on the call it would make instead.
_CHANCE_TO_BEG: dict[Bid | Call, float] = {PASS: 0.5, MORD: 0.8}
_USUAL_CHANCE_TO_BEG = 0.65


def call(view: View) -> Bid | Call:
    said = bidding.call_without_bettel(view)
    needed = _CHANCE_TO_BEG.get(said, _USUAL_CHANCE_TO_BEG)
    begs = BETTEL in view.legal_moves and policy.chance(bits(view.hand)) >= needed
    return BETTEL if begs else said


def contract(board: Board, deal: Deal, passing_seat: Seat) -> Board:
    """Finishes the auction and names trumps. `passing_seat` makes no further bid."""
    while board.to_move and board.phase in (AUCTION, TRUMPS):
        view = View(board.to_move, Cards(deal[board.to_move]), board)
        if board.phase is TRUMPS:
            board = board.after(bidding.trumps(view))
        else:
            board = board.after(PASS if board.to_move is passing_seat else call(view))
    return board


def with_trumps(board: Board, deal: Deal, card: Card | None = None, to_end: bool = False) -> Board:
    """Plays until the result is settled, or to the end. `card` is played first, if given."""
    hands = {seat: list(arranged(hand)) for seat, hand in deal.items()}
    while (seat := board.to_move) and (to_end or board.trick or board.made is None):
        hand = hands[seat]
        if not card:
            legal = board.duty(hand)[1]
            card = card_play.card(View(seat, Cards(hand), board)) if legal[1:] else legal[0]
        hand.remove(card)
        board, card = board.after(card), None
    return board


def bettel(facts: play.PublicFacts, beggar: Seat, deal: Hands, card: Card | None = None) -> bool:
    """Tells whether the beggar takes no further trick. `card` is played first, if given."""
    hands = [bits(deal[seat]) for seat in ROUND_FROM[beggar]]
    return play.is_made(hands, facts, policy.choose, play.NUMBER[card] if card else None)
