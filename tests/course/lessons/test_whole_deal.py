from brandeln_nb.rules.cards import read_cards
from brandeln_nb.solver.exact import solve
from tests.course.claims import Claims

claims = Claims("whole-deal")
DEAL = claims.table("annotated")
FIRST_LEAD = 7


def trumps(game, seats):
    return {card for seat in seats for card in game.hands[seat] if card.suit is game.trump}


def test_the_picture_is_the_hand_that_is_dealt():
    pictured = read_cards(claims.exercise_set.fields("picture", "your-hand").need("cards"))
    assert set(pictured) == set(DEAL.at(0).hands["S"])


def test_nobody_plays_a_card_that_gives_a_trick_away():
    for n in range(FIRST_LEAD, len(DEAL.moves)):
        values = solve(DEAL.at(n))
        best = max if DEAL.at(n).to_move == "S" else min
        assert values[DEAL.moves[n]] == best(values.values()) == 4


def test_the_questions_go_back_to_moments_of_the_deal():
    claims.says("West sits later than you, so may not hold", "Either trump would do")
    assert claims.question("one").solution == DEAL.at(5).legal_moves
    assert "hold" not in DEAL.at(5).legal_moves
    fifth = claims.question("three")
    assert (fifth.hand, fifth.board.trick) == (DEAL.at(25).hands["S"], DEAL.at(25).trick)
    claims.says("27 tokens worse")
    assert DEAL.payouts["S"] + int(claims.question("four").solution[2]) == 27


def test_leading_the_ace_first_loses_the_bid():
    claims.says("against the best defence you then get only three tricks")
    assert DEAL.at(FIRST_LEAD).play(*claims.question("two").cards).tricks[0].winner == "E"
    assert solve(DEAL.at(FIRST_LEAD))["AC"] == 3


def test_the_new_deal_needs_two_rounds_of_trumps_before_the_spades():
    claims.says("Two rounds of trumps left the defenders with none")
    goal = claims.question("five")
    game = goal.game
    for lead in ("JD", "7D"):
        assert not {"AS", "KS"} & set(goal.good_cards(game))
        game = goal.next_turn(game.play(lead))
    assert not trumps(game, "NEW")
    assert "AS" in goal.good_cards(game)
