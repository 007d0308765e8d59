"""Exact and simulated distributions, boiled down to the few rows that a chart needs."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from numbers import Real
from typing import Any, Final

import icepool
import polars as pl

from cardcrawl.analysis import intervals
from cardcrawl.analysis.space import Space, chance_text
from cardcrawl.core.errors import CardcrawlError, TooLarge, quoted, unknown
from cardcrawl.core.wording import counted

MAX_CATEGORIES: Final = 100
MAX_BARS: Final = 250
_BINS: Final = 60


@dataclass(frozen=True)
class Distribution:
    """Outcomes in order with their counts: weights if `exact`, and otherwise samples."""

    name: str
    counts: Mapping[Any, int]
    exact: bool
    numeric: bool
    summary: str

    def rows(self, outcomes: Sequence[Any]) -> Iterator[dict[str, Any]]:
        """The probability of each outcome, with its interval if it was simulated."""
        total = sum(self.counts.values())
        for outcome in outcomes:
            count = self.counts.get(outcome, 0)
            row = {"series": self.name, "outcome": outcome, "probability": count / total}
            if self.exact:
                yield row | {"text": chance_text(Fraction(count, total))}
            else:
                share = intervals.proportion(count, total)
                text = f"{share.text(percent=True)}, {count:,} of {total:,}"
                yield row | {"low": share.low, "high": share.high, "text": text}


def read(source: object, column: str, name: str | None) -> list[Distribution]:
    """The distributions in a die, a deck, a series of samples or a simulation's column."""
    if isinstance(source, Space):
        return [_of_space(source, column, name)]
    if isinstance(source, icepool.Population):
        return [_exact(dict(source.items()), name or "exact")]
    if isinstance(source, pl.Series):
        return [_sampled(source, name or "simulated", "sample")]
    if not isinstance(source, pl.DataFrame):
        raise CardcrawlError(
            "plot takes a space, an icepool Die or Deck, a frame from simulate, a polars Series, "
            f"a result of compare, or a dict that names them; not {quoted(source)}."
        )
    if column not in source.columns:
        raise unknown("column", column, source.columns)
    groups = _groups(source, column)
    found = []
    for label, rows in groups:
        parts = [name] if name and len(groups) == 1 else [name, label]
        series = _sampled(rows[column], ", ".join(filter(None, parts)) or "simulated", "game")
        if "truncated" in rows.columns and (cut := rows["truncated"].sum()):
            series = replace(series, summary=f"{series.summary}; {cut:,} cut off at max_moves")
        found.append(series)
    return found


def _of_space(space: Space, column: str, name: str | None) -> Distribution:
    if space._holds_states:
        space = space.of(column)
    if space.games is None:
        return _exact(space._weights, name or "exact")
    numeric = all(isinstance(x, Real) and not isinstance(x, bool) for x in space)
    summary = counted(space.games, "game") + (f", mean {space.mean()!r}" if numeric else "")
    return Distribution(name or "simulated", space._weights, False, numeric, summary)


def _groups(frame: pl.DataFrame, column: str) -> list[tuple[str, pl.DataFrame]]:
    """A group for each bot. Seats at one table are not independent, so those stay apart."""
    if "bot" not in frame.columns or frame.is_empty():
        return [("", frame)]
    keys = ["bot"]
    if {"seat", "seed"} <= set(frame.columns) and frame["seat"].n_unique() > 1:
        keys += ["seat"] * frame.select("bot", "seed").is_duplicated().any()
    if frame.select(keys).n_unique() > MAX_CATEGORIES:
        raise TooLarge(f"The frame has more than {MAX_CATEGORIES} bots. Filter it first.")
    needed = [name for name in frame.columns if name in (*keys, column, "truncated")]
    groups = frame.select(needed).partition_by(keys, as_dict=True)
    return [(", seat ".join(map(str, key)), rows) for key, rows in groups.items()]


