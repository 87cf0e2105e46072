"""Each fact that an idea states is checked against all four hands, without the coach's code."""

import random
from functools import cached_property

from brandeln_nb import Game, player
from brandeln_nb.coach.bettel_points import LIMIT, points
from brandeln_nb.coach.ideas.fitting import contrast, ideas, is_choice
from brandeln_nb.coach.ideas.idea import LESSON
from brandeln_nb.exercises.path import PATH
from brandeln_nb.i18n import Translator
from brandeln_nb.players.sampling.deals import Deals
from tests.support import ALL_RULES, random_ending

WHY = Translator().section("coach_why")
SHARED = ("card", "suit", "declarer", "winning", "winner")
PROMISE = {"3": 3, "4": 4, "5": 5, "6": 6, "mord": 7}


def rank(card, trump):
    return -("J7AKQT9" if card.suit == trump else "AKQJT97").index(card[0])


class Table:
    """The truth about a turn to play a card."""

    def __init__(self, game):
        self.game, self.hands, self.trump = game, game.hands, game.trump
        self.me, self.declarer, self.legal = game.to_move, game.declarer, game.legal_moves
        self.hand, self.declaring = self.hands[self.me], self.me == self.declarer
        self.others = [("NESW" * 2)["NESW".index(self.me) + i] for i in (1, 2, 3)]
        self.to_come = self.others[: 3 - len(game.trick)]
        self.opponents = self.others if self.declaring else [self.declarer]
        self.behind = [seat for seat in self.to_come if seat in self.opponents]
        self.winning = self.winner = None
        for seat, card in game.board.plays[4 * len(game.tricks) :]:
            if not self.winning or self.beats(card, self.winning):
                self.winner, self.winning = seat, card
        self.needed = PROMISE.get(game.bid, 0) - game.board.taken
        self.spare = len(self.hand) - self.needed

    def beats(self, card, other):
        if card.suit != other.suit:
            return card.suit == self.trump
        return rank(card, self.trump) > rank(other, self.trump)

    def cards(self, seats, suit=None):
        return {card for seat in seats for card in self.hands[seat] if suit in (None, card.suit)}

    def above(self, card):
        return {c for c in self.cards(self.others, card.suit) if self.beats(c, card)}

    def below(self, card):
        return self.cards(self.others, card.suit) - self.above(card)

    def over(self, card):
        return {c for c in self.cards(self.others) if self.beats(c, card)}

    def unbeaten(self, card):
        return not self.over(card) & self.cards(self.behind)

    @cached_property
    def worlds(self):
        """Every deal that fits what the seat has seen, where they are few enough to list."""
        deals = Deals(self.game.view(self.me))
        return list(deals) if len(deals) <= 100 else None

    def may(self, seats, cards):
        """Whether one of these seats could hold one of these cards."""
        if self.worlds is None:
            return bool(seats and cards)
        return any(set(cards) & set(world[seat]) for world in self.worlds for seat in seats)

    def lists(self, named, seats, among):
        """The cards named are all that these seats may hold, of those meant."""
        complete = among & self.cards(seats) <= set(named) <= among
        return named and complete and all(self.may(seats, [card]) for card in named)


