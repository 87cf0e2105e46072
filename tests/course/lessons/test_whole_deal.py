import re

from brandeln_nb.i18n import Translator
from brandeln_nb.rules.cards import read_cards
from brandeln_nb.solver.exact import solve
from tests.course.claims import Claims

claims = Claims("whole-deal")
DEAL = claims.table("annotated")
NOTES = claims.exercise_set.fields("table", "annotated").need("notes")
FIRST_LEAD = 7


def trumps(game, seats):
    return {card for seat in seats for card in game.hands[seat] if card.suit is game.trump}


def test_the_picture_is_the_hand_that_is_dealt():
    pictured = read_cards(claims.exercise_set.fields("picture", "your-hand").need("cards"))
    assert set(pictured) == set(DEAL.at(0).hands["S"])


def test_each_of_the_learners_turns_has_a_note_that_names_the_recorded_move():
    for n, move in enumerate(DEAL.moves):
        if DEAL.at(n).to_move == "S":
            order = rf"(bid|name|lead|play|:) {Translator().move(move)}"
            assert re.search(order, NOTES[str(n)], re.IGNORECASE)


def test_nobody_plays_a_card_that_gives_a_trick_away():
    for n in range(FIRST_LEAD, len(DEAL.moves)):
        values = solve(DEAL.at(n))
        best = max if DEAL.at(n).to_move == "S" else min
        assert values[DEAL.moves[n]] == best(values.values()) == 4


def test_the_notes_count_the_trumps_rightly():
    claims.says("four are against you", "One is left against you, the 7♥", "the only trumps left")
    assert len(trumps(DEAL.at(7), "NEW")) == 4
    assert trumps(DEAL.at(11), "NEW") == {"7H"}
    assert trumps(DEAL.at(19), "NESW") == {"AH", "KH"}


def test_the_notes_count_the_tricks_and_tokens_rightly():
    claims.says("Two tricks.", "Three tricks.", "Four tricks:", "Each defender pays you 4 tokens")
    taken = [sum(trick.winner == "S" for trick in DEAL.at(n).tricks) for n in (15, 27, 31)]
    assert taken == [2, 3, 4]
    assert DEAL.payouts["W"] == -4


def test_the_duties_are_as_the_notes_say():
    claims.says("East had no club and no trump either", "North has no club, so must trump")
    assert not {card.suit for card in DEAL.at(14).hands["E"]} & {"clubs", "hearts"}
    assert DEAL.at(17).legal_moves == ("7H",)
    claims.says("you must follow suit and may not trump", "So you must trump")
    assert DEAL.at(21).legal_moves == ("QD",)
    assert set(DEAL.at(25).legal_moves) == {"AH", "KH"}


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
