"""Checks the lines of play that a puzzle's explanation speaks of.

A line is cards in playing order, with three marks:
  9C!   the player has no other legal card
  ?     the line is tried with every legal card
  >NE   the trick just finished was won by one of these seats
"""

import re

from brandeln_nb.i18n import Translator
from brandeln_nb.rules.board import OVER

_PIPS = dict(zip("♣♠♥♦", "CSHD", strict=True))


def ends(game, line):
    """The games that the line can lead to."""
    games = [game]
    for word in line.split():
        if word == "?":
            games = [game.play(card) for game in games for card in game.legal_moves]
        elif word[0] == ">":
            assert all(not game.trick and game.tricks[-1].winner in word for game in games), word
        else:
            assert word[-1] != "!" or all(len(game.legal_moves) == 1 for game in games), word
            games = [game.play(word[:2]) for game in games]
    return games


def in_reach(goal, game):
    """Whether best play by all four reaches the goal from here."""
    if game.phase is OVER:
        return game.board.made == (goal.seat is game.declarer)
    good = goal.good_cards(game)
    with_us = (game.to_move is game.declarer) == (goal.seat is game.declarer)
    return bool(good) if with_us else len(good) == len(game.legal_moves)


def check_puzzle(claims, name, quote, keys, lines):
    """Only the `keys` reach the goal. A line marked + keeps it, and one marked - loses it."""
    goal, fields = claims.question(name), claims.exercise_set.exercises[name].fields
    hint, why = (fields.text(key, Translator()) for key in ("hint", "why"))
    assert quote in why
    assert set(goal.good_cards(goal.game)) == set(keys.split())
    for line in lines:
        assert {in_reach(goal, end) for end in ends(goal.game, line[1:])} == {line[0] == "+"}, line
    check_holdings(goal.game.at(0).hands, f"{hint} {why}")


def check_holdings(hands, text):
    """Each "West's K♥" and "North has no clubs" must be true of the hands."""
    for seat, rank, pip in re.findall(r"(North|East|West|[Yy]our)(?:'s)? (\w+)([♣♠♥♦])", text):
        assert rank.replace("10", "T") + _PIPS[pip] in hands[seat[0] if seat[0] in "NEW" else "S"]
    for seat, suit in re.findall(
        r"(?<!this trick )([NEW])\w+ has no (club|spade|heart|diam)", text
    ):
        assert not any(card.suit.startswith(suit) for card in hands[seat]), (seat, suit)
