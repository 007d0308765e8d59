"""95% intervals for simulated figures."""

import math
from statistics import NormalDist
from typing import Final, NamedTuple

import polars as pl

from cardcrawl.search.playouts import win_rate

_Z: Final = NormalDist().inv_cdf(0.975)
_STUDENT_T: Final = {1: 12.706205, 2: 4.302653, 3: 3.182446, 4: 2.776445, 5: 2.570582}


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
    return Estimate(*win_rate(hits, trials))


def paired_proportions(gained: int, lost: int, pairs: int) -> Estimate:
    """The difference of two rates, from the pairs in which only one side hit.

    Bonett and Price's interval: one made-up pair each way keeps it sound when hits are rare.
    """
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    reach = _Z * math.sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    low, high = max(-1.0, up - down - reach), min(1.0, up - down + reach)
    return Estimate((gained - lost) / pairs, low, high)


def mean(samples: pl.Series) -> Estimate:
    """Student's interval."""
    values = samples.cast(pl.Float64).to_numpy()
    centre = float(values.mean())
    if len(values) < 2:
        return Estimate(centre, None, None)
    reach = _student_t(len(values) - 1) * float(values.std(ddof=1)) / math.sqrt(len(values))
    return Estimate(centre, centre - reach, centre + reach)


def _student_t(freedom: int) -> float:
    """The 97.5% point. Fisher's expansion is good to four figures past the table's end."""
    if freedom in _STUDENT_T:
        return _STUDENT_T[freedom]
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
        (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
    )
    return sum(term / float(freedom) ** power for power, term in enumerate(terms))