def card_claims(t, card, facts):
    kept, who, n, other = (facts.get(name) for name in ("kept", "who", "n", "other"))
    out, higher, lower = (set(facts.get(name, ())) for name in ("out", "higher", "lower"))
    over, threats, suit = facts.get("over"), facts.get("threats"), card.suit
    leads, is_trump, beggar = not t.winning, suit == t.trump, [t.declarer]
    wins = leads or t.beats(card, t.winning)
    discards = not leads and suit not in (t.game.trick[0].suit, t.trump)
    partners = [seat for seat in t.others if seat not in t.opponents]
    trumps, last = t.cards(t.others, t.trump), t.cards([t.me], suit) == {card}
    falling = [seat for seat in t.to_come if not leads or t.cards([seat], suit)]
    outlasts = len(t.cards(t.others, suit)) > len(falling)

    def keeps_higher():
        return kept in t.legal and kept.suit == suit and t.beats(kept, card)

    def keeps_lower():
        return kept in t.legal and kept.suit == suit and t.beats(card, kept)

    def catches(low):
        return t.lists(over, beggar, t.above(low))

    def own_trumps():
        return kept and set(kept) == t.cards([t.me], t.trump)

    return {
        "decider": lambda: (
            wins and t.unbeaten(card) and (t.needed if t.declaring else t.spare + 1) == 1
        ),
        "draw_trumps": lambda: (
            leads and is_trump and not t.above(card) and out == trumps and t.may(t.opponents, out)
        ),
        "trade_trumps": lambda: (
            leads and is_trump and t.declaring and t.above(card) and out == trumps
        ),
        "keep_top_trump": lambda: (
            kept in t.legal and kept != card and kept.suit == t.trump and not t.over(kept)
        ),
        "sure_lead": lambda: leads and t.unbeaten(card),
        "top_card": lambda: leads and not is_trump and not t.above(card) and trumps,
        "force": lambda: (
            leads and who in t.opponents and not t.cards([who], suit) and t.may([who], trumps)
        ),
        "force_scarce": lambda: (
            leads and not t.declaring and out == t.cards(t.others, suit) and t.may(beggar, trumps)
        ),
        "partner_trumps": lambda: (
            leads and who in partners and not t.cards([who], suit) and t.may([who], trumps)
        ),
        "make_void": lambda: last and not is_trump and outlasts and own_trumps(),
        "set_up": lambda: (
            leads
            and kept in t.cards([t.me], suit) - {card}
            and higher == t.above(kept)
            and n == len(higher) > 0
        ),
        "lose_early": lambda: (
            leads
            and t.declaring
            and n == t.spare > 0
            and higher == t.above(card) != set()
            and own_trumps()
        ),
        "keep_winners": lambda: (
            higher == t.above(card) != set() and all(c in t.hand and not t.above(c) for c in kept)
        ),
        "cover": lambda: (
            t.winner in partners
            and wins
            and t.unbeaten(card)
            and t.may(t.behind, t.over(t.winning))
        ),
        "win_cheaply": lambda: wins and t.unbeaten(card) and keeps_higher(),
        "win": lambda: not leads and wins and t.unbeaten(card),
        "spend_least": lambda: (
            t.winner in partners and all(t.beats(c, t.winning) for c in t.legal) and keeps_higher()
        ),
        "trump_low": lambda: wins and is_trump and t.game.trick[0].suit != suit and keeps_higher(),
        "trump_high": lambda: (
            is_trump
            and t.lists(threats, t.behind, t.over(card))
            and other in t.legal
            and t.may(t.behind, t.over(other) - t.over(card))
        ),
        "trump": lambda: wins and is_trump and t.lists(threats, t.behind, t.over(card)),
        "top_card_follows": lambda: wins and not is_trump and not t.above(card) & t.cards(t.behind),
        "push": lambda: wins and t.lists(higher, t.behind, t.above(card)),
        "beat_cheaply": lambda: wins and keeps_higher(),
        "dont_overtake": lambda: (
            t.winner in partners and not wins and kept in t.legal and t.beats(kept, t.winning)
        ),
        "wait": lambda: (
            not wins
            and kept in t.legal
            and t.may(set(partners) & set(t.to_come), t.over(t.winning))
        ),
        "play_low": lambda: not any(t.beats(c, t.winning) for c in t.legal) and keeps_higher(),
        "throw_dead": lambda: (
            discards
            and not t.cards(beggar, suit)
            and all(c in t.hand and t.may(beggar, t.cards(t.others, c.suit)) for c in kept)
        ),
        "keep_guard": lambda: (
            discards
            and {kept, *facts["guards"]} == t.cards([t.me], kept.suit) - {card}
            and higher == t.above(kept)
            and len(higher) == len(facts["guards"])
        ),
        "throw_weakest": lambda: (
            discards
            and higher == t.above(card)
            and len(higher) == max(len(t.above(c)) for c in t.hand)
        ),
        "beg_void": lambda: leads and last and outlasts and higher == t.above(card) != set(),
        "beg_lead": lambda: (
            leads and higher == t.above(card) != set() and lower == t.below(card) != set()
        ),
        "beg_throw": lambda: discards and lower == t.below(card) != set(),
        "beg_throw_last": lambda: discards and last and t.cards(t.others, suit),
        "beg_under": lambda: not wins and keeps_lower(),
        "beg_low": lambda: (
            all(t.beats(c, t.winning) for c in t.legal)
            and t.lists(threats, t.behind, t.above(card))
        ),
        "catch_through": lambda: leads and t.others[0] == t.declarer and catches(card),
        "catch_lead": lambda: leads and catches(card),
        "catch_keep_low": lambda: keeps_lower() and catches(kept),
        "catch_discard": lambda: leads and who in partners and not t.cards([who], suit),
        "catch_throw": lambda: discards and t.lists(facts["under"], beggar, t.below(card)),
        "catch_keep_leads": lambda: (
            discards
            and not t.cards(beggar, suit)
            and all(c in t.hand and t.may(beggar, t.above(c)) for c in kept)
        ),
        "catch_low": lambda: (
            t.behind
            and wins
            and other in t.legal
            and t.lists(over, beggar, t.above(card) & t.below(other))
        ),
        "catch_shed": lambda: (
            not t.behind and (wins or t.winner != t.declarer) and keeps_lower() and catches(kept)
        ),
    }


