"""The search answers one question: can the declarer take a given number of further tricks?

`lead` and `follow` call each other, a card at a time. Each player stops at the first card that
gives the answer they want. Three things keep the work small: equal cards are tried once
(`packed.py`), sure tricks are counted and not played (`bounds.py`), and likely cards come first
(`ordering.py`). No other card is skipped: even "cannot win, so play low" is sometimes wrong.
"""

from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.solver import bounds, ordering
from brandeln_nb.solver.packed import CHOICES, HAND, LOWER, STAYS, SUIT, TRUMPS


class Search:
    """A search caches each position that it meets between two tricks, so it pays to reuse one.

    `need` is the tricks that the declarer must still take, and `spare` those that may be lost.
    """

    def __init__(self, rules: Rules, bettel: bool) -> None:
        self.bettel = bettel
        self.trumps = 0 if bettel else TRUMPS
        self.must_trump = rules.must_trump
        self.overtake = bettel or rules.overtake == "always"
        self.wanted_by_seat = (not bettel, bettel, bettel, bettel)
        self.bounds = bounds.in_bettel if bettel else bounds.with_trumps
        self.leads = ordering.bettel_leads if bettel else ordering.leads
        # For each leader and deal, this holds the least and the most tricks of the declarer.
        self.cache: list[dict[int, tuple[int, int]]] = [{}, {}, {}, {}]

    def lead(self, deal: int, seat: int, need: int, spare: int) -> bool:
        cache = self.cache[seat]
        cached = cache.get(deal)
        if not cached:
            cached = cache[deal] = self.bounds(deal, seat, need + spare, self.must_trump)
        least, most = cached
        if need <= least:
            return True
        if need > most:
            return False
        wanted = self.wanted_by_seat[seat]
        answer = not wanted
        for card in self.leads(deal, seat):
            if self.follow(deal, seat + 1 & 3, 3, SUIT[card], card, seat, need, spare) is wanted:
                answer = wanted
                break
        cache[deal] = (need, most) if answer else (least, need - 1)
        return answer

    def follow(
        self,
        deal: int,
        seat: int,
        to_play: int,
        led: int,
        best: int,
        winner: int,
        need: int,
        spare: int,
    ) -> bool:
        """`best` is the card winning the trick. The other cards on the table are not in `deal`."""
        if not to_play:
            deal = deal & STAYS[best] | (deal & LOWER[best]) << 1
            if winner == 0:
                return need == 1 or self.lead(deal, 0, need - 1, spare)
            return spare > 0 and self.lead(deal, winner, need, spare - 1)
        lost = winner and seat and seat + to_play <= 4  # The declarer has played, and is beaten.
        if lost and not spare:
            return False

        hand = deal >> 28 * seat & HAND
        following = hand & led
        able = following or hand & self.trumps
        higher = able >> best << best
        if following or (able and self.must_trump):
            if not higher:
                cards = CHOICES[able][::-1] if self.bettel else CHOICES[able]
            elif self.overtake:
                cards = CHOICES[higher]
            else:
                cards = CHOICES[able] if lost else CHOICES[higher] + CHOICES[able ^ higher]
        elif self.bettel:
            cards = ordering.bettel_discards(deal, seat)
        elif lost or not higher:
            cards = ordering.low_to_high(hand)
        else:
            cards = CHOICES[higher] + ordering.low_to_high(hand ^ higher)

        wanted, left = self.wanted_by_seat[seat], seat + 1 & 3
        for card in cards:
            if higher >> card & 1:
                rest = deal & STAYS[best] | (deal & LOWER[best]) << 1
                answer = self.follow(rest, left, to_play - 1, led, card, seat, need, spare)
            else:
                rest = deal & STAYS[card] | (deal & LOWER[card]) << 1
                answer = self.follow(rest, left, to_play - 1, led, best, winner, need, spare)
            if answer is wanted:
                return wanted
        return not wanted
