from brandeln_nb import Game, Match
from brandeln_nb.rules.cards import PACK, read_cards
from brandeln_nb.rules.deal import packets
from brandeln_nb.rules.match import draw_for_seats
from brandeln_nb.rules.tricks import beats
from tests.course.claims import Claims

claims = Claims("pack-and-deal")


def pictured(name):
    return read_cards(claims.exercise_set.fields("picture", name).need("cards"))


def test_the_pictures_show_the_whole_pack_and_one_suit_in_order():
    claims.says("That is the whole pack", "one suit, from its highest card to its lowest")
    assert sorted(pictured("pack")) == sorted(PACK)
    suit = pictured("one-suit")
    assert len(suit) == 7
    assert all(beats(suit[n], suit[n + 1], None) for n in range(6))


def test_the_lowest_card_deals_and_the_next_lowest_is_forehand():
    claims.says("The nine is lowest", "the player with the ten, who is forehand")
    assert claims.question("the-draw").solution == ("AC", "JC", "TC", "9C")
    draw = draw_for_seats(Match.start("cards"))
    drawn = {draw.seats[player]: card.rank for player, card in draw.rounds[0].items()}
    assert (drawn[draw.dealer], drawn[Match.start("cards").game.to_move]) == ("T", "J")


def test_the_table_waits_for_the_learner_once_the_cards_are_dealt():
    claims.says("Stop when you hold seven", "two each, then three each, then two each")
    game = Match.start("cards").game
    assert game.to_move == "S"
    assert [size for seat, size in packets(game.dealer) if seat == "S"] == [2, 3, 2]


def test_forehand_moves_left_with_the_deal():
    claims.says("North is forehand. One deal later North deals, and East is forehand")
    match = Match(Game.deal(0, dealer="W"), "0")
    later = match.play(*["pass"] * 4).next_deal().game
    assert (match.game.to_move, later.dealer, later.to_move) == ("N", "N", "E")


def test_an_ace_of_another_suit_is_thrown_away():
    claims.says(
        "Your king was the highest card of its suit", "North's A♠ wins, and West's A♣ is just"
    )
    game = claims.table("two-tricks")
    assert [trick.winner for trick in game.tricks] == ["S", "N"]
    assert game.at(5).hands["W"] == ("AC",)
    assert all(card.suit != game.trump for card in game.moves)


def test_the_highest_card_of_the_suit_led_wins():
    claims.says("the queen stands above the jack", "East's A♠ is a spade", "jack is the highest")
    claims.says("the lowest card in the pack beats A♣, K♥ and A♠")
    tricks = [claims.question(f"{nth}-trick") for nth in ("first", "second", "third")]
    assert [trick.winning for trick in tricks] == ["QC", "JH", "7D"]
    assert (tricks[1].leader, tricks[1].cards[1]) == ("N", "AS")
    assert sorted(card.rank for card in tricks[2].cards[1:]) == ["A", "A", "K"]
