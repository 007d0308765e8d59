"""The chart of a review: the value move by move, above the luck and mistakes that moved it."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, Final

import altair as alt

from cardcrawl.analysis.charts.theme import BLUE, GREY, INK, MUTED, PAPER, RED, SKY, inline, themed
from cardcrawl.analysis.reviews.accounts import ReviewRow
from cardcrawl.core.state import Goal

_MARGINS: Final = 72  # the padding and the axis, beside the plot
_HEIGHT: Final = 190
_BADGE: Final = 18
_EDGE: Final = 0.6  # in moves, at each end of the axis
_LETTER_WIDTH: Final = 5.8
_BARS: Final = {"good luck": BLUE, "bad luck": SKY, "mistake": RED}
_DASHES: Final = {"estimated": [4, 3], "exact": [1, 0]}

_Row = dict[str, Any]


def review_chart(
    steps: Sequence[ReviewRow], worst: Sequence[ReviewRow], goal: Goal, width: int, caption: str
) -> alt.VConcatChart:
    moves = _by_move(steps)
    plot = width - _MARGINS
    last = max(1, steps[-1].move_number)
    scale = alt.Scale(domain=[-_EDGE, last + _EDGE], nice=False)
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
    span = _span([steps[0].value, *(row["value"] for row in moves)], goal)
    y = alt.Y(
        "value:Q",
        scale=alt.Scale(domain=[float(f"{end:.6g}") for end in span], nice=False, zero=False),
        axis=_amounts(goal, "Expected score" if goal == "score" else "Chance to win"),
    )
    badges = _badges([moves[step.move_number] for step in worst], plot / (last + 2 * _EDGE), span)
    layers = _value_panel(moves, steps[0], y, bare, tooltip)
    top = alt.LayerChart(layer=layers + (_badge_layers(badges, bare, tooltip) if worst else []))
    bottom = _causes_panel(moves, goal, labelled, tooltip)
    key = ["The flat line is the starting value."]
    if worst:
        key.append("Numbers rank the worst moves.")
    if _has_band(moves):
        key.append("The band is a 95% interval.")
    letters = int((width - 28) / _LETTER_WIDTH)
    subtitle = [*textwrap.wrap(caption, letters), *textwrap.wrap(" ".join(key), letters)]
    chart = alt.VConcatChart(
        vconcat=[
            top.properties(width=plot, height=_HEIGHT),
            bottom.properties(width=plot, height=110),
        ],
        spacing=12,
        resolve=alt.Resolve(
            legend=alt.LegendResolveMap(color="independent", strokeDash="independent")
        ),
        title=alt.Title("Luck and mistakes, move by move", subtitle=subtitle),
    )
    return themed(chart)


def _by_move(steps: Sequence[ReviewRow]) -> list[_Row]:
    """Each move with the luck that followed it, in order from move 0, which is the deal."""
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
    moves: list[_Row], start: ReviewRow, y: alt.Y, x: alt.X, tooltip: list[alt.Tooltip]
) -> list[alt.Chart]:
    dashes = alt.StrokeDash(
        "kind:N",
        title=None,
        scale=alt.Scale(domain=[*_DASHES], range=[*_DASHES.values()]),
        legend=alt.Legend(orient="top", offset=6, symbolSize=500, symbolStrokeColor=INK),
    )
    line = alt.Chart(inline(_stretches(moves, start))).mark_line(color=INK, strokeWidth=1.8)
    points = alt.Chart(inline(moves)).encode(x, y)
    band = points.mark_area(color=GREY, opacity=0.25, clip=True)
    return [
        *([band.encode(y="low:Q", y2="high:Q")] if _has_band(moves) else []),
        alt.Chart(inline([{"value": start.value}])).mark_rule(color=GREY).encode(y),
        line.encode(x, y, dashes, detail="stretch:N"),
        points.mark_circle(color=INK, size=16, opacity=1 if len(moves) < 20 else 0),
        points.mark_circle(size=150, opacity=0).encode(tooltip=tooltip),
    ]


def _has_band(moves: list[_Row]) -> bool:
    return any(row["low"] is not None for row in moves)


def _stretches(moves: list[_Row], start: ReviewRow) -> Iterator[_Row]:
    """The line in runs of one kind. A piece takes the kind of the move that it leads to."""
    pieces = pairwise([{"move": -_EDGE, "value": start.value}, *moves])
    for at, (kind, group) in enumerate(groupby(pieces, lambda piece: piece[1]["kind"])):
        run = list(group)
        for end in (run[0][0], *(after for _, after in run)):
            yield {"move": end["move"], "value": end["value"], "kind": kind, "stretch": at}


def _span(values: Sequence[float], goal: Goal) -> tuple[float, float]:
    """The values with some room, which a wide interval must not flatten."""
    low, high = 0.0 if goal == "win" else min(values), max(values)
    room = 0.08 * (high - low) or 1.0
    return (0.0, min(1.0, high + room)) if goal == "win" else (low - room, high + room)


def _badges(marked: list[_Row], move_size: float, span: tuple[float, float]) -> list[_Row]:
    """The worst moves by rank, each moved up or down until it clears the worse ones."""
    pixel = (span[1] - span[0]) / _HEIGHT
    placed: list[_Row] = []
    for rank, row in enumerate(marked, 1):
        near = [b["at"] for b in placed if abs(b["move"] - row["move"]) * move_size < _BADGE]
        heights = (
            row["value"] + lift * pixel for lift in sorted(range(-_HEIGHT, _HEIGHT), key=abs)
        )
        at = next(
            height
            for height in heights
            if span[0] <= height <= span[1] and all(abs(height - y) >= _BADGE * pixel for y in near)
        )
        placed.append({**row, "rank": rank, "at": at})
    return placed


def _badge_layers(badges: list[_Row], x: alt.X, tooltip: list[alt.Tooltip]) -> list[alt.Chart]:
    base = alt.Chart(inline(badges)).encode(x, y="at:Q", tooltip=tooltip)
    return [
        base.mark_rule(color=RED).encode(y2="value:Q"),
        base.mark_circle(color=RED, size=260, opacity=1, stroke=PAPER, strokeWidth=1),
        base.mark_text(color=PAPER, fontSize=11, fontWeight="bold").encode(text="rank:Q"),
    ]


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
            alt.Y("from:Q", axis=_amounts(goal, "Change")),
            colours.legend(orient="bottom", offset=8),
            x2="right:Q",
            y2="to:Q",
            tooltip=tooltip,
        )
    )
    axis = alt.Chart(inline([{"from": 0}])).mark_rule(color=MUTED).encode(y="from:Q")
    return alt.LayerChart(layer=[rects, axis])


def _amounts(goal: Goal, title: str) -> alt.Axis:
    return alt.Axis(
        title=title, format=",.6~r" if goal == "score" else ".3~p", tickCount=4, minExtent=26
    )


def _tick_gap(last: int, plot: int) -> int:
    return next(gap for gap in (1, 2, 5, 10, 20, 50, 100, 500, 1000) if last / gap <= plot / 40)
