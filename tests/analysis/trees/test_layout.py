"""The chart cuts each label off at the edge of its room, so rooms that are apart are enough."""

from random import Random
from xml.etree import ElementTree

import numpy as np
import pytest

import cardcrawl as cc
from cardcrawl.analysis.charts import theme
from cardcrawl.analysis.trees.chart import tree_chart
from cardcrawl.analysis.trees.layout import FAN, FONT_SIZE, layout
from cardcrawl.analysis.trees.nodes import root_node
from cardcrawl.analysis.trees.tree import MAX_DEPTH, grow
from tests.analysis.small_games import GuessedDungeon, Maze

MARKER = 7


def assert_nothing_overlaps(root):
    places = layout(root)
    half = FONT_SIZE / 2 + 1
    labels = [(x.left, x.y - half, x.left + x.room, x.y + half) for x in places.labels]
    markers = [(x - MARKER, y - MARKER, x + MARKER, y + MARKER) for x, y in places.spots.values()]
    lines = []
    for node, (x, y) in list(places.spots.items())[1:]:
        start = places.spots[node.parent]
        lines += [(start.x, min(y, start.y), start.x + FAN, max(y, start.y)), (start.x, y, x, y)]
    a, b = np.array(labels)[:, None], np.array(labels + markers + lines)[None]
    meet = ((a[..., :2] < b[..., 2:]) & (b[..., :2] < a[..., 2:])).all(axis=-1)
    assert meet.sum() == len(labels)  # each meets itself
    assert a.min() >= 0 and a[..., 2].max() <= places.width and a[..., 3].max() <= places.height


@pytest.mark.parametrize("depth", range(1, MAX_DEPTH + 1))
def test_no_label_meets_another_or_a_node_or_a_branch_in_trees_of_any_shape(depth):
    drawn = 0
    for seed in range(12):
        root = root_node(Maze(100 * depth + seed))
        try:
            grow(root, depth)
        except cc.TooLarge:
            continue
        assert_nothing_overlaps(root)
        drawn += 1
    assert drawn >= 9


def test_nothing_overlaps_however_nodes_are_opened_and_closed():
    for seed in range(30):
        root, rng = root_node(Maze(seed)), Random(seed)
        for _ in range(14):
            node = rng.choice(list(root.shown()))
            node.close() if node.is_open and node is not root else node.open()
            assert_nothing_overlaps(root)


@pytest.mark.parametrize("seed", range(8))
def test_nothing_overlaps_in_positions_from_real_games(seed):
    rules = GuessedDungeon()
    history = cc.Game(rules, seed, ["greedy"]).history
    root = root_node(Random(seed).choice(history[:60]).before, ("win", "score")[seed % 2])
    grow(root, 1 + seed % 3)
    assert_nothing_overlaps(root)


def test_labels_are_drawn_whole_and_are_cut_off_only_if_they_outgrow_their_room(monkeypatch):
    def drawn():
        return set(ElementTree.fromstring(theme.svg(tree_chart(root))).itertext())

    puzzle = cc.LonelyDungeon().position(life=5, table="12e 3c 4o 2b", hand="1o", deck="9e 10c")
    for start in (Maze(1), Maze(7), puzzle):
        root = root_node(start)
        grow(root, 1)
        assert {label.text for label in layout(root).labels} <= drawn()
    monkeypatch.setattr("cardcrawl.analysis.trees.layout._ems", lambda character: 0.3)
    assert "discard 4o" not in drawn()
