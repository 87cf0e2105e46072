"""The search. It answers one question: does the declarer take at least so many more tricks?"""

from brandeln_nb.rules.ruleset import Rules
from brandeln_nb.strategy.packed import (
    CHOICES,
    EVERY_SEAT,
    HAND,
    LENGTH,
    SUIT,
    TOPS,
    TRUMPS,
    sure_trumps,
    without,
)

ALL_TRUMPS = TRUMPS * EVERY_SEAT


class Search:
    def __init__(self, rules: Rules, bettel: bool) -> None:
        self.bettel = bettel
        self.trumps = 0 if bettel else TRUMPS
        self.must_trump = rules.must_trump
        self.overtake = bettel or rules.overtake == "always"
        self.known: list[dict[int, tuple[int, int]]] = [{}, {}, {}, {}]
        self.trump_facts: dict[int, tuple[int, int, tuple[int, ...]]] = {}

    def lead(self, deal: int, seat: int, need: int, spare: int) -> bool:
        known = self.known[seat]
        least, most = known.get(deal) or self.bounds(deal, seat, need + spare)
        if need <= least or need > most:
            known[deal] = least, most
            return need <= least
        wish = (seat == 0) != self.bettel
        answer = not wish
        for card in self.leads(deal, seat):
            if self.follow(deal, seat + 1 & 3, (card,), card, seat, need, spare) is wish:
                answer = wish
                break
        known[deal] = (need, most) if answer else (least, need - 1)
        return answer

    def follow(
        self,
        deal: int,
        seat: int,
        trick: tuple[int, ...],
        best: int,
        winner: int,
        need: int,
        spare: int,
    ) -> bool:
        played = len(trick)
        if played == 4:
            if winner == 0:
                return need == 1 or self.lead(without(deal, trick), 0, need - 1, spare)
            return spare > 0 and self.lead(without(deal, trick), winner, need, spare - 1)
        if not spare and winner and 0 < seat <= played:
            return False
        hand = deal >> 28 * seat & HAND
        led = SUIT[trick[0]]
        trumps = self.trumps
        binding = hand & led
        able = binding or hand & trumps
        higher = able >> best << best
        if binding or (able and self.must_trump):
            if higher and self.overtake:
                cards = CHOICES[higher]
            elif seat and winner and seat <= played:
                cards = CHOICES[able]
            else:
                cards = CHOICES[higher] + CHOICES[able ^ higher]
        elif seat and winner and seat <= played:
            cards = self.discards(deal, hand & ~trumps) + CHOICES[able]
        else:
            cards = CHOICES[higher] + self.discards(deal, hand & ~trumps) + CHOICES[able ^ higher]
        wish = (seat == 0) != self.bettel
        after = seat + 1 & 3
        for card in cards:
            if higher >> card & 1:
                answer = self.follow(deal, after, (*trick, card), card, seat, need, spare)
            else:
                answer = self.follow(deal, after, (*trick, card), best, winner, need, spare)
            if answer is wish:
                return wish
        return not wish

    def discards(self, deal: int, hand: int) -> tuple[int, ...]:
        return (
            CHOICES[hand & 127]
            + CHOICES[hand & 127 << 7]
            + CHOICES[hand & 127 << 14]
            + CHOICES[hand & 127 << 21]
        )

    def leads(self, deal: int, seat: int) -> tuple[int, ...]:
        return self.discards(deal, deal >> 28 * seat & HAND)[::-1]

    def bounds(self, deal: int, seat: int, left: int) -> tuple[int, int]:
        if self.bettel:
            return 0, left
        facts = self.trump_facts.get(deal & ALL_TRUMPS)
        if not facts:
            mine, a, b, c = (deal >> s & 127 for s in (21, 49, 77, 105))
            facts = self.trump_facts[deal & ALL_TRUMPS] = (
                sure_trumps(mine, a | b | c),
                max(sure_trumps(a, mine), sure_trumps(b, mine), sure_trumps(c, mine)),
                tuple(28 * s for s, h in ((1, a), (2, b), (3, c)) if LENGTH[h] > TOPS[mine]),
            )
        least, lost, ruffers = facts
        if seat == 0:
            for start in (0, 7, 14):
                if tops := TOPS[deal >> start & 127]:
                    for ruffer in ruffers:
                        tops = min(tops, LENGTH[deal >> ruffer + start & 127])
                    least += tops
        return least, left - lost
