import pytest

from brandeln_nb import Game, Match
from brandeln_nb.rules.cards import PLAIN_ORDER
from brandeln_nb.rules.deal import draw, packets
from brandeln_nb.rules.game import dealing_order
from brandeln_nb.rules.seats import ROUND_FROM
from tests.support import cases, dealt, play_randomly


def test_cards_come_in_packets_of_two_three_two_from_forehand():
    assert [f"{seat}{size}" for seat, size in packets("S")][::4] == ["W2", "W3", "W2"]
    case = cases("games")[0]
    assert {s: str(hand) for s, hand in dealing_order(dealt(case)).items()} == case["hands"]


def test_the_lowest_card_deals_and_the_others_sit_in_rising_order():
    draws = [draw(str(seed)) for seed in range(200)]
    assert {len(each.rounds) for each in draws} >= {1, 2, 3}
    for rounds, seats, dealer in draws:
        ranks = {
            seat: [-PLAIN_ORDER.index(cards[player].rank) for cards in rounds if player in cards]
            for player, seat in seats.items()
        }
        first, second, third, fourth = (ranks[seat] for seat in ROUND_FROM[dealer])
        assert first < second < third < fourth
        assert seats[0] == "S"


def test_only_players_who_tie_draw_again():
    for rounds, _, _ in (draw(str(seed)) for seed in range(100)):
        ranks = [card.rank for card in rounds[0].values()]
        tied = {player for player, card in rounds[0].items() if ranks.count(card.rank) > 1}
        assert tied == (set(rounds[1]) if rounds[1:] else set())


def test_the_deal_moves_left_and_the_ledger_adds_up():
    match, totals = Match.start("ledger", "meyers-1905"), dict.fromkeys("NESW", 0)
    for number in range(1, 9):
        game = play_randomly(match.game, number) if number != 3 else match.game.play(*["pass"] * 4)
        totals = {seat: totals[seat] + game.payouts[seat] for seat in totals}
        match = match.play(*game.moves).next_deal()
        assert (match.number, match.ledger) == (number + 1, totals)
        assert (match.game.dealer, match.game.rules) == (ROUND_FROM[game.dealer][1], game.rules)


def test_a_seed_fixes_the_whole_match_for_good():
    match = Match.start("Mozart").play(*["pass"] * 4).next_deal()
    assert match.game == Game.deal("mozart 2", dealer="S")


def test_the_next_deal_waits_for_this_one():
    with pytest.raises(ValueError, match="not over"):
        Match.start().next_deal()
