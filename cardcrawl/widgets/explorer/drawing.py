"""A laid-out tree as HTML: a drawing, with a real button over each branch."""

from collections.abc import Mapping
from html import escape
from typing import Final

from cardcrawl.analysis.charts import theme
from cardcrawl.analysis.trees.layout import FAN, FONT_SIZE, Label, TreeLayout
from cardcrawl.analysis.trees.nodes import Node
from cardcrawl.analysis.trees.wording import branch_text, value_text
from cardcrawl.art.shapes import Box, Circle, Path, Shape, Text, group
from cardcrawl.art.svg import to_svg

_ESTIMATE: Final = "#a84a00"
_MARGIN: Final = 14
_MARKS: Final[dict[str, Box | Circle | Path]] = {
    "choice": Box(-6, -6, 12, 12),
    "chance": Circle(0, 0, 6.5),
    "end": Path("M-7 0 L6 -7 6 7 Z"),
    "folded": Path("M-7 0 L0 -7 7 0 0 7 Z"),
}


def drawing(places: TreeLayout, chosen: Node, numbers: Mapping[Node, int]) -> str:
    best_last = sorted(places.spots, key=lambda node: (node.on_best_line, node.is_best))
    shapes = group(
        *(_branch(places, node, node.parent) for node in best_last if node.parent),
        *(_mark(node, *spot) for node, spot in places.spots.items()),
        *(_text(label, places.spots[label.node].x) for label in places.labels),
    )
    width, height = places.width + 2 * _MARGIN, places.height + 2 * _MARGIN
    svg = to_svg([shapes.at(_MARGIN, _MARGIN)], width, height, "A decision tree")
    buttons = "".join(_button(places, node, numbers[node], node is chosen) for node in places.spots)
    return f'<div class="cc-tree-page" style="width:{width}px">{svg}{buttons}</div>'


def _branch(places: TreeLayout, node: Node, parent: Node) -> Path:
    (x0, y0), (x, y) = places.spots[parent], places.spots[node]
    colour = theme.BLUE if node.on_best_line or node.is_best else theme.GREY
    width = 3 if node.on_best_line else 1.2
    return Path(f"M{x0:g} {y0:g} L{x0 + FAN:g} {y:g} {x:g} {y:g}", stroke=colour, width=width)


def _mark(node: Node, x: float, y: float) -> Shape:
    fill, stroke = (theme.PAPER, _ESTIMATE) if node.value.exact is None else (theme.INK, theme.INK)
    return group(_MARKS[node.kind]._replace(fill=fill, stroke=stroke, width=1.6)).at(x, y)


def _text(label: Label, node_x: float) -> Text:
    is_value = label.role == "value"
    colour = _ESTIMATE if is_value and label.node.value.exact is None else theme.INK
    text = Text(label.text, label.left, label.y, FONT_SIZE, colour, "start")
    if label.role != "label" and label.left < node_x:
        return text._replace(x=label.left + label.room, anchor="end")
    return text


def _button(places: TreeLayout, node: Node, number: int, is_chosen: bool) -> str:
    x, y = places.spots[node]
    left = places.spots[node.parent].x + FAN if node.parent else 0
    chance = f", probability {node.probability}" if node.probability else ""
    spoken = f"{branch_text(node) or 'Start'}{chance}, {node.kind}, {value_text(node)}"
    box = f"left:{left + _MARGIN:g}px;top:{y + _MARGIN - 15:g}px;width:{x - left + 11:g}px"
    expanded = "" if node.kind == "end" else f' aria-expanded="{str(node.is_open).lower()}"'
    return (
        f'<button data-node="{number}" style="{box}" aria-label="{escape(spoken)}"'
        f' aria-current="{str(is_chosen).lower()}"{expanded}></button>'
    )
