"""95% intervals for simulated figures."""

import math
from typing import NamedTuple

import polars as pl

from cardcrawl.search.intervals import Z, student_t, win_rate


class Estimate(NamedTuple):
    """A figure and its interval, which is None when one game is all there is to go on."""

    value: float
    low: float | None
    high: float | None

    def text(
        self, *, percent: bool = False, signed: bool = False, decimals: int | None = None
    ) -> str:
        """`12.1% (11.9% to 12.3%)`, by default with the decimals that its width calls for."""
        scale, unit = (100, "%") if percent else (1, "")
        width = 0 if self.low is None or self.high is None else (self.high - self.low) * scale
        if decimals is None:
            decimals = min(6, max(1, 1 - math.floor(math.log10(2 * width)))) if width else 1
        value, *ends = (
            f"{x * scale:{'+' if signed else ''}z,.{decimals}f}{unit}".replace("-", "−")
            for x in self
            if x is not None
        )
        return f"{value} ({' to '.join(ends) or 'no interval'})"


def proportion(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which keeps a width when there are no hits, or no misses."""
    return Estimate(*win_rate(hits, trials)[:3])


def paired_proportions(gained: int, lost: int, pairs: int) -> Estimate:
    """The difference of two rates, from the pairs in which only one side hit.

    Bonett and Price's interval: one made-up pair each way keeps it sound when hits are rare.
    """
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    reach = Z * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    low, high = max(-1.0, up - down - reach), min(1.0, up - down + reach)
    return Estimate((gained - lost) / pairs, low, high)


def mean(samples: pl.Series) -> Estimate:
    """Student's interval."""
    values = samples.cast(pl.Float64).to_numpy()
    centre = float(values.mean())
    if len(values) < 2:
        return Estimate(centre, None, None)
    reach = student_t(len(values) - 1) * float(values.std(ddof=1)) / math.sqrt(len(values))
    return Estimate(centre, centre - reach, centre + reach)
