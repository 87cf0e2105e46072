"""Build a hand, count its Bettel points, and see how often such hands make Bettel."""

from dataclasses import dataclass, replace
from itertools import pairwise

from brandeln_nb.coach.bettel_points import BREAK_EVEN, LIMIT, RANK_POINTS, points
from brandeln_nb.course.bettels_made import share_made, stored
from brandeln_nb.course.hand_builder import HandBuilder, bettel_verdict
from brandeln_nb.i18n import Translator
from brandeln_nb.render.charts import Bar, bar_chart
from brandeln_nb.render.scene import Block, Scene
from brandeln_nb.rules.cards import Cards, arranged, read_cards

FIRST_HAND = read_cards("QC JC 9C 7C KH TS 9D")
# Each bar but the outer two covers three points, and one of them ends at the limit.
_STARTS = (0, *range(LIMIT - 5, LIMIT + 8, 3))


@dataclass(frozen=True, kw_only=True)
class BettelPoints(HandBuilder):
    hand: Cards = FIRST_HAND

    def scene(self) -> Scene:
        say = self.translator.say
        if self.missing:
            story, own = say("worth.missing", n=self.missing), None
        else:
            story, own = bettel_verdict(self.hand, self.translator), points(self.hand)
        badges = (str(RANK_POINTS[card.rank]) for card in arranged(self.hand))
        scene = self.hand_scene(say("bettel_points.heading"), story, badges=badges)
        return replace(scene, blocks=[Block(_chart(own, self.translator))])


EXPLORER = BettelPoints


def _chart(own: int | None, translator: Translator) -> str:
    """The bar for the learner's `own` points has an outline."""
    bars = []
    for start, stop in pairwise((*_STARTS, len(stored()["tried"]))):
        last = start == _STARTS[-1]
        label = f"{start}+" if last else f"{start}–{stop - 1}"
        share = share_made(range(start, stop))
        marked = own is not None and start <= own and (last or own < stop)
        bars.append(Bar(label, round(100 * share), marked=marked, poor=share < BREAK_EVEN))
    title = translator.say("bettel_points.title")
    steps = (translator.phrase("bettel_points.step", band=b.label, made=b.value) for b in bars)
    return bar_chart(
        bars,
        title,
        f"{title}. {'; '.join(steps)}.",
        ticks=(0, round(100 * BREAK_EVEN), 100),
        across=translator.say("bettel_points.across"),
    )
