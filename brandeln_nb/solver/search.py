"""The search. It answers one question: does the declarer take at least so many more tricks?

`lead` and `follow` call each other, a card at a time. Each player stops at the first card that
gives the answer they wish for. Three things keep the work small: equal cards are tried once
(`packed.py`), sure tricks are counted and not played (`bounds.py`), and likely cards come first
(`ordering.py`). No other card is skipped: even "cannot win, so play low" is sometimes wrong.
"""

from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.solver import bounds, ordering
from brandeln_nb.solver.packed import CHOICES, HAND, LOWER, STAYS, SUIT, TRUMPS


class Search:
    """Remembers every position that it has seen between two tricks, for as long as it is kept.

    `need` is the tricks that the declarer must still take, and `spare` those that may be lost.
    """

    def __init__(self, rules: Rules, bettel: bool) -> None:
        self.bettel = bettel
        self.trumps = 0 if bettel else TRUMPS
        self.must_trump = rules.must_trump
        self.overtake = bettel or rules.overtake == "always"
        self.wishes = (not bettel, bettel, bettel, bettel)  # By seat.
        self.bounds = bounds.in_bettel if bettel else bounds.with_trumps
        self.leads = ordering.bettel_leads if bettel else ordering.leads
        # By leader, then by deal: the declarer takes at least and at most so many tricks.
        self.known: list[dict[int, tuple[int, int]]] = [{}, {}, {}, {}]

    def lead(self, deal: int, seat: int, need: int, spare: int) -> bool:
        known = self.known[seat]
        seen = known.get(deal)
        if not seen:
            seen = known[deal] = self.bounds(deal, seat, need + spare, self.must_trump)
        least, most = seen
        if need <= least:
            return True
        if need > most:
            return False
        wish = self.wishes[seat]
        answer = not wish
        for card in self.leads(deal, seat):
            if self.follow(deal, seat + 1 & 3, 3, SUIT[card], card, seat, need, spare) is wish:
                answer = wish
                break
        known[deal] = (need, most) if answer else (least, need - 1)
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
        """`best` is the card winning the trick. The others on the table have left `deal`."""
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
            cards = ordering.rising(hand)
        else:
            cards = CHOICES[higher] + ordering.rising(hand ^ higher)

        wish, left = self.wishes[seat], seat + 1 & 3
        for card in cards:
            if higher >> card & 1:
                rest = deal & STAYS[best] | (deal & LOWER[best]) << 1
                answer = self.follow(rest, left, to_play - 1, led, card, seat, need, spare)
            else:
                rest = deal & STAYS[card] | (deal & LOWER[card]) << 1
                answer = self.follow(rest, left, to_play - 1, led, best, winner, need, spare)
            if answer is wish:
                return wish
        return not wish
