"""`plot`: exact and simulated distributions, alone or one over another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Final

import altair as alt
import polars as pl

from cardcrawl.analysis.charts import distributions, theme
from cardcrawl.analysis.charts.distributions import Distribution
from cardcrawl.analysis.simulation.comparison import Comparison
from cardcrawl.analysis.space import Space
from cardcrawl.core.errors import CardcrawlError, TooLarge, quoted

MAX_SERIES: Final = len(theme.PALETTE)
_SHAPES: Final = ("circle", "square", "triangle-up", "diamond", "cross", "triangle-down")
_OVER_BARS: Final = (
    theme.RED,
    theme.INK,
    theme.GREEN,
    theme.PINK,
    theme.BLUE,
    theme.ORANGE,
    theme.YELLOW,
)
_MAX_DOTS: Final = 70
_MAX_ABREAST: Final = 48
_CHARACTER_WIDTH: Final = 7


def plot(
    *sources: object,
    column: str = "score",
    title: str | None = None,
    x_label: str | None = None,
    y_label: str = "Probability",
) -> alt.TopLevelMixin:
    """An Altair chart of one distribution, or of several laid over each other.

    >>> import cardcrawl as cc, icepool
    >>> cc.plot(2 @ icepool.d6, title="Two dice", x_label="Total").title.subtitle
    ['Exact, mean 7']
    >>> games = cc.simulate(cc.LonelyDungeon(life=5), lambda view, rng: view.moves()[0], 50)
    >>> chart = cc.plot({"a d10": icepool.d10, "first move": games}, column="moves")

    A source is a space, an icepool `Die` or `Deck`, a polars `Series` of samples, a frame from
    `simulate` or a result of `compare` (their `column`, bot by bot), or a dict that names
    such sources. Whatever was simulated is drawn with 95% intervals. An Altair chart of
    your own, passed alone, comes back in the same style and shows offline too.
    """
    if len(sources) == 1 and isinstance(sources[0], alt.TopLevelMixin):
        return theme.themed(sources[0] if title is None else sources[0].properties(title=title))
    texts = {"column": column, "title": title, "x_label": x_label, "y_label": y_label}
    for keyword, text in texts.items():
        if text is not None and not isinstance(text, str):
            raise CardcrawlError(f"{keyword} must be text, not {quoted(text)}.")
    named = _named(sources)
    series = _named_apart([one for name, s in named for one in distributions.read(s, column, name)])
    if len(series) > MAX_SERIES:
        raise TooLarge(f"A chart holds at most {MAX_SERIES} distributions, not {len(series)}.")
    if x_label is None:
        quantity = next(filter(None, (_quantity(source, column) for _, source in named)), "outcome")
        x_label = quantity.replace("_", " ").capitalize()
    draw = _on_a_number_line if all(one.numeric for one in series) else _by_category
    chart, notes = draw(series, x_label, y_label)
    heading = alt.Title(
        _default_title(series, x_label) if title is None else title,
        subtitle=_summaries(series) + notes,
        limit=900,
    )
    return theme.themed(chart.properties(title=heading, height=theme.HEIGHT))


def _named(sources: Sequence[object]) -> list[tuple[str | None, object]]:
    named: list[tuple[str | None, object]] = []
    for source in sources:
        if isinstance(source, dict):  # not any Mapping: a Die is one too
            named += [(str(name), inner) for name, inner in source.items()]
        else:
            named.append((None, source))
    if not named:
        raise CardcrawlError("plot needs something to plot, such as a Die or a simulation.")
    return [(name, s.games if isinstance(s, Comparison) else s) for name, s in named]


def _quantity(source: object, column: str) -> str:
    if isinstance(source, Space) and not source._holds_states:
        return source._name
    return column if isinstance(source, pl.DataFrame | Space) else ""


def _named_apart(series: Sequence[Distribution]) -> list[Distribution]:
    by_name: dict[str, Distribution] = {}
    for one in series:
        names = (one.name, *(f"{one.name} {number}" for number in range(2, len(series) + 2)))
        name = next(name for name in names if name not in by_name)
        by_name[name] = replace(one, name=name)
    return list(by_name.values())


def _default_title(series: Sequence[Distribution], x_label: str) -> str:
    kinds = dict.fromkeys("exact" if one.exact else "simulated" for one in series)
    return f"{x_label}: {' and '.join(kinds)} distribution{'s' * (len(series) > 1)}"


def _summaries(series: Sequence[Distribution]) -> list[str]:
    unnamed = {"exact": "{}", "simulated": "Simulated, {}"}
    lines = [
        unnamed[one.name].format(one.summary).capitalize()
        if one.name in unnamed
        else f"{one.name}: {one.summary}"
        for one in series
    ]
    if not all(one.exact for one in series):
        lines.append("Simulated figures carry 95% intervals.")
    return lines


def _on_a_number_line(
    series: Sequence[Distribution], x_label: str, y_label: str
) -> tuple[alt.LayerChart, list[str]]:
    """A lone exact distribution is bars under the others. Equals are bars abreast, or lines."""
    series, labels, width = distributions.as_bars(series)
    centres = list(labels)
    whole = all(float(x).is_integer() for x in centres)
    x: dict[str, Any] = {
        "title": x_label,
        "scale": alt.Scale(
            domain=[centres[0] - width * 0.7, centres[-1] + width * 0.7], nice=False, zero=False
        ),
        "axis": alt.Axis(
            grid=False,
            format=",.12~g",
            values=centres if whole and len(centres) <= 20 else alt.Undefined,
        ),
    }
    exact = [one for one in series if one.exact]
    barred = series[0] if len(series) == 1 else exact[0] if len(exact) == 1 else None
    crowded = len(centres) > _MAX_DOTS
    abreast = barred is None and len(centres) * len(series) <= _MAX_ABREAST
    half = width * (0.5 if crowded else 0.44)
    share = 2 * half / (len(series) if abreast else 1)
    layers = []
    for at, one in sorted(enumerate(series), key=lambda pair: pair[1] is not barred):
        left = share * at * abreast - half
        rows = [
            row | {"label": labels[centre], "left": centre + left, "right": centre + left + share}
            for centre, row in zip(centres, one.rows(centres), strict=True)
        ]
        base = _base(rows, series, y_label, barred).encode(x=alt.X("outcome:Q", **x))
        spread = {"y": alt.Y("low:Q", title=y_label), "y2": "high:Q"}
        if one is barred or abreast:
            bars = base.mark_rect()
            layers.append(bars.encode(x=alt.X("left:Q", **x), x2="right:Q", y2=alt.datum(0)))
            if not one.exact:
                middles = base.transform_calculate(outcome="(datum.left + datum.right) / 2")
                layers.append(middles.mark_rule().encode(**spread, color=alt.value(theme.INK)))
            continue
        joined = crowded or (barred is None and len(centres) > 1)
        if not one.exact:
            interval = base.mark_area(opacity=0.22) if joined else base.mark_rule(strokeWidth=1.5)
            layers.append(interval.encode(**spread))
        if joined:
            layers.append(base.mark_line(strokeWidth=1.5))
        shape = _SHAPES[at % len(_SHAPES)] if barred is None else "circle"
        size = 8 if crowded else 24 if joined else 40
        layers.append(base.mark_point(filled=True, opacity=1, size=size, shape=shape))
    binned = any(" to " in label for label in labels.values())
    notes = [f"Outcomes are grouped in ranges of {width:,.12g}."] if binned else []
    return alt.LayerChart(layer=layers, width=theme.WIDTH), notes


def _by_category(
    series: Sequence[Distribution], x_label: str, y_label: str
) -> tuple[alt.LayerChart, list[str]]:
    """Bars side by side."""
    series, outcomes = distributions.as_categories(series)
    step = min(200, max(theme.WIDTH / len(outcomes), 14, 5 * len(series)))
    fits = max(map(len, outcomes)) * _CHARACTER_WIDTH < step
    rows = [row | {"label": row["outcome"]} for one in series for row in one.rows(outcomes)]
    base = _base(rows, series, y_label, None).encode(
        x=alt.X(
            "outcome:N",
            title=x_label,
            scale=alt.Scale(domain=outcomes),
            axis=alt.Axis(labelAngle=0 if fits else -90 if step < 20 else -45),
        ),
        xOffset=alt.XOffset("series:N", scale=alt.Scale(domain=[one.name for one in series])),
    )
    layers = [base.mark_bar()]
    if not all(one.exact for one in series):
        whiskers = base.mark_rule().encode(y=alt.Y("low:Q", title=y_label), y2="high:Q")
        layers.append(whiskers.encode(color=alt.value(theme.INK)))
    return alt.LayerChart(layer=layers, width=round(step * len(outcomes))), []


def _base(
    rows: Sequence[Mapping[str, Any]],
    series: Sequence[Distribution],
    y_label: str,
    barred: Distribution | None,
) -> Any:
    """What all marks share: the data, the probability axis, the colours and the tooltip."""
    names = [one.name for one in series]
    colours = list(theme.PALETTE[: len(series)])
    if barred and len(series) > 1:  # pale bars, under strong dots
        strong = iter(_OVER_BARS)
        colours = [theme.SKY if one is barred else next(strong) for one in series]
    legend = alt.Legend(title=None, symbolType="square", symbolOpacity=1, symbolStrokeWidth=0)
    return alt.Chart(theme.inline(rows)).encode(
        y=alt.Y("probability:Q", title=y_label, axis=alt.Axis(format=".3~p", tickCount=6)),
        color=alt.Color(
            "series:N",
            scale=alt.Scale(domain=names, range=colours),
            legend=legend if len(series) > 1 else None,
        ),
        tooltip=[
            alt.Tooltip("series:N", title="Distribution"),
            alt.Tooltip("label:N", title="Outcome"),
            alt.Tooltip("text:N", title="Probability"),
        ],
    )
