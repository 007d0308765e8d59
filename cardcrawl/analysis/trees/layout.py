"""Where a tree's nodes and labels go, in pixels.

Each subtree has a horizontal band to itself and each level a column as wide as its longest
label, so no two labels can meet.
"""

import math
from collections import defaultdict
from typing import Final, Literal, NamedTuple

from cardcrawl.analysis.trees.nodes import Node
from cardcrawl.analysis.trees.wording import branch_text, value_text
from cardcrawl.core.errors import TooLarge

MAX_LEAVES: Final = 200
MAX_LEVELS: Final = 24
FONT_SIZE: Final = 12
FAN: Final = 28  # the slanted start of a branch

_ROW: Final = 21
_OVERHANG: Final = 25  # an open node's value hangs under its branch
_LIFT: Final = 9
_CLEARANCE: Final = 11
_GAP: Final = 6

Role = Literal["label", "probability", "value"]


class Spot(NamedTuple):
    """The centre of a node."""

    x: float
    y: float


class Label(NamedTuple):
    """Text that may fill `room` pixels from `left`, on a line whose middle is at `y`."""

    node: Node
    role: Role
    text: str
    left: float
    room: float
    y: float


class TreeLayout(NamedTuple):
    spots: dict[Node, Spot]
    labels: list[Label]
    width: int
    height: int


def layout(root: Node) -> TreeLayout:
    """Places for the nodes that `root` shows."""
    levels = checked_levels(root)
    heights: dict[Node, float] = {}
    bottom = _stack(root, _GAP, heights)
    texts = {node: (branch_text(node), str(node.probability or "")) for node in levels}
    columns: defaultdict[int, list[Node]] = defaultdict(list)
    for node, level in levels.items():
        columns[level].append(node)
    spots, labels, x = {}, [], 0.0
    for level, nodes in sorted(columns.items()):
        left = x + FAN + 2 if level else 0.0
        above = max(sum(map(_room, texts[node])) for node in nodes)
        below = max(_room(value_text(node)) if node.is_open else 0 for node in nodes)
        x = left + max(above, below) + _CLEARANCE
        for node in nodes:
            y = heights[node]
            spots[node] = Spot(x, y)
            (name, chance), value = texts[node], value_text(node)
            right, under = x - _CLEARANCE, y + _LIFT + 1 if level else y
            labels += [
                Label(node, "label", name, left, _room(name), y - _LIFT),
                Label(node, "probability", chance, right - _room(chance), _room(chance), y - _LIFT),
                Label(node, "value", value, right - _room(value), _room(value), under)
                if node.is_open
                else Label(node, "value", value, x + _CLEARANCE, _room(value), y),
            ]
    labels = [label for label in labels if label.text]
    width = max(x + _CLEARANCE, *(label.left + label.room for label in labels))
    return TreeLayout(
        {node: spots[node] for node in levels}, labels, math.ceil(width), math.ceil(bottom)
    )


def checked_levels(root: Node) -> dict[Node, int]:
    """How many branches lead to each shown node. A tree too large to draw is refused."""
    levels: dict[Node, int] = {}
    for node in root.shown():
        levels[node] = 0 if node is root or node.parent is None else levels[node.parent] + 1
    if max(levels.values()) > MAX_LEVELS or sum(not n.is_open for n in levels) > MAX_LEAVES:
        raise TooLarge(
            f"A tree is drawn with at most {MAX_LEAVES} leaves, and {MAX_LEVELS} branches from "
            "root to leaf. Ask for a smaller depth, or start from a later state."
        )
    return levels


def _stack(node: Node, top: float, heights: dict[Node, float]) -> float:
    """Give `node` and its subtree a band that starts at `top`, and return where it ends."""
    if not node.is_open:
        heights[node] = top + _ROW / 2
        return top + _ROW
    children = node.children()
    bottom = top
    for child in children:
        # An open node's first label rises towards the value of the leaf above it.
        gap = _GAP if child.is_open and child is not children[0] else 0
        bottom = _stack(child, bottom + gap, heights)
    heights[node] = (heights[children[0]] + heights[children[-1]]) / 2
    return max(bottom, heights[node] + _OVERHANG)


def _room(text: str) -> int:
    """A generous guess at the width. The chart cuts off whatever a wider font would spill."""
    return math.ceil(sum(map(_ems, text)) * FONT_SIZE) + _GAP if text else 0


def _ems(character: str) -> float:
    if character in " .,:;/()ijlft'!|":
        return 0.34
    if character.islower() and character.isascii() and character not in "mw":
        return 0.58
    if character.isdigit() or character in "–−≈=<>":
        return 0.57
    return 1.0 if character.isascii() else 1.2
