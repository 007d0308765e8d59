"""95% intervals for simulated figures."""

import math

import polars as pl

from cardcrawl.core.values import Value
from cardcrawl.search import intervals
from cardcrawl.search.intervals import Z, win_rate


def proportion(hits: int, trials: int) -> Value:
    """Wilson's interval, which keeps a width when there are no hits, or no misses."""
    return win_rate(hits, trials)


def paired_proportions(gained: int, lost: int, pairs: int) -> Value:
    """The difference of two rates, from the pairs in which only one side hit.

    Bonett and Price's interval: one made-up pair each way keeps it sound when hits are rare.
    """
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    reach = Z * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    low, high = max(-1.0, up - down - reach), min(1.0, up - down + reach)
    return Value((gained - lost) / pairs, low, high)


def mean(samples: pl.Series) -> Value:
    """Student's interval."""
    values = samples.cast(pl.Float64).to_numpy()
    return intervals.mean(float(values.mean()), float(values.var()), len(values))