def _exact(counts: Mapping[Any, int], name: str) -> Distribution:
    if not sum(counts.values()):
        raise CardcrawlError("There is nothing to plot: the distribution has no outcomes.")
    if not all(isinstance(x, Real) and not isinstance(x, bool) for x in counts):
        return Distribution(name, counts, True, False, f"exact, {counted(len(counts), 'outcome')}")
    if not all(abs(x) < 1e300 for x in counts):
        raise CardcrawlError("The distribution has an outcome that is infinite or not a number.")
    mean = sum(Fraction(x) * count for x, count in counts.items()) / Fraction(sum(counts.values()))
    if mean.denominator > 1000:
        return Distribution(name, counts, True, True, f"exact, mean ≈ {float(mean):,.6g}")
    decimal = f"{float(mean):.5g}"
    sign = "=" if Fraction(decimal) == mean else "≈"
    rounded = f" {sign} {decimal}" if mean.denominator > 1 else ""
    return Distribution(name, counts, True, True, f"exact, mean {mean}{rounded}")


def _sampled(samples: pl.Series, name: str, unit: str) -> Distribution:
    numeric = samples.dtype.is_numeric()
    if samples.is_empty():
        raise CardcrawlError("There is nothing to plot: there are no rows.")
    if samples.null_count() or (numeric and not samples.cast(pl.Float64).is_finite().all()):
        raise CardcrawlError(f"{quoted(samples.name)} has missing or infinite values. Drop them.")
    if samples.dtype.is_nested() or samples.dtype == pl.Object:
        raise CardcrawlError(f"{quoted(samples.name)} must hold numbers or text to be plotted.")
    if not numeric:
        _check_categories(samples.n_unique())
    summary = f"{len(samples):,} {unit}{'s' * (len(samples) > 1)}"
    if numeric:
        summary += f", mean {intervals.mean(samples).text()}"
    elif samples.dtype == pl.Boolean:
        share = intervals.proportion(int(samples.sum()), len(samples))
        summary += f", {samples.name or 'true'} {share.text(percent=True)}"
    tally = samples.rename("outcome").value_counts().sort("outcome")
    counts = dict(zip(tally["outcome"], tally["count"], strict=True))
    return Distribution(name, counts, False, numeric, summary)


def as_categories(series: Sequence[Distribution]) -> tuple[list[Distribution], list[str]]:
    """The series with outcomes as text, so a card meets its own text, and those texts in order."""
    renamed = [_regrouped(one, map(str, one.counts)) for one in series]
    outcomes = list(dict.fromkeys(outcome for one in renamed for outcome in one.counts))
    _check_categories(len(outcomes))
    return renamed, outcomes


def as_bars(series: Sequence[Distribution]) -> tuple[list[Distribution], dict[float, str], float]:
    """The series on one number line, each bar's centre and label, and the bars' width."""
    series = [_regrouped(one, map(float, one.counts)) for one in series]
    values = sorted({x for one in series for x in one.counts})
    low, span = values[0], values[-1] - values[0]
    whole = all(x.is_integer() for x in values)
    gap = min((b - a for a, b in pairwise(values)), default=1.0)
    if span <= gap * MAX_BARS:
        if whole:  # outcomes that never came up are shown too, with their intervals
            gap = math.gcd(*(int(x - low) for x in values)) or 1
        if whole and span <= gap * MAX_BARS:
            values = [low + gap * n for n in range(int(span / gap) + 1)]
        return series, {x: _number(x) for x in values}, gap
    power = 10.0 ** math.floor(math.log10(span / _BINS))
    width = next(power * step for step in (1, 2, 5, 10) if span / (power * step) <= _BINS)
    middle = (width - 1) / 2 if whole else width / 2

    def bin_of(x: float) -> int:
        return math.floor(round(x / width, 9))

    labels = {
        n * width + middle: f"{_number(n * width)} to "
        + (_number((n + 1) * width - 1) if whole else f"under {_number((n + 1) * width)}")
        for n in range(bin_of(low), bin_of(values[-1]) + 1)
    }
    binned = [_regrouped(s, (bin_of(x) * width + middle for x in s.counts)) for s in series]
    return binned, labels, width


def _regrouped(series: Distribution, outcomes: Iterator[Any]) -> Distribution:
    counts: Counter[Any] = Counter()
    for outcome, count in zip(outcomes, series.counts.values(), strict=True):
        counts[outcome] += count
    return replace(series, counts=counts)


def _check_categories(count: int) -> None:
    if count > MAX_CATEGORIES:
        raise TooLarge(
            f"There are {count:,} outcomes, and a chart holds {MAX_CATEGORIES} that are not "
            "numbers. Group them first."
        )


def _number(x: float) -> str:
    return f"{x:,.12g}"
