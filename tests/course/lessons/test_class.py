import re
from collections import Counter

from brandeln_nb.i18n import Translator
from brandeln_nb.rules.auction import BIDS, STAKE, Bid
from brandeln_nb.rules.cards import SUITS, arranged, read_cards
from brandeln_nb.rules.payout import is_made
from brandeln_nb.rules.tricks import beats
from tests.course.claims import Claims, sources
from tests.support import ROOT

claims = Claims("class")
ENGLISH, GERMAN = ROOT / "notebooks/class.ipynb", ROOT / "notebooks/de/klasse.ipynb"


def test_each_of_the_four_rules_has_two_exercises():
    topics = Counter(question.topic for question in claims.exercise_set.questions.values())
    assert topics == dict.fromkeys(["trump-order", "follow-suit", "overtaking", "payout"], 2)


def test_the_notebook_shows_every_exercise_and_ends_with_the_hand_in():
    cells = sources(ENGLISH, "code")
    assert re.findall(r'\.exercise\("(.+?)"\)', "".join(cells)) == list(
        claims.exercise_set.exercises
    )
    assert cells[-1].endswith(".hand_in()")


def test_the_pictures_show_the_two_orders():
    for name in ("plain", "trumps"):
        cards = read_cards(claims.exercise_set.fields("picture", name).need("cards"))
        assert cards == arranged(cards, claims.question("one").trump)


def test_the_tables_of_stakes_are_the_engines():
    for path, translator in ((ENGLISH, Translator()), (GERMAN, Translator(language="de"))):
        prose = "".join(sources(path, "markdown"))
        assert " | ".join(map(translator.move, BIDS)) in prose
        assert " | ".join(str(STAKE[bid]) for bid in BIDS) in prose


def test_the_explanations_of_single_tricks_are_true():
    claims.says("Even the lowest trump beats", "holds no trump", "The nine cannot win this trick")
    assert claims.question("one").solution[-2:] == ("9H", "AS")
    assert claims.question("two").case == "low_jack"
    assert "JH" not in claims.question("three").solution
    four = claims.question("four")
    assert four.solution == ("JH", "9H")
    assert beats(four.board.trick[1], four.solution[1], four.board.trump)
    assert claims.question("five").solution == ("AC", "KC")


def test_the_beggar_must_lead_the_king_first():
    claims.says("West has to beat your king", "West throws A♥ away")
    goal = claims.question("six")
    assert goal.good_cards(goal.game) == ["KH"]
    assert goal.game.play("KH").legal_moves == ("AH",)
    lost = goal.next_turn(goal.next_turn(goal.game.play("7S")).play("KH"))
    assert (lost.moves[1], lost.tricks[-1].winner) == ("AH", "S")


def test_the_payouts_are_over_and_short():
    claims.says("The two extra tricks", "One trick short costs as much as five")
    seven, eight = claims.question("seven"), claims.question("eight")
    assert (seven.bid, seven.taken, eight.bid, eight.taken) == ("3", 5, "5", 4)
    assert is_made(Bid.FIVE, 4) == is_made(Bid.FIVE, 0)


def test_in_the_deal_the_pupil_calls_first_and_holds_both_top_trumps_of_one_suit():
    claims.says("a suit in which you hold the two top trumps")
    game = claims.table("deal")
    assert game.to_move == "S"
    assert sum({"J" + s.letter, "7" + s.letter} <= set(game.hands["S"]) for s in SUITS) == 1
