"""`sweep`, against `simulate` and against a game whose advantages are known."""

from dataclasses import dataclass

import polars as pl
import pytest
from polars.testing import assert_frame_equal
from scipy import stats

import cardcrawl as cc
from cardcrawl import kit
from cardcrawl.analysis.charts import theme
from tests.toy_games import Nim, NimState, Reroll

COLUMNS = cc.compare(Reroll(), ["random", lambda view, rng: "keep"], 2).frame.columns


def test_each_variant_plays_the_seeds_of_simulate_and_differences_are_paired():
    result = cc.sweep(Reroll(), "random", 200, seed=4, rolls=[1, 3], faces=[4, 6])
    assert result.frame.columns == ["rolls", "faces", *COLUMNS, "seat"]
    scores = [
        cc.simulate(Reroll(rolls, faces), "random", 200, seed=4)["score"]
        for rolls, faces in [(1, 4), (1, 6), (3, 4), (3, 6)]
    ]
    assert result.frame["mean_score"].to_list() == pytest.approx([it.mean() for it in scores])
    gap = result.differences.row(0, named=True)
    assert (gap["rolls"], gap["faces"], gap["baseline"]) == (1, 6, "rolls=1, faces=4")
    interval = stats.ttest_rel(scores[1], scores[0]).confidence_interval()
    assert (gap["score_low"], gap["score_high"]) == pytest.approx(interval)
    assert "rolls=3, faces=6" in theme.svg(result.chart)
    assert cc.plot(result).title.subtitle[3].startswith("rolls=3, faces=6, random: 200 games")


def test_named_rules_that_are_the_same_differ_by_nothing_on_any_workers():
    named = {"plain": Reroll(), "<b>same": Reroll()}
    result = cc.sweep(named, "random", 50)
    assert result.differences.select("rules", "score_low", "score_high").rows() == [
        ("<b>same", 0, 0)
    ]
    assert_frame_equal(result.games, cc.sweep(named, "random", 50, workers=2).games)


@dataclass(frozen=True)
class Race(Nim):
    """Seat 0 scores 10 and a Giant 1, wherever it sits."""

    stones: int = 0
    classes: tuple = kit.per_seat("Class", ["Giant", "Gnome"])

    def start(self):
        bonus = [int(it == "Giant") for it in self.classes]
        return Finish(self, (10 + bonus[0], bonus[1]), 1)


class Finish(NimState):
    stones = 0


def test_a_seats_advantage_shows_apart_from_a_classs():
    result = cc.sweep(Race(), "random", 10)
    assert result.frame.select("seat", "mean_score").rows() == [(0, 10.5), (1, 0.5)]
    assert result.roles.select("role", "mean_score").rows() == [("Giant", 6), ("Gnome", 5)]
    assert result.differences.is_empty() and "Gnome" in theme.svg(result.chart)


def test_every_class_sits_in_every_seat_equally_whatever_the_players():
    result = cc.sweep(cc.DungeonDealer(levels=1), "random", 12, players=[2, 3])
    counts = result.games.group_by("players", "seat", "role").len()
    assert counts.select((pl.col("len") * pl.col("players") == 12).all(), n=pl.len()).row(0) == (
        True,
        13,
    )
    assert result.differences["seat"].to_list() == [0, 1]


@pytest.mark.parametrize(
    ("rules", "options", "cause"),
    [
        ("lonely-dungeon", {"lief": [1]}, "Did you mean 'life'"),
        ("lonely-dungeon", {"life": 15}, r"list of values, such as \[15\]"),
        ("lonely-dungeon", {"life": []}, "nothing to sweep"),
        ("lonely-dungeon", {"life": [20, 0]}, "life must be"),
        ("lonely-dungeon", {"life": range(1, 10**9)}, "at most 32"),
        (cc.LonelyDungeon().position(table="5e"), {"life": [5]}, "position keeps its options"),
    ],
)
def test_bad_input_names_its_cause(rules, options, cause):
    with pytest.raises(cc.CardcrawlError, match=cause):
        cc.sweep(rules, "greedy", 10, **options)
