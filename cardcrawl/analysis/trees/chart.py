"""A tree as an Altair chart."""

from typing import Any, Final

import altair as alt

from cardcrawl.analysis.charts import theme
from cardcrawl.analysis.trees.layout import FAN, FONT_SIZE, Label, TreeLayout, layout
from cardcrawl.analysis.trees.nodes import Node
from cardcrawl.analysis.trees.wording import clipped, value_text

_SHAPES: Final = {
    "choice": "square",
    "chance": "circle",
    "end": "triangle-left",
    "folded": "diamond",
}
_ESTIMATED: Final = "#a84a00"  # theme.RED, darkened for small text
_PAINTS: Final = {
    "filled: exact": (theme.INK, theme.INK),
    "hollow: estimate": (theme.PAPER, _ESTIMATED),
}
_LINES: Final = {  # in drawing order
    "other": (theme.GREY, 1),
    "best move": (theme.BLUE, 1.3),
    "best line": (theme.BLUE, 3),
}
_TOOLTIP_LENGTH: Final = 300


def tree_chart(root: Node) -> alt.LayerChart:
    """The nodes that `root` shows, from left to right."""
    places = layout(root)
    # With no scale, a position is a number of pixels.
    xy: dict[str, Any] = {"x": alt.X("x:Q", scale=None), "y": alt.Y("y:Q", scale=None)}
    layers = [*_branches(places, xy), _nodes(places, xy), *_labels(places, xy)]
    title = alt.Title(heading(root), subtitle=_key(places), offset=16)
    chart = alt.LayerChart(layer=layers, width=places.width, height=places.height, title=title)
    return theme.themed(chart)


def heading(root: Node) -> str:
    rules = root.state.rules
    measure = "chance to win" if root.goal == "win" else "mean final score"
    whose = f"{rules.seat_name(root.seat)}'s " if rules.players > 1 else ""
    return f"{rules.title}: {whose}{measure}"


def _key(places: TreeLayout) -> list[str]:
    nodes = places.spots
    lines = ["Blue marks the best move at each choice, and thick blue the best line."]
    if any(node.value.low is not None for node in nodes):
        lines.append("Values marked est. come from playouts by a simple bot, with 95% intervals.")
    elif any(node.value.exact is None for node in nodes):
        lines.append("Values marked est. are a learned estimate. Probabilities are exact.")
    if any(node.kind != "end" and not node.is_open for node in nodes):
        lines.append(
            "Play goes on past each leaf that is not an end, and its value allows for that."
        )
    return lines


def _branches(places: TreeLayout, xy: dict[str, Any]) -> list[Any]:
    segments: dict[str, list[dict[str, float]]] = {style: [] for style in _LINES}
    for node, (x, y) in places.spots.items():
        if node.parent is not None and node.parent in places.spots:
            start = places.spots[node.parent]
            style = "best line" if node.on_best_line else "best move" if node.is_best else "other"
            segments[style] += [
                {"x": start.x, "y": start.y, "x2": start.x + FAN, "y2": y},
                {"x": start.x + FAN, "y": y, "x2": x, "y2": y},
            ]
    return [
        alt.Chart(theme.inline(segments[style]))
        .mark_rule(color=colour, strokeWidth=width, strokeCap="round", aria=False)
        .encode(**xy, x2="x2:Q", y2="y2:Q")
        for style, (colour, width) in _LINES.items()
        if segments[style]
    ]


def _nodes(places: TreeLayout, xy: dict[str, Any]) -> Any:
    rows = [
        {
            "x": x,
            "y": y,
            "kind": node.kind,
            "basis": "hollow: estimate" if node.value.exact is None else "filled: exact",
            **_tooltip(node),
        }
        for node, (x, y) in places.spots.items()
    ]
    kinds = [kind for kind in _SHAPES if any(row["kind"] == kind for row in rows)]
    bases = [basis for basis in _PAINTS if any(row["basis"] == basis for row in rows)]
    fills, strokes = zip(*(_PAINTS[basis] for basis in bases), strict=True)
    legend: dict[str, Any] = {"title": None, "orient": "top", "offset": 14, "symbolSize": 110}
    return (
        alt.Chart(theme.inline(rows))
        .mark_point(size=140, opacity=1, strokeWidth=1.6)
        .encode(
            **xy,
            shape=alt.Shape(
                "kind:N",
                scale=alt.Scale(domain=kinds, range=[_SHAPES[kind] for kind in kinds]),
                legend=alt.Legend(
                    **legend, symbolFillColor=theme.GREY, symbolStrokeColor=theme.GREY
                ),
            ),
            fill=alt.Fill(
                "basis:N",
                scale=alt.Scale(domain=bases, range=list(fills)),
                legend=alt.Legend(**legend),
            ),
            stroke=alt.Stroke(
                "basis:N",
                scale=alt.Scale(domain=bases, range=list(strokes)),
                legend=alt.Legend(**legend),
            ),
            tooltip=_tooltip_fields(),
        )
    )


def _labels(places: TreeLayout, xy: dict[str, Any]) -> list[Any]:
    styles: dict[tuple[str, str, str, str], list[dict[str, Any]]] = {}
    for label in places.labels:
        align = (
            "right" if label.role != "label" and label.left < places.spots[label.node].x else "left"
        )
        x = label.left + label.room * (align == "right")
        row = {"x": x, "y": label.y, "text": label.text, "room": label.room, **_tooltip(label.node)}
        styles.setdefault((align, *_font(label)), []).append(row)
    return [
        alt.Chart(theme.inline(rows))
        .mark_text(
            **dict[str, Any](align=align, color=colour, fontWeight=weight, fontStyle=slant),
            baseline="middle",
            fontSize=FONT_SIZE,
            limit=alt.ExprRef("datum.room"),
        )
        .encode(**xy, text="text:N", tooltip=_tooltip_fields())
        for (align, colour, weight, slant), rows in styles.items()
    ]


def _font(label: Label) -> tuple[str, str, str]:
    """A colour, a weight and a slant."""
    if label.role == "value":
        if label.node.value.exact is None:
            return _ESTIMATED, "normal", "italic"
        return theme.INK, "bold", "normal"
    if label.role == "label" and label.node.is_best:
        return theme.BLUE, "bold", "normal"
    return theme.MUTED if label.role == "probability" else theme.INK, "normal", "normal"


def _tooltip(node: Node) -> dict[str, str]:
    exact = node.value.exact
    branch = f"{node.label}: {', '.join(node.steps)}" if node.kind == "folded" else node.label
    chance = f" ({node.probability})" if node.probability else ""
    short = exact is not None and exact.denominator.bit_length() <= _TOOLTIP_LENGTH
    return {
        "branch": (clipped(branch, _TOOLTIP_LENGTH) or "the start") + chance,
        "worth": f"exactly {exact}" if short else value_text(node),
        "position": clipped(" · ".join(str(node.state).splitlines()), _TOOLTIP_LENGTH),
    }


def _tooltip_fields() -> list[alt.Tooltip]:
    titles = {"branch": "Branch", "worth": "Value", "position": "Position"}
    return [alt.Tooltip(f"{field}:N", title=title) for field, title in titles.items()]