def call_claims(game, move, worse, facts):
    hand, suit, n = game.hands[game.to_move], facts.get("suit"), facts.get("n")
    cards, needed = set(facts.get("cards", ())), facts.get("needed")
    held = {card for card in hand if card.suit == suit}
    counted = held | {card for card in hand if card[0] == "A"}
    card, suits = facts.get("card"), [card.suit for card in hand]
    added, _, total = facts.get("sum", "0 = 0").replace("−", "-").partition(" = ")
    is_counted = eval(added) == int(total) == points(hand) and facts.get("limit") == LIMIT
    low, high = is_counted and int(total) <= LIMIT, is_counted and int(total) > LIMIT
    bids = [game.bid if call == "hold" else call for call in (move, worse, *game.legal_moves)]
    least = min((PROMISE[bid] for bid in bids[2:] if bid in PROMISE), default=None)

    def holds(ranks, beside):
        return any(each + beside[1] in hand for each in ranks)

    def pays(bid):
        hands = {"N": "JH", "E": "9H", "S": "TH", "W": "QH"}
        return (
            Game.ending(hands, declarer="N", bid=bid, trump="H", taken=6)
            .play("JH 9H TH QH")
            .payouts["N"]
        )

    return {
        "count_sure": lambda: (
            cards <= held
            and {rank(c, suit) for c in cards} == set(range(1 - n, 1))
            and n >= PROMISE[bids[0]]
        ),
        "count_tricks": lambda: cards == counted and n == len(cards) >= needed == PROMISE[bids[0]],
        "pass_poor": lambda: (
            move == "pass" and cards == counted and n == len(cards) < needed == least
        ),
        "pass_no_top": lambda: (
            move == "pass"
            and cards == held
            and facts["top"] not in hand
            and rank(facts["top"], suit) == 0
        ),
        "pass_bettel": lambda: (
            game.legal_moves == (move, "mord") and facts["declarer"] == game.declarer
        ),
        "beg_hand": lambda: move == "bettel" and low,
        "beg_too_high": lambda: move != "bettel" and high,
        "beg_anyway_void": lambda: (
            move == "bettel" and high and held == {card} and rank(card, None) < 0
        ),
        "beg_anyway_guarded": lambda: (
            move == "bettel" and high and n == len(cards) and all(holds("97", c) for c in cards)
        ),
        "beg_anyway_stake": lambda: (
            move == "bettel"
            and high
            and (facts["declarer"], facts["bid"], 3 * n)
            == (game.declarer, game.bid, pays(game.bid))
        ),
        "beg_anyway_rough": lambda: move == "bettel" and high,
        "beg_not_trumps": lambda: bids[0] in PROMISE and low and cards == held,
        "beg_not_ace": lambda: (
            move == "pass" and low and card in hand and card[0] == "A" and len(set(suits)) == 4
        ),
        "beg_not_bare": lambda: (
            move == "pass" and low and len(cards) > 1 and not any(holds("7", c) for c in cards)
        ),
        "beg_not_rough": lambda: move == "pass" and low,
        "bid_more": lambda: (
            [facts["bid"], facts["other"]] == bids[:2]
            and facts["more"] == pays(bids[0]) > facts["less"] == pays(bids[1])
        ),
        "longest_suit": lambda: (
            move == suit
            and cards == held
            and n == sum(c.suit == suit for s, h in game.hands.items() if h != hand for c in h)
            and all(sum(c.suit == o.suit for c in hand) < len(held) for o in set(hand) - held)
        ),
        "top_trumps": lambda: (
            move == suit
            and cards <= held
            and n == len(cards)
            and all(rank(c, suit) > -2 for c in cards)
        ),
    }


