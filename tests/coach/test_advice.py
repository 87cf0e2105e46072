import random
from collections import Counter

import pytest

from brandeln_nb import Game, player, solve
from brandeln_nb.coach.advice import decisions, hint, judge, turning_point
from brandeln_nb.i18n import Translator
from brandeln_nb.players.values import coach_for
from brandeln_nb.rules.auction import TRICKS_NEEDED
from brandeln_nb.rules.cards import STRENGTH
from brandeln_nb.rules.seats import ROUND_FROM
from brandeln_nb.rules.tricks import beats, winning_card
from brandeln_nb.solver.exact import best_line
from tests.support import ALL_RULES, play_randomly, random_ending, with_hidden_cards_moved

MOVES = Translator().section("coach_move")
CALLS = {"pass", "pass_close", "bid", "hold", "bettel", "trumps"}


def endings(count, size=4):
    for seed in range(count):
        yield play_randomly(random_ending(seed, size, ALL_RULES[seed % 4]), seed)


def ending(hands, bid="3", **facts):
    dealt = dict(zip("NESW", hands.split("/"), strict=True))
    return Game.ending(dealt, declarer="S", bid=bid, trump="hearts", **facts)


def forehand_holds(hand):
    rest = [r + s for r in "AKQJT97" for s in "CSHD" if r + s not in hand.split()]
    return Game.from_hands({"E": hand, "S": rest[::3], "W": rest[1::3], "N": rest[2::3]})


def chance_of(game, card):
    coach = coach_for(game.view(game.to_move))
    coach.choose()
    return coach.trial.mean(card)


def wins(game, seat):
    """Whether this seat's side gets its way with perfect play."""
    if game.to_move:
        game = game.play(*best_line(game))
    return game.payouts[seat] > 0


def claims(game, facts):
    """What each reason asserts, checked against all four hands."""
    me, card, trump, declarer = game.to_move, facts["move"], game.trump, game.declarer
    hands, legal, rank = game.hands, game.legal_moves, STRENGTH[game.trump].get
    others = [c for seat in "NESW" if seat != me for c in hands[seat]]
    above = {c for c in others if c.suit is card.suit and rank(c) > rank(card)}
    winning = winning_card(game.trick, trump) if game.trick else None
    winner = next((seat for seat, c in game.board.plays if c is winning), None)
    to_come = ROUND_FROM[me][1 : 4 - len(game.trick)]
    goes_over = winning and beats(card, winning, trump)
    leads, defends, named = not game.trick, me != declarer, set(facts.get("higher", ()))
    kept, partner = facts.get("kept"), facts.get("partner")
    assert (facts["winning"], facts["winner"]) == (winning, winner)

    def held(seat, suit):
        return [c for c in hands[seat] if c.suit is suit]

    def unbeaten():
        return not any(beats(c, card, trump) for seat in to_come for c in hands[seat])

    def touching():
        low, high = min(map(rank, legal)), max(map(rank, legal))
        between = [c for c in others if c.suit is card.suit and low < rank(c) < high]
        return {c.suit for c in legal} == {card.suit} and not between

    side_lead = leads and card.suit is not trump
    return {
        "only": lambda: legal == (card,),
        "alike": lambda: touching() and len(set(solve(game).values())) == 1,
        "draw_trumps": lambda: leads and card.suit is trump and not above,
        "sure_lead": lambda: leads and unbeaten(),
        "force_out": lambda: leads and named == above and len(held(me, trump)) > 1,
        "force": lambda: side_lead and defends and not held(declarer, card.suit),
        "partner_trumps": lambda: declarer not in (me, partner) and not held(partner, card.suit),
        "top_card": lambda: side_lead and not above,
        "singleton": lambda: side_lead and held(me, card.suit) == [card] and held(me, trump),
        "set_up": lambda: side_lead and named < above and kept in held(me, card.suit),
        "keep_trumps": lambda: side_lead and above and held(me, trump),
        "win": lambda: goes_over and unbeaten(),
        "trump": lambda: goes_over and card.suit is trump and winning.suit is not trump,
        "beat": lambda: goes_over and to_come,
        "partner_wins": lambda: declarer not in (me, winner) and not goes_over,
        "cannot_win": lambda: not any(beats(c, winning, trump) for c in legal),
        "wait": lambda: defends and set(to_come) - {declarer} and beats(kept, winning, trump),
        "beg_lead": lambda: leads and not defends and above and named == above,
        "beg_under": lambda: winning and not defends and not goes_over,
        "catch_lead": lambda: leads and defends and above & set(hands[declarer]) <= named <= above,
        "catch_leave": lambda: winner == declarer and not goes_over,
        "catch_low": lambda: declarer in to_come and rank(card) == min(map(rank, legal)),
        "catch_shed": lambda: declarer not in to_come and (winner != declarer or goes_over),
        "trial_make": lambda: not defends and 0 < facts["chance"] <= 100,
        "trial_beat": lambda: defends and 0 < facts["chance"] <= 100,
        "trial_lost": lambda: chance_of(game, card) < 0.005,
        "settled": lambda: game.board.made is not None,
    }


def test_every_reason_for_a_card_is_true_of_its_position():
    seen = set()
    for played in [*endings(50), *endings(200, size=3)]:
        for n in range(len(played.moves) - 4):
            game = played.at(n)
            think, _, reason = steps = hint(game.view(game.to_move))
            key = reason.key.split(".")[1]
            assert reason.facts["move"] in game.legal_moves
            assert claims(game, reason.facts)[key](), (key, game.code)
            assert all("None" not in step.sentence(Translator(game.to_move)) for step in steps)
            if think.key.endswith(("declare", "defend")):
                short = TRICKS_NEEDED[game.bid] - game.board.taken
                left = len(game.hands[game.to_move])
                needed = short if game.to_move == game.declarer else left - short + 1
                assert (think.facts["needed"], think.facts["left"]) == (needed, left)
            seen.add(key)
    assert seen == set(MOVES) - CALLS


