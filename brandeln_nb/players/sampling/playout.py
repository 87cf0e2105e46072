"""How a deal goes on if everybody follows the rules of thumb, each seeing only their own hand."""

from brandeln_nb.players.heuristics import bidding, card_play
from brandeln_nb.players.sampling.deals import Deal
from brandeln_nb.rules.auction import PASS
from brandeln_nb.rules.board import AUCTION, TRUMPS, Board
from brandeln_nb.rules.cards import Card, Cards, arranged
from brandeln_nb.rules.seats import Seat
from brandeln_nb.rules.view import View


def contract(board: Board, deal: Deal, quiet: Seat) -> Board:
    """The board once the auction is over and trumps are named. `quiet` bids no further."""
    while board.to_move and board.phase in (AUCTION, TRUMPS):
        view = View(board.to_move, Cards(deal[board.to_move]), board)
        say = bidding.call if board.phase is AUCTION else bidding.trumps
        passes = board.phase is AUCTION and board.to_move is quiet
        board = board.after(PASS if passes else say(view))
    return board


def is_made(board: Board, deal: Deal, card: Card | None = None) -> bool:
    """Whether the bid is made. The first card may be given."""
    hands = {seat: list(arranged(hand)) for seat, hand in deal.items()}
    while (seat := board.to_move) and (board.trick or board.made is None):
        hand = hands[seat]
        if not card:
            legal = board.duty(hand)[1]
            card = card_play.card(View(seat, Cards(hand), board)) if legal[1:] else legal[0]
        hand.remove(card)
        board, card = board.after(card), None
    return bool(board.made)
