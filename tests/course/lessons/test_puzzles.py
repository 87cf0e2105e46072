import pytest

from tests.course.claims import Claims
from tests.course.lines import check_puzzle

claims = Claims("puzzles")

# Words from the explanation, the cards that work, and the lines that it speaks of.
EXPLAINED = {
    "two-trumps": (
        "North must trump too, so A♦ falls uselessly under your seven",
        "7D",
        "+ 7D ? AD! >S QD ? ? ? >S",
        "- QD ? AD! >N",
    ),
    "two-aces": (
        "East's last card is a heart, so only A♥ can win the last trick",
        "AD",
        "+ AD ? ? >E JH! AH! ? ? >S",
        "- AH ? ? >E JH! AD! ? ? >E",
    ),
    "two-losers": (
        "Your 10♥ gives East the lead, and East's 9♦ wins the last trick",
        "TH",
        "+ TH JH! ? KH! >E 9D! ? ? ? >E",
        "- 9C ? KC! ? >N",
    ),
    "two-kings": (
        "Defenders can draw trumps too",
        "KS",
        "+ KS TS! ? AS! >E QC! KC! ? ? >S",
        "- KC TS! ? ? >W",
    ),
    "ace-and-queen": (
        "Q♥ is enough to win this trick",
        "QH",
        "+ QH ? >S AH ? KH! ? >S",
        "- AH ? >S QH ? KH! ? >N",
    ),
    "three-suits": (
        "East has no hearts, so trumps West's K♥, and your J♦ still wins later",
        "QH",
        "+ QH KH! ? QD! >E",
        "- JD ? ? QD! >S",
    ),
    "what-first": (
        "Drive out A♣ while you still hold A♦",
        "KC JC",
        "+ KC QC! AC! TC! >N ? ? AD! ? >S JC ? ? ? >S",
        "- AD ? ? ? >S ? ? AC! ? >N ? ? ? ? >WNE",
    ),
    "beggars-aces": (
        "Q♠ would force you to overtake with A♠, so that card must go now",
        "AS",
        "+ AS ? >N QS ? 7S! ? >N KD! ? AC! ? >N",
        "+ AS ? >N KD ? AC ? >N QS! ? 7S! ? >N",
        "- AC ? >N QS ? AS! ? >S",
    ),
    "three-trumps": (
        "Lead a high trump, and East's lone Q♠ falls in the same trick",
        "AS KS",
        "+ AS ? ? QS! >SN",
        "- TS ? 9S QS! >E",
    ),
    "first-mord": (
        "J♦ draws K♦ and A♦ together",
        "JD",
        "+ JD KD! 7H AD! >S AH TH! JH! ? >S 9H ? ? ? >S",
        "- AH ? ? AD! >E",
    ),
    "high-or-low": (
        "The king is high enough, since West must trump with Q♠",
        "KS",
        "+ KS QS! >S 7S ? ? AS! >S",
        "- 7S QS! >S KS ? ? AS! >E",
    ),
    "two-clubs": (
        "Let West's only trump take the nine",
        "9C",
        "+ 9C KH! ? ? >W ? KD! AD! QD! >E ? AC! ? ? >S",
        "- AC KH! ? ? >W",
    ),
    "catch-the-beggar": (
        "10♦ keeps the lead, and West, who has no diamonds, throws Q♣ away",
        "TD",
        "+ TD QC ? 7D! >S 9C ? ? ? >E",
        "- 9C QC! ? ? >W",
    ),
    "one-ace": (
        "Leading clubs costs West the last trump, and East's Q♣ falls too",
        "TC 7C",
        "+ TC QD! ? QC! >W ? ? ? AS! >S 7C ? ? ? >S",
        "- AS ? ? ? >S ? QD! ? ? >W ? ? ? ? >WNE",
    ),
    "beggars-hearts": (
        "Get rid of Q♥ while West has to beat it",
        "QH",
        "+ QH ? JH! >W TH ? ? 9H! >W",
        "- 9H AH JH! >W TH ? ? QH! >S",
    ),
    "three-hearts": (
        "Win with the king and lead hearts again: West trumps East's A♥",
        "KH",
        "+ KH TH! QH! >S 9H 9C! ? AH! >W",
        "- 9H TH! QH! >N ? 7C! ? 9C! >E AH! ? ? ? >E",
    ),
    "stop-the-mord": (
        "Your Q♠ beats West's J♠, but only if 7♠ is still there to play under A♠",
        "KH 7H",
        "+ KH >W AS ? KS! 7S >W JS ? ? QS! >S",
        "- 7S >W AS ? KS! QS! >W",
    ),
    "ace-and-seven": (
        "East has no spades, so must spend the best trump on your worst card",
        "7S",
        "+ 7S ? ? 7C! >E ? TC ? ? >S AS ? ? ? >S AC ? ? ? >S",
        "- AS ? ? 7C! >E",
    ),
    "second-to-play": (
        "Your king makes West spend A♦",
        "KD",
        "+ KD AD 9D! >W JD ? QD! ? >E",
        "- 7D JD 9D! >W AD ? ? ? >W",
    ),
    "in-the-way": (
        "Throw 10♣ away, or you would have to overtake East's 9♣ and rescue the beggar",
        "TC",
        "+ TC >W 7C ? 9C! ? >E",
        "- TD >W 7C ? 9C! TC! >S",
    ),
    "lost-cause": (
        "Only J♠ beats your seven, and once that is gone, East's A♠ is the best trump",
        "7S",
        "+ 7S JS ? >W ? ? AS! ? >E",
        "+ 7S QS ? >S",
        "- 9S QS ? >W JS ? AS! 7S! >W",
    ),
    "two-jobs": (
        "J♣ draws three trumps",
        "JC",
        "+ JC 9C TC! AC! >S 7H KC! ? QH! >W ? ? ? QC! >S TH ? ? ? >S",
        "+ JC KC TC! AC! >S 7H 9C! ? QH! >W ? ? ? QC! >S TH ? ? ? >S",
        "- 7H 9C TC! QH! >N",
    ),
    "dangerous": (
        "Only East can beat K♥",
        "KH",
        "+ KH JH! ? AH >E 7H TH! 7D! ? >W AS! ? ? AD! >S",
        "+ KH JH! ? AH >E JS AD! AS! ? >S",
        "- TH JH! 9H 7H >W 7D ? ? AD! >W",
    ),
    "four-suits": (
        "Your 10♠ forces out East's only trump",
        "TS",
        "+ TS ? ? TH! >E AD ? ? ? >E ? ? KH! ? >W ? ? ? ? >WN",
        "+ TS 9S QS TH! >E AC QC! KH! KD >W JS AS ? ? >N KS ? ? ? >N",
        "- QC KH! ? JC >W",
    ),
    "outgunned": (
        "West has no diamonds, so J♦ forces out one trump",
        "JD",
        "+ JD AC ? ? >W 7C ? ? QC >W",
        "+ JD 7C ? ? >W AC ? ? QC >W",
        "- 9S AS 7S JS >W AC QS QD ? >W 7C 9H KS ? >W",
    ),
    "take-the-lead": (
        "Keep J♣",
        "9C",
        "+ 9C QC! 7C! >E TC JC! ? ? >S QH ? ? ? >N",
        "- JC QC! 7C! >E ? ? ? ? >E",
    ),
    "whole-mord": (
        "J♦ catches the lone seven, and a second trump draws North's last",
        "JD",
        "+ JD 7D! ? 7S >S AD 7C ? 9C >S AH TC ? ? >S KH JC ? ? >S 9H AC KS AS >S",
        "- AH 7D! ? ? >W",
    ),
    "whole-four": (
        "J♦ catches West's lone seven, and A♦ draws East's last trump",
        "JD",
        "+ JD 7D! TD! ? >S AD 7C JC ? >S TS 7S AS! 9S 7H 9C JH KH AH TH TC 9D! >S KS ? ? ? >S",
        "- AD 7D! ? ? >W",
    ),
    "whole-bettel": (
        "Lead Q♣ while West has to overtake it with the king",
        "QC",
        "+ QC KC! ? AC! >E 9C TC! JC! ? >W",
        "- TD QD! AD AC >N JH QH 9H! TH! >E QS 9S AS AH >W JC KD 9C! QC! >S",
    ),
    "whole-brandel": (
        "East has no hearts, so 10♥ forces out a top trump",
        "TH",
        "+ TH 9H KH 7C >E JC 9C 7S TC >E KS JS TD 9S AS KC JH QS >S AC QH QC TS >S AH ? ? ? >S",
        "- AH ? ? ? >E",
    ),
    "whole-five": (
        "A♥ wins while everyone follows",
        "AH",
        "+ AH 7H QH! TH! >S 9H KH! JC! TC >N KD 9D! 7D! JD >N AD QC! AC QD! >S 7C KC! ? ? >S",
        "- 7C KC! JC! ? >N",
    ),
    "last": (
        "Win A♣, then lead clubs again",
        "AC",
        "+ AC JC TC! 9C! >S 7C KC! ? JS! >E AD 9S QD 9D >S 7S KS! ? 7D >S QC ? ? ? >S",
        "- 7S KS! ? JS! >E",
    ),
}


@pytest.mark.parametrize("name", claims.exercise_set.exercises)
def test_the_explanation_is_true_of_the_position(name):
    quote, keys, *lines = EXPLAINED[name]
    check_puzzle(claims, name, quote, keys, lines)


def test_the_puzzles_grow_from_two_cards_to_seven_as_the_notebook_says():
    claims.says("32 puzzles", "1 to 4 | two", "5 to 26 | three to six", "27 to 32 | all seven")
    games = [exercise.question.game for exercise in claims.exercise_set.exercises.values()]
    sizes = [len(game.hands["S"]) for game in games]
    assert (sizes[:4], sizes[26:]) == ([2] * 4, [7] * 6)
    assert set(sizes[4:26]) == {3, 4, 5, 6}


def test_bettel_and_mord_are_both_played_and_defended():
    goals = [exercise.question for exercise in claims.exercise_set.exercises.values()]
    assert {(goal.game.bid, goal.case) for goal in goals} >= {
        (bid, case) for bid in ("bettel", "mord") for case in ("declare", "defend")
    }
