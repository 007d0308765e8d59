"""`tree`: a decision tree, opened as far as a page allows."""

from fractions import Fraction
from functools import cached_property
from typing import Any, Final

import altair as alt
import polars as pl

from cardcrawl.analysis.charts.theme import shown_as
from cardcrawl.analysis.trees.chart import heading, tree_chart
from cardcrawl.analysis.trees.layout import MAX_LEVELS, checked_levels
from cardcrawl.analysis.trees.nodes import Node, root_node
from cardcrawl.analysis.trees.wording import branch_text, value_text
from cardcrawl.core.errors import CardcrawlError, TooLarge, quoted, whole_number
from cardcrawl.core.game import Game
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import CHANCE, Goal, State, View

MAX_DEPTH: Final = 6
_BASE_LEAVES: Final = 20
_LEAVES_PER_DECISION: Final = 14
_MAX_NODES: Final = 400
_DEEPER_INTEREST: Final = Fraction(1, 2)
_SCHEMA: Final = {
    "node": pl.Int64,
    "parent": pl.Int64,
    "depth": pl.Int64,
    "kind": pl.String,
    "to_act": pl.Int64,
    "label": pl.String,
    "probability": pl.Float64,
    "probability_fraction": pl.String,
    "value": pl.Float64,
    "value_fraction": pl.String,
    "exact": pl.Boolean,
    "low": pl.Float64,
    "high": pl.Float64,
    "best": pl.Boolean,
    "best_line": pl.Boolean,
    "leaf": pl.Boolean,
}


class Tree:
    """A decision tree. It shows as a chart, and prints as an outline."""

    def __init__(self, root: Node) -> None:
        self._root = root

    @cached_property
    def frame(self) -> pl.DataFrame:
        """A row for each node, with the branch that leads to it. Parents come first."""
        numbers = {node: number for number, node in enumerate(self._root.shown())}
        rows = [
            (
                number,
                numbers[node.parent] if node.parent else None,
                node.depth,
                node.kind,
                node.state.to_act if node.kind == "choice" else None,
                node.label,
                None if node.probability is None else float(node.probability),
                _text(node.probability),
                node.value.value,
                _text(node.value.exact),
                node.value.exact is not None,
                node.value.low,
                node.value.high,
                node.is_best,
                node.on_best_line,
                not node.is_open,
            )
            for node, number in numbers.items()
        ]
        return pl.DataFrame(rows, schema=_SCHEMA, orient="row")

    @cached_property
    def chart(self) -> alt.LayerChart:
        """The tree as an Altair chart."""
        return tree_chart(self._root)

    def __repr__(self) -> str:
        lines = [f"{heading(self._root)} {value_text(self._root)}"]
        for node, level in list(checked_levels(self._root).items())[1:]:
            mark = "* " if node.is_best else ""
            chance = f" ({node.probability})" if node.probability else ""
            lines.append(f"{'  ' * level}{mark}{branch_text(node)}{chance}: {value_text(node)}")
        return "\n".join(lines)

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return shown_as(self.chart, repr(self))


def tree(state: State | Game | View | Rules, depth: int = 2, goal: Goal | None = None) -> Tree:
    """The decision tree of the next `depth` moves, with values backed up from its leaves.

    >>> import cardcrawl as cc
    >>> cc.tree(cc.LonelyDungeon().position(life=1, table="5e 8b"), depth=1, goal="win")
    The Lonely Dungeon: chance to win 1/16 ≈ 6.2%
      * fight 5e: 1/16 ≈ 6.2%
        roll 1–4 (1/2): 0% (loss)
        roll 5–8 (1/2): 1/8 = 12.5%
      fight 8b: 1/16 ≈ 6.2%
        roll 1–7 (7/8): 0% (loss)
        roll 8 (1/8): 1/2 = 50%

    A small tree is drawn whole. In a large one the best line goes to the full depth, and the
    likeliest of the other branches fill the page. Values are exact wherever `solve` can give
    them. `goal` defaults to the game's own. States with hidden hands are refused.
    """
    if isinstance(depth, str):
        raise CardcrawlError(f"depth must be a number. For a goal, write goal={quoted(depth)}.")
    depth = whole_number("depth", depth, 1, 10**9)
    if depth > MAX_DEPTH:
        raise TooLarge(
            f"A tree is drawn to a depth of at most {MAX_DEPTH}. To look further, start from a "
            "later state, or open the branches that you want in explore()."
        )
    root = root_node(state, goal)
    grow(root, depth)
    return Tree(root)


def grow(root: Node, depth: int) -> None:
    """Open the best line for `depth` moves, then the other nodes of most interest that fit."""
    page = _BASE_LEAVES + _LEAVES_PER_DECISION * depth
    while True:
        levels = checked_levels(root)
        # Asked each time, since opening a node can change which estimated line is the best.
        end = _end_of_best_line(root, depth)
        nodes = [end] if end else _next_to_open(levels, depth, page)
        if not nodes:
            return
        for node in nodes:
            node.open()


def _end_of_best_line(node: Node, depth: int) -> Node | None:
    """The closed node that best moves and likeliest outcomes lead to, if short of `depth`."""
    while node.is_open:
        if node.state.to_act == CHANCE:
            going_on = [child for child in node.children() if child.kind in ("choice", "chance")]
            if not going_on:
                return None
            node = max(going_on, key=lambda child: child.probability or 0)
        else:
            node = next(child for child in node.children() if child.is_best)
    return node if node.kind != "end" and node.depth < depth else None


def _next_to_open(levels: dict[Node, int], depth: int, page: int) -> list[Node]:
    """The node of most interest, or once all are open, the whole next level of chance."""
    leaves = [node for node in levels if not node.is_open]
    openable = [
        node
        for node in leaves
        if levels[node] < MAX_LEVELS
        and (node.kind == "chance" or (node.kind == "choice" and node.depth < depth))
    ]
    if inner := [node for node in openable if node.depth < depth or levels[node] == 1]:
        openable = [max(inner, key=_interest)]
    room = page - len(leaves)
    for node in openable:
        room -= len(node.children()) - 1
        if room < 0:
            return []
    return openable if len(levels) < _MAX_NODES else []


def _interest(node: Node) -> Fraction:
    """High for nodes near the root that good moves and likely outcomes lead to."""
    if node.parent is None:
        return Fraction(1)
    if node.probability is None:
        share = Fraction(1, 2 + rank) if (rank := node.rank) else Fraction(1)
    else:
        rivals = (n.probability or 0 for n in node.parent.children() if n.kind != "folded")
        share = node.probability / max(rivals)
    return share * _DEEPER_INTEREST * _interest(node.parent)


def _text(fraction: Fraction | None) -> str | None:
    return None if fraction is None else str(fraction)
