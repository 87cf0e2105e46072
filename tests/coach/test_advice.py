import random
from collections import Counter
from functools import cache

import pytest

from brandeln_nb import Game, advise, player, review
from brandeln_nb.coach.advice import Judgement, decisions, judge
from brandeln_nb.coach.hints import hint
from brandeln_nb.coach.summary import summary
from brandeln_nb.i18n import Translator
from brandeln_nb.rules.auction import TRICKS_NEEDED
from brandeln_nb.solver.exact import best_line, solve
from tests.support import ALL_RULES, play_randomly, random_ending, with_hidden_cards_moved


def endings(count, size=4):
    for seed in range(count):
        yield play_randomly(random_ending(seed, size, ALL_RULES[seed % 4]), seed)


def ending(hands, bid="3", **facts):
    dealt = dict(zip("NESW", hands.split("/"), strict=True))
    return Game.ending(dealt, declarer="S", bid=bid, trump="hearts", **facts)


def forehand_holds(hand):
    rest = [r + s for r in "AKQJT97" for s in "CSHD" if r + s not in hand.split()]
    return Game.from_hands({"E": hand, "S": rest[::3], "W": rest[1::3], "N": rest[2::3]})


judge_once = cache(judge)  # Several tests grade the same endings.


@cache
def wins(game, seat):
    """Whether this seat's side gets its way with perfect play."""
    if game.to_move:
        game = game.play(*best_line(game))
    return game.payouts[seat] > 0


def test_a_hint_counts_the_tricks_and_marks_only_cards_that_the_seat_can_see():
    kinds = set()
    for played in endings(40, size=3):
        for n in range(len(played.moves) - 4):
            game = played.at(n)
            view = game.view(game.to_move)
            think, _, last = steps = hint(view)
            advice, facts = advise(view, language="de"), think.reason.facts
            assert advice.move == last.reason.facts["move"]
            assert advice.reason == last.reason.sentence(Translator(view.seat, "de"))
            assert tuple(advice.worth) == game.legal_moves
            assert advice.worth[advice.move] == pytest.approx(max(advice.worth.values()))
            assert advice.move in last.cards
            for step in steps:
                assert set(step.cards) <= {*view.hand, *view.trick}
                assert "None" not in step.reason.sentence(Translator(view.seat))
                assert game.trump or "trump" not in step.reason.sentence(Translator(view.seat))
            if think.reason.key.endswith(("declare", "defend")):
                short, left = TRICKS_NEEDED[game.bid] - game.board.taken, len(view.hand)
                needed = short if game.to_move == game.declarer else left - short + 1
                assert (facts["needed"], facts["left"]) == (needed, left)
            if figures := last.reason.facts.get("figures"):
                kinds.add(figures.key.split(".")[1])
                assert "alike" not in figures.key or len(set(solve(game).values())) == 1
    assert kinds >= {"only", "alike", "settled"}


@pytest.mark.parametrize(
    ("hand", "calls", "advice"),
    [
        ("KC QC KS QS KH QD TD", "", "Pass. Bid no more than you count"),
        ("JH 7H AH KH QH AC AS", "", "Bid Mord. Count your tricks"),
        ("7C 9C 7S 9S 7H 9H 7D", "", "Bid Bettel. Count your Bettel points"),
        ("JH 7H AH KH 9C 9S 9D", "3 4 pass pass", "Hold Four. Count your tricks"),
        ("JH 7H 9H AC KC QS 9D", "3 pass pass pass", "Name hearts. Choose your longest suit"),
    ],
)
def test_a_hint_for_a_call_or_for_trumps_fits_the_hand(hand, calls, advice):
    assert advise(forehand_holds(hand).play(*calls.split()).view("E")).reason.startswith(advice)


def test_a_pass_over_a_bettel_is_told_in_tokens_and_without_trumps():
    view = Game.deal("mozart").play("bettel").view("S")
    said = " ".join(step.reason.sentence(Translator("S")) for step in hint(view))
    assert "trump" not in said
    assert f"{advise(view).worth['pass']:+.1f} tokens".replace("-", "\N{MINUS SIGN}") in said


def advice_at(code, language="en"):
    game = Game.from_code(code)
    return advise(game.view(game.to_move), language=language)


def test_when_nothing_matters_the_hint_says_so_and_suggests_the_natural_card():
    code = "BG1-1GESK-TJT0A-0839M-YB85Q-WCQS0-MCMJF-VR"  # South discards from A♦ K♦ 7♣.
    assert advice_at(code).reason.startswith("Play 7♣. Every card did equally well")
    assert "jede Karte gleich gut" in advice_at(code, "de").reason
    assert "equally well" in review(Game.from_code(code).play("KD"), "S")[-1].reason


def test_a_difference_within_the_noise_is_called_close():
    code = "BG1-7B8P0-0RRNF-8PF6A-T43B0-0VPBD"  # The two leads win in 28% and 27% of the deals.
    assert "The choice between K♦ and 9♥ is close" in advice_at(code).reason
    assert "zwischen K♦ und 9♥ ist knapp" in advice_at(code, "de").reason
    assert "between 9♥ and A♦ was close" in review(Game.from_code(code).play("9H"), "S")[-1].reason


def test_a_wide_gap_that_may_be_noise_is_not_called_close():
    reason = advice_at("BG1-1GRHA-0GJG3-K9F7V-3RW15-C1A2").reason  # Few deals fit this auction.
    assert "too few to be sure" in reason
    assert "close" not in reason


def test_an_even_guess_is_close_but_it_matters():
    guess = ending("AC AS/9D TD/JH 9C/9S QD", "mord", taken=5).play("JH", "QD")
    assert "is close" in advise(guess.view("N")).reason


