"""The chart of a review: the value move by move, above the luck and mistakes that moved it."""

import textwrap
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Any, Final

import altair as alt

from cardcrawl.analysis.review_steps import Step
from cardcrawl.analysis.theme import BLUE, GREY, INK, MUTED, PAPER, RED, SKY, inline, themed
from cardcrawl.core.rules import Goal

_MARGINS: Final = 72  # the padding and the axis, beside the plot
_LETTER_WIDTH: Final = 5.8
_BARS: Final = {"good luck": BLUE, "bad luck": SKY, "mistake": RED}
_DASHES: Final = {"estimated": [4, 3], "exact": [1, 0]}

_Row = dict[str, Any]


def review_chart(
    steps: Sequence[Step], worst: Sequence[Step], goal: Goal, width: int, caption: str
) -> alt.VConcatChart:
    moves = _by_move(steps)
    plot = width - _MARGINS
    last = max(1, steps[-1].move_number)
    scale = alt.Scale(domain=[-0.6, last + 0.6], nice=False)
    ticks = list(range(0, last + 1, _tick_gap(last, plot)))
    bare = alt.X("move:Q", scale=scale).axis(values=ticks, labels=False, title=None, grid=False)
    labelled = alt.X("left:Q", scale=scale).axis(values=ticks, title="Move", format="d", grid=False)
    digits = ".2f" if goal == "score" else ".3~p"
    tooltip = [
        alt.Tooltip("move:Q"),
        alt.Tooltip("what:N", title="what happened"),
        *(alt.Tooltip(f"{name}:Q", format=digits) for name in ("value", "luck", "mistake")),
        alt.Tooltip("better:N"),
        alt.Tooltip("kind:N", title="value is"),
    ]
    ranks = {step.move_number: rank for rank, step in enumerate(worst, 1)}
    top = _value_panel(moves, steps[0].value, ranks, goal, bare, tooltip)
    bottom = _causes_panel(moves, goal, labelled, tooltip)
    key = ["The flat line is the starting value."]
    if worst:
        key.append("Numbers rank the worst moves.")
    if any(row["low"] is not None for row in moves):
        key.append("The band is a 95% interval.")
    letters = int((width - 28) / _LETTER_WIDTH)
    subtitle = [*textwrap.wrap(caption, letters), *textwrap.wrap(" ".join(key), letters)]
    chart = alt.VConcatChart(
        vconcat=[top.properties(width=plot, height=190), bottom.properties(width=plot, height=110)],
        spacing=12,
        resolve=alt.Resolve(
            legend=alt.LegendResolveMap(color="independent", strokeDash="independent")
        ),
        title=alt.Title("Luck and mistakes, move by move", subtitle=subtitle),
    )
    return themed(chart)


def _by_move(steps: Sequence[Step]) -> list[_Row]:
    """Each move together with the luck that followed it. Move 0 is the deal."""
    rows = []
    for number, group in groupby(steps, key=lambda step: step.move_number):
        run = list(group)
        texts = [step.text for step in run if step.text]
        rows.append(
            {
                "move": number,
                "what": textwrap.shorten(", ".join(texts), 120) or "the start",
                "value": run[-1].value,
                "luck": sum(step.luck for step in run),
                "mistake": run[0].mistake,
                "better": run[0].better or "none found",
                "kind": "exact" if all(step.exact for step in run) else "estimated",
                "low": run[-1].low,
                "high": run[-1].high,
            }
        )
    return rows


def _value_panel(
    moves: list[_Row],
    start: float,
    ranks: dict[int, int],
    goal: Goal,
    x: alt.X,
    tooltip: list[alt.Tooltip],
) -> alt.LayerChart:
    title = "Expected score" if goal == "score" else "Chance to win"
    y = alt.Y("value:Q", title=title).scale(zero=goal == "win").axis(_amounts(goal))
    # A stretch of line takes the kind of the move that it leads to.
    stretches = [
        {"move": end["move"], "value": end["value"], "kind": kind, "stretch": at}
        for at, (kind, pairs) in enumerate(groupby(pairwise(moves), lambda pair: pair[1]["kind"]))
        for end in _ends(list(pairs))
    ]
    dashes = alt.StrokeDash("kind:N", title=None).scale(
        domain=[*_DASHES], range=[*_DASHES.values()]
    )
    line = (
        alt.Chart(inline(stretches))
        .mark_line(color=INK, strokeWidth=1.8)
        .encode(
            x,
            y,
            dashes.legend(orient="top", offset=6, symbolSize=500, symbolStrokeColor=INK),
            detail="stretch:N",
        )
    )
    level = alt.Chart(inline([{"value": start}])).mark_rule(color=GREY).encode(y)
    points = alt.Chart(inline(moves)).encode(x, y, tooltip=tooltip)
    size = 14 if len(moves) < 20 else 0
    layers = [
        level,
        line,
        points.mark_circle(color=INK, size=size, opacity=1),
        points.mark_circle(size=150, opacity=0),
    ]
    if any(row["low"] is not None for row in moves):
        band = points.mark_area(color=GREY, opacity=0.25).encode(y=alt.Y("low:Q"), y2="high:Q")
        layers.insert(0, band)
    marked = [{**row, "rank": ranks[row["move"]]} for row in moves if row["move"] in ranks]
    if marked:
        marked.sort(key=lambda row: -row["rank"])
        badges = alt.Chart(inline(marked)).encode(x, y, tooltip=tooltip)
        layers += [
            badges.mark_circle(color=RED, size=260, opacity=1, stroke=PAPER, strokeWidth=1),
            badges.mark_text(color=PAPER, fontSize=11, fontWeight="bold", dy=0.5).encode(
                text="rank:Q"
            ),
        ]
    return alt.LayerChart(layer=layers)


def _ends(pairs: list[tuple[_Row, _Row]]) -> list[_Row]:
    return [pairs[0][0], *(after for _, after in pairs)]


def _causes_panel(
    moves: list[_Row], goal: Goal, x: alt.X, tooltip: list[alt.Tooltip]
) -> alt.LayerChart:
    bars = []
    for row in moves:
        luck, mistake = row["luck"], row["mistake"]
        sides = {"left": row["move"] - 0.38, "right": row["move"] + 0.38}
        cause = "good luck" if luck > 0 else "bad luck"
        # A mistake hangs from the axis, so that mistakes compare; bad luck hangs below it.
        base = 0.0 if luck > 0 else -mistake
        bars.append({**row, **sides, "cause": cause, "from": base, "to": base + luck})
        if mistake:
            bars.append({**row, **sides, "cause": "mistake", "from": 0.0, "to": -mistake})
    colours = alt.Color("cause:N", title=None).scale(domain=[*_BARS], range=[*_BARS.values()])
    rects = (
        alt.Chart(inline(bars))
        .mark_rect()
        .encode(
            x,
            alt.Y("from:Q", title="Change").axis(_amounts(goal)),
            colours.legend(orient="bottom", offset=8),
            x2="right:Q",
            y2="to:Q",
            tooltip=tooltip,
        )
    )
    axis = alt.Chart(inline([{"from": 0}])).mark_rule(color=MUTED).encode(y="from:Q")
    return alt.LayerChart(layer=[rects, axis])


def _amounts(goal: Goal) -> alt.Axis:
    return alt.Axis(format="~g" if goal == "score" else "~p", tickCount=4, minExtent=26)


def _tick_gap(last: int, plot: int) -> int:
    return next(gap for gap in (1, 2, 5, 10, 20, 50, 100, 500, 1000) if last / gap <= plot / 40)
