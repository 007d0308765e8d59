"""Win rates and mean scores with their intervals: what `compare` and `sweep` both report."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import altair as alt
import polars as pl

from cardcrawl.analysis import intervals
from cardcrawl.analysis.charts.theme import shown_as
from cardcrawl.analysis.simulation.chart import Standing, comparison_chart


class Standings:
    """Some rows and the differences between them, as a chart and as text."""

    def __init__(
        self,
        title: str,
        setting: str,
        games: pl.DataFrame,
        rows: Sequence[Standing],
        pairs: Sequence[Standing],
    ) -> None:
        self.games, self._title, self._rows, self._pairs = games, title, rows, pairs
        self._notes = [f"{setting} In brackets: 95% intervals."]
        if truncated := games["truncated"].sum():
            self._notes.append(f"Cut off at max_moves, and counted as lost: {truncated:,} in all.")

    @cached_property
    def chart(self) -> alt.VConcatChart:
        """Win rates and mean scores, above their paired differences."""
        return comparison_chart(self._rows, self._pairs, self._title, self._notes)

    def __repr__(self) -> str:
        rows = [("", "win rate", "mean score")] + [
            (row.label, row.win_text, row.score_text) for row in [*self._rows, *self._pairs]
        ]
        left, middle = (max(len(row[at]) for row in rows) for at in (0, 1))
        lines = [f"{label:{left}}  {wins:{middle}}  {score}" for label, wins, score in rows]
        return "\n".join([self._title, *self._notes, *lines])

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return shown_as(self.chart, repr(self))


def standing(name: str, rows: pl.DataFrame) -> Standing:
    wins = intervals.proportion(int(rows["won"].sum()), len(rows))
    return Standing(name, None, wins, intervals.mean(rows["score"]))


def difference(name: str, rows: pl.DataFrame, baseline: str, base: pl.DataFrame) -> Standing:
    gained, lost = (rows["won"] & ~base["won"]).sum(), (base["won"] & ~rows["won"]).sum()
    wins = intervals.paired_proportions(int(gained), int(lost), len(rows))
    return Standing(name, baseline, wins, intervals.mean(rows["score"] - base["score"]))


def table(
    standings: Sequence[Standing], games: Sequence[pl.DataFrame] | None = None
) -> pl.DataFrame:
    """The standings that came from these games, or without games some differences."""
    wins, score = ("win_rate", "mean_score")
    if games is None:
        wins, score = "win_difference", "score_difference"
    figures = [wins, "win_low", "win_high", score, "score_low", "score_high"]
    frame = pl.DataFrame(
        [(row.bot, row.baseline, *row.wins[:3], *row.score[:3]) for row in standings],
        schema={"bot": pl.String, "baseline": pl.String} | dict.fromkeys(figures, pl.Float64),
        orient="row",
    )
    if games is None:
        return frame
    return frame.select(
        "bot",
        pl.Series("games", [len(rows) for rows in games], pl.Int64),
        *figures,
        pl.Series("truncated", [rows["truncated"].sum() for rows in games], pl.Int64),
    )
