"""The part of My games that answers "Am I getting better?"."""

from functools import lru_cache
from html import escape

from brandeln_nb.coach.cost import PARTS
from brandeln_nb.i18n import Translator
from brandeln_nb.progress import trend
from brandeln_nb.render.scene import Block, Button
from brandeln_nb.screens.table import judging
from brandeln_nb.screens.table.state import TableState


def _costliest_idea(recent: trend.Deals, translator: Translator) -> tuple[str, float] | None:
    """Its key and its tokens. Ideas that have one name are one idea to the learner."""
    names, totals = translator.section("coach_idea"), trend.costs_by_idea(recent)
    known = [idea for idea in totals if idea in names]  # Another release may have other ideas.
    named = {idea: sum(totals[i] for i in known if names[i] == names[idea]) for idea in known}
    return max(named.items(), key=lambda each: (each[1], totals[each[0]]), default=None)


def block(state: TableState) -> Block:
    translator, say = state.translator, state.translator.say
    deals, waiting = trend.costed_deals(state.record), judging.awaiting_costs(state.record)
    recent = deals[-trend.RECENT_DEALS :]
    told, buttons = _figures(recent, translator), []
    if waiting:  # The idea's button would change under the learner's finger.
        told.append(say("practice.searching", games=len(waiting)))
    elif not deals:
        told.append(say("better.none"))
    elif costliest := _costliest_idea(recent, translator):
        idea, tokens = costliest
        name = translator.say(f"coach_idea.{idea}")
        told.append(say("better.idea", idea=name, tokens=round(tokens, 1)))
        buttons.append(Button(say("better.practise"), "practise_idea", idea, main=True))
    html = f"<p><strong>{escape(say('better.title'))}</strong></p>"
    if len(deals) + len(waiting) > 1:
        # The chart is too large to send with each piece of the search, so only its place is kept.
        html += f"<figure>{'' if waiting else _chart(tuple(deals), translator)}</figure>"
    return Block(html + "".join(f"<p>{escape(each)}</p>" for each in told), buttons)


def _figures(recent: trend.Deals, translator: Translator) -> list[str]:
    if (mean := trend.mean_cost(recent)) is None:
        return []
    say, n, choices = translator.say, len(recent), sum(map(len, recent))
    basis = "better.few" if n < trend.RECENT_DEALS else "better.recent"
    return [
        f"{say('better.mean', tokens=f'{mean:.2f}')} {_by_part(recent, translator)}",
        say(basis, n=n, choices=choices, enough=trend.RECENT_DEALS),
    ]


def _by_part(recent: trend.Deals, translator: Translator) -> str:
    means = ((part, trend.mean_cost(recent, part)) for part in PARTS)
    return " ".join(
        translator.say("better.part", part=part, tokens=f"{mean:.2f}")
        for part, mean in means
        if mean is not None
    )


@lru_cache(maxsize=1)  # So turning a page of the list does not draw it again.
def _chart(deals: trend.Deals, translator: Translator) -> str:
    from brandeln_nb.render.charts import line_chart  # A table starts faster without pygal.

    say = translator.say
    lines = {translator.word("part_of_game", p): trend.running_means(deals, p) for p in PARTS}
    title = say("better.chart")
    description = f"{title}. {_by_part(deals[-trend.RECENT_DEALS :], translator)}"
    return line_chart(
        lines, title, description, across=say("better.deals"), number=translator.number
    )