def choices():
    """Whole deals and endings under all four rule sets, played half by rule and half at random."""
    for seed in range(360):
        chance, rules = random.Random(seed), ALL_RULES[seed % 4]
        game = random_ending(seed, 4, rules) if seed % 3 else Game.deal(seed, rules=rules)
        while game.to_move:
            view = game.view(game.to_move)
            if is_choice(view):
                yield game, view
            wild = game.phase == "play" and chance.random() < 0.5
            game = game.play(chance.choice(view.legal_moves) if wild else player("beginner")(view))


def test_every_fact_of_every_idea_is_true_of_its_position():
    positions, seen = 0, set()
    for game, view in choices():
        positions += 1
        table = Table(game) if game.phase == "play" else None
        for move, worse in zip(
            view.legal_moves, (view.legal_moves[-1], *view.legal_moves), strict=False
        ):
            found = ideas(view, move)
            if not table:
                found += filter(None, [contrast(view, move, worse)])
            for idea in found:
                key, facts = idea
                if table:
                    shared = move, move.suit, game.declarer, table.winning, table.winner
                    assert tuple(facts[name] for name in SHARED) == shared
                    assert (game.bid == "bettel") == key.startswith(("beg", "catch"))
                    assert table.declaring or not key.startswith("beg")
                claims = (
                    card_claims(table, move, facts)
                    if table
                    else call_claims(game, move, worse, facts)
                )
                assert claims[key](), (key, move, facts, game.code)
                assert set(idea.explain(view, "move.idea").cards) <= {*view.hand, *view.trick}
                if key not in seen:
                    assert_is_told(idea, view)
                seen.add(key)
    assert positions >= 2000
    assert seen == set(WHY)


def assert_is_told(idea, view):
    for language in ("en", "de"):
        said = idea.explain(view, "move.with_idea", do=idea.name).reason
        assert not {"None", "{"} & set(said.sentence(Translator(view.seat, language)).split())


def test_every_lesson_that_an_idea_links_to_is_in_the_course():
    assert set(LESSON) <= set(WHY)
    assert set(LESSON.values()) <= set(PATH)


def test_a_lone_card_makes_no_void_worth_having_if_its_suit_is_never_led_again():
    def keys(west):
        hands = {"S": "9C 7H 9S", "W": west, "N": "KC AS KS", "E": "QC QS JS"}
        view = Game.ending(hands, declarer="S", bid=3, trump="H", taken=1).view("S")
        return [idea.key for idea in ideas(view, view.hand[0])]

    assert "make_void" in keys("AC JC TS")
    assert "make_void" not in keys("AC 7S TS")