@pytest.mark.parametrize(
    ("hand", "calls", "close"),
    [
        ("JH 7H AH KH QH AC AS", "", False),
        ("JH 7H AH KH QH AC AS", "mord", False),
        ("JC 9C KH QH AS 7S AD", "", True),
        ("JH 7H 9H JS 7S 9S 9D", "4 pass pass pass", True),
    ],
)
def test_a_call_or_a_trump_suit_is_close_only_if_another_is_as_good(hand, calls, close):
    view = forehand_holds(hand).play(*calls.split()).view("E")
    assert ("is close" in advise(view).reason) == close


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
            game = game.play(advise(view).move if seat == "S" else player("beginner")(view))
        assert all(judge(game, n).grade != "mistake" for n in decisions(game, "S"))


def assert_the_lines_show_what_is_said(verdict, before):
    told, n = verdict.outcome, len(before.moves)
    for line, move, tokens in zip(verdict.lines, ("move", "better"), ("own", "best"), strict=True):
        assert line.at(n + 1) == before.play(getattr(verdict, move))
        assert line.payouts[before.to_move] == told.facts[tokens]
        assert (told.facts[tokens] > 0) == wins(line.at(n + 1), before.to_move)


def test_a_grade_agrees_with_the_cards_as_they_lay():
    grades = Counter()
    for game in endings(30):
        for n in range(12):
            before, verdict = game.at(n), judge_once(game, n)
            seat = before.to_move
            grades[verdict.grade] += 1
            assert "None" not in verdict.said.reason.sentence(Translator(seat))
            assert (verdict.grade == "forced") == (len(before.legal_moves) == 1)
            thrown_away = wins(before, seat) and not wins(game.at(n + 1), seat)
            if verdict.grade != "mistake":
                assert (verdict.grade == "unlucky") == thrown_away
            assert bool(verdict.lines) == (verdict.grade == "mistake")
            assert verdict.cost > 0 if verdict.lines else verdict.better or not verdict.cost
            if verdict.lines:
                assert_the_lines_show_what_is_said(verdict, before)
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
    assert "None" not in verdict.said.reason.sentence(Translator("E"))


def test_a_sound_bid_that_meets_all_the_trumps_is_unlucky():
    hands = {
        "E": "JH 7H 9H AC AS AD KD",
        "S": "AH KH QH TH 9C TC JC",
        "W": "KC QC 7C KS QS JS TS",
        "N": "9S 7S QD JD TD 9D 7D",
    }
    game = Game.from_hands(hands).play("mord", "hearts")
    assert judge(game.play(*best_line(game)), 0)[2:4] == ("unlucky", "pass")


def test_a_mistake_names_the_idea_that_was_missed():
    game = ending("9H 9D/9C TD/JH AS/TC QD", "mord", taken=5).play("AS")
    [verdict] = review(game, "south")
    assert verdict[:4] == (0, "AS", "mistake", "JH")
    assert "Draw trumps" in verdict.reason
    assert "+24.0 tokens on average, against \N{MINUS SIGN}24.0" in verdict.reason
    assert "Ziehe Trumpf" in review(game, "S", language="de")[0].reason
    assert judge(game, 0).said[1:] == (("JH", "AS"), "card-play")


def test_a_summary_says_where_the_deal_turned_and_keeps_the_costliest_real_choices():
    keys = set()
    for game in endings(60):
        judged = [judge_once(game, n) for n in decisions(game, "S")]
        said, moments = summary(game, judged, ["S"])
        results = [wins(game.at(n), game.declarer) for n in range(len(game.moves) + 1)]
        changes = [n for n in range(len(game.moves)) if results[n] != results[n + 1]]
        assert said[0].facts.get("card") == (game.moves[changes[-1]] if changes else None)
        assert said[0].key.endswith(("made", "given")) == game.board.made
        if said[1].key.endswith("helpless"):
            assert game.payouts["S"] < 0
            assert not set(changes) & set(decisions(game, "S"))
        assert [each.cost for each in moments] == sorted((m.cost for m in moments), reverse=True)
        assert all(each.better and len(game.at(each.n).legal_moves) > 1 for each in moments)
        for translator in (Translator("S"), Translator(None, "de")):
            assert all("None" not in reason.sentence(translator) for reason in said)
        keys |= {reason.key.split(".")[1] for reason in said}
    assert keys >= {"made", "failed", "lost", "given", "helpless", "sound", "mistake_play"}


def test_a_summary_has_three_moments_at_most_and_only_those_of_its_seats():
    game = play_randomly(Game.deal(0).play("pass 3 pass pass clubs"))
    said = judge(game, len(game.moves) - 1).said
    judged = [Judgement(n, move, "mistake", move, said, n) for n, move in enumerate(game.moves)]
    moments = summary(game, judged, ["S"]).moments
    assert [each.n for each in moments] == decisions(game, "S")[:-4:-1]


def test_a_deal_that_is_thrown_in_has_a_summary_and_one_in_play_has_none():
    [said] = summary(Game.deal(0).play(*["pass"] * 4), [], ["S"]).said
    assert said.sentence(Translator()) == "All four passed, so the deal was thrown in."
    with pytest.raises(ValueError, match="not over"):
        summary(Game.deal(0), [], ["S"])


def test_bad_input_is_refused_with_its_cause():
    game = Game.deal(0)
    for call, cause in [
        (lambda: advise(game), "given a view"),
        (lambda: advise(game.view("S")), "East's turn"),
        (lambda: advise(game.view("E"), language="fr"), "Unknown language"),
        (lambda: review(game.view("S"), "S"), "needs a Game"),
        (lambda: review(game, "S", language="fr"), "Unknown language"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()


def test_a_move_that_was_not_made_cannot_be_judged():
    with pytest.raises(ValueError, match="has 1 moves"):
        judge(Game.deal(0).play("pass"), 1)