@pytest.mark.parametrize(
    ("hand", "calls", "advice"),
    [
        ("KC QC KS QS KH QD TD", "", "Pass: your lowest possible bid, Brandel,"),
        ("JH 7H AH KH QH AC AS", "", "Bid Mord: with hearts as trumps"),
        ("7C 9C 7S 9S 7H 9H 7D", "", "Bid Bettel"),
        ("JH 7H AH KH 9C 9S 9D", "3 4 pass pass", "Hold: with hearts as trumps, Four"),
        ("JH 7H 9H AC KC QS 9D", "3 pass pass pass", "Name hearts: with J♥, 7♥ and 9♥"),
    ],
)
def test_a_hint_for_a_call_or_for_trumps_fits_the_hand(hand, calls, advice):
    steps = hint(forehand_holds(hand).play(*calls.split()).view("E"))
    assert [step.sentence(Translator("E")) for step in steps][2].startswith(advice)


def test_hidden_cards_change_neither_a_hint_nor_what_is_a_mistake():
    for game in [play_randomly(Game.deal(1), 1), *endings(8)]:
        for n in decisions(game, "S")[:3]:
            moved = with_hidden_cards_moved(game.at(n), "S", random.Random(n))
            assert hint(moved.view("S")) == hint(game.at(n).view("S"))
            grades = judge(game, n).grade, judge(moved.play(game.moves[n]), n).grade
            assert grades.count("mistake") != 1


def test_following_the_hints_is_never_a_mistake():
    for game in [Game.deal("mozart"), *(random_ending(seed, 4) for seed in range(20))]:
        while seat := game.to_move:
            view = game.view(seat)
            game = game.play(
                hint(view)[2].facts["move"] if seat == "S" else player("beginner")(view)
            )
        assert all(judge(game, n).grade != "mistake" for n in decisions(game, "S"))


def test_a_grade_agrees_with_the_cards_as_they_lay():
    grades = Counter()
    for game in endings(30):
        for n in range(12):
            before, verdict = game.at(n), judge(game, n)
            seat = before.to_move
            grades[verdict.grade] += 1
            assert "None" not in verdict.why.sentence(Translator(seat))
            assert (verdict.grade == "forced") == (len(before.legal_moves) == 1)
            thrown_away = wins(before, seat) and not wins(game.at(n + 1), seat)
            if verdict.grade != "mistake":
                assert (verdict.grade == "unlucky") == thrown_away
            if verdict.grade == "unlucky":
                assert wins(before.play(verdict.better), seat)
    assert len(grades) == 5


def test_a_wrong_guess_is_unlucky_and_a_card_that_cannot_gain_is_a_mistake():
    # North keeps one of two aces, and cannot know which suit South's last card is in.
    guess = ending("AC AS/9D TD/JH 9C/9S QD", "mord", taken=5).play("JH", "QD")
    assert judge(guess.play("AC"), 2)[2:4] == ("unlucky", "AS")
    assert judge(guess.play("AS"), 2).grade == "equal"
    # Drawing the last trump first always makes the bid.
    draw = ending("9H 9D/9C TD/JH AC/TC QD", "mord", taken=5)
    assert judge(draw.play("AC"), 0)[2:4] == ("mistake", "JH")
    assert judge(draw.play("JH"), 0).grade == "good"


@pytest.mark.parametrize(
    ("hand", "moves", "grade"),
    [
        ("JH 7H AH KH QH AC AS", "pass", "mistake"),
        ("KC QC KS QS KH QD TD", "mord", "mistake"),
        ("JH 7H AH KH QH AC AS", "mord", "good"),
        ("JH 7H AH KH QH AC AS", "mord diamonds", "mistake"),
        ("JH 7H AH KH QH AC AS", "mord hearts", "good"),
    ],
)
def test_calls_and_trumps_are_graded(hand, moves, grade):
    game = forehand_holds(hand).play(*moves.split())
    verdict = judge(game, len(game.moves) - 1)
    assert verdict.grade == grade
    assert "None" not in verdict.why.sentence(Translator("E"))


def test_a_sound_bid_that_meets_all_the_trumps_is_unlucky():
    hands = {
        "E": "JH 7H 9H AC AS AD KD",
        "S": "AH KH QH TH 9C TC JC",
        "W": "KC QC 7C KS QS JS TS",
        "N": "9S 7S QD JD TD 9D 7D",
    }
    game = Game.from_hands(hands).play("mord", "hearts")
    assert judge(game.play(*best_line(game)), 0)[2:4] == ("unlucky", "pass")


def test_the_deal_turns_at_the_last_card_that_changes_the_result():
    turned = 0
    for game in endings(60):
        results = [wins(game.at(n), game.declarer) for n in range(len(game.moves) + 1)]
        changes = [n for n in range(len(game.moves)) if results[n] != results[n + 1]]
        if found := turning_point(game):
            turned += 1
            assert found[0] == changes[-1]
            assert found[1].sentence(Translator("S")).startswith("The deal turned when")
        else:
            assert not changes
    assert turned > 5
    assert turning_point(Game.deal(0).play(*["pass"] * 4)) is None


def test_a_move_that_was_not_made_cannot_be_judged():
    with pytest.raises(ValueError, match="has 1 moves"):
        judge(Game.deal(0).play("pass"), 1)
