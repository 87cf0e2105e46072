"""The drills of judgement, pressed as a learner would."""

import pytest

from brandeln_nb import Lesson, Table
from brandeln_nb.exercises.bank.entries import TOPICS, bank
from brandeln_nb.players.thinking import Thinker
from brandeln_nb.progress.keeper import current_keeper
from brandeln_nb.screens.table.pages.practice import practise_idea
from tests.screens.presses import children, faces, offered, send, shown, tick_on


def drill(topic, **options):
    return Lesson("card-play", **options).drill(topic, seed=1)


def entry_on(screen):
    code = screen.get_state(["_code"])["_code"]
    return next(entry for topic in TOPICS for entry in bank(topic) if entry.code == code)


def main_action(scene):
    [main] = [button["action"] for button in scene["actions"] if button.get("main")]
    return main


@pytest.mark.parametrize("topic", TOPICS)
def test_a_question_hides_the_other_hands_and_the_values_until_it_is_answered(topic):
    decision = entry_on(screen := drill(topic)).decision
    scene, wrong = shown(screen), decision.wrong[-1]
    assert faces(scene) - set(decision.game.moves) == set(decision.view.hand)
    assert "worth" not in scene
    assert "see_all" not in offered(send(screen, "see_all"))
    scene = send(screen, "move", wrong)
    assert (scene["verdict"], main_action(scene)) == ("wrong", "next")
    bars = [(bar["tokens"], bar["accepted"], bar["chosen"]) for bar in scene["worth"]["bars"]]
    assert bars == [
        (decision.worth[m], m in decision.accepted, m == wrong) for m in decision.ranked
    ]
    assert send(screen, "move", decision.best)["verdict"] == "wrong"
    record = current_keeper().read()
    assert (record.misses, record.answers) == ({f"{topic}/{decision.case}": 2}, {})
    assert send(screen, "next")["question"]["title"].endswith("question 2")


@pytest.mark.parametrize("topic", TOPICS)
def test_a_question_with_its_hints_and_its_verdict_samples_no_deals(topic, monkeypatch):
    monkeypatch.delattr(Thinker, "__init__")
    decision = entry_on(screen := drill(topic)).decision
    assert [send(screen, "hint")["note"][:6] for _ in range(3)] == ["Hint 1", "Hint 2", "Hint 3"]
    marked = {card["face"] for card in shown(screen)["cards"] if card.get("pointed")}
    assert decision.best in marked or topic == "bidding"
    assert send(screen, "move", decision.best)["verdict"] == "right"
    assert "move" in offered(send(screen, "next"))


def test_after_the_answer_the_deal_is_played_on_with_all_hands_open_and_is_not_saved():
    decision = entry_on(screen := drill("card-play")).decision
    answered = send(screen, "move", decision.best)
    assert faces(send(screen, "see_all")) >= {c for h in decision.game.hands.values() for c in h}
    send(screen, "move", decision.wrong[0])
    while "move" in offered(scene := tick_on(screen)):
        send(screen, "move", screen._controller.screen.deal.game.legal_moves[0])
    assert (scene["phase"], main_action(scene)) == ("over", "next")
    assert not current_keeper().read().has_work
    back = send(screen, "to_answer")
    assert (back["story"], faces(back)) == (answered["story"], faces(answered))


def test_right_answers_lead_to_harder_questions_but_not_those_that_a_hint_gave_away():
    def level_after(answers, hints=0, right=True):
        for _ in range(answers):
            decision = entry_on(screen).decision
            for _ in range(hints):
                send(screen, "hint")
            send(screen, "move", decision.best if right else decision.wrong[0])
            send(screen, "next")
        return entry_on(screen).level

    screen = drill("card-play")
    assert [level_after(4, hints=3), level_after(4), level_after(4)] == [1, 2, 3]
    assert level_after(3, right=False) == 1


def test_a_drill_on_one_idea_opens_under_practise():
    table, idea = Table(), bank("card-play")[0].idea
    table._controller.run(lambda state: practise_idea(state, idea))
    assert entry_on(children(table)[0]).idea == idea
    assert offered(shown(table)) == {"to_practice"}
