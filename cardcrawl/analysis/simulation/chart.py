"""The chart of a comparison: each figure as a dot on its interval."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Final, NamedTuple

import altair as alt

from cardcrawl.analysis.charts import theme
from cardcrawl.core.values import Value

_PANEL_WIDTH: Final = 270
_ROW_HEIGHT: Final = 38


class Standing(NamedTuple):
    """A bot's figures or, with a baseline, how far they lie above that bot's."""

    bot: str
    baseline: str | None
    wins: Value
    score: Value

    @property
    def label(self) -> str:
        return self.bot if self.baseline is None else f"{self.bot} − {self.baseline}"

    @property
    def win_text(self) -> str:
        return self.wins.text(percent=True, signed=self.baseline is not None)

    @property
    def score_text(self) -> str:
        return self.score.text(signed=self.baseline is not None)


def comparison_chart(
    bots: Sequence[Standing], pairs: Sequence[Standing], title: str, notes: Sequence[str]
) -> alt.VConcatChart:
    rows = [
        alt.hconcat(
            _panel(standings, wins, theme.BLUE, of_wins=True),
            _panel(standings, score, theme.RED, of_wins=False),
            spacing=28,
        )
        for standings, wins, score in (
            (bots, "Win rate", "Mean score"),
            (pairs, "Paired difference in win rate", "Paired difference in mean score"),
        )
        if standings
    ]
    return theme.themed(alt.vconcat(*rows, title=alt.Title(title, subtitle=list(notes))))


def _panel(standings: Sequence[Standing], measure: str, colour: str, of_wins: bool) -> Any:
    figures = [row.wins if of_wins else row.score for row in standings]
    ends = [0.0, *(x for figure in figures for x in figure[:3] if x is not None)]
    margin = (max(ends) - min(ends)) * 0.04 or 1
    left, right = min(ends) - margin, max(ends) + margin
    data = theme.inline(
        {
            "value": figure.value,
            "low": figure.low,
            "high": figure.high,
            "bot": row.label,
            "text": row.win_text if of_wins else row.score_text,
            "on_right": figure.value > (left + right) / 2,
        }
        for row, figure in zip(standings, figures, strict=True)
    )
    names = alt.Axis(ticks=False, domain=False, labelColor=theme.INK, labelPadding=8)
    base = alt.Chart(data).encode(
        y=alt.Y("bot:N", title=None, sort=None, axis=names if of_wins else None),
        tooltip=[alt.Tooltip("bot:N", title="Bot"), alt.Tooltip("text:N", title=measure)],
    )
    x = partial(
        alt.X,
        title=measure,
        scale=alt.Scale(domain=[float(f"{end:.6g}") for end in (left, right)], nice=False),
        axis=alt.Axis(format=".3~p" if of_wins else ",.12~g", tickCount=5),
    )
    zero = (
        alt.Chart(theme.inline([{"value": 0}])).mark_rule(color=theme.GREY).encode(x=x("value:Q"))
    )
    whiskers = base.mark_rule(color=colour, strokeWidth=2, yOffset=6)
    dots = base.mark_circle(color=colour, size=60, opacity=1, yOffset=6)
    # Each label runs from its dot towards the middle, so it stays inside the panel.
    labels = [
        base.transform_filter(alt.FieldEqualPredicate(field="on_right", equal=on_right))
        .mark_text(align="right" if on_right else "left", dx=-4 if on_right else 4, dy=-8)
        .encode(x=x("value:Q"), text="text:N", size=alt.value(11))
        for on_right in (False, True)
    ]
    return alt.layer(
        zero, whiskers.encode(x=x("low:Q"), x2="high:Q"), dots.encode(x=x("value:Q")), *labels
    ).properties(width=_PANEL_WIDTH, height=_ROW_HEIGHT * len(standings))
