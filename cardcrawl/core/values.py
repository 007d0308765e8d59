"""The one type for a figure that may be exact, simulated or a learned guess."""

import math
from fractions import Fraction
from typing import Any, NamedTuple


class Value(NamedTuple):
    """A figure. A simulated one has a 95% interval, a solved one is `exact`, a guess has neither.

    `margin`, if known, is how far noise alone could put it behind the best of its rivals.
    """

    value: float
    low: float | None = None
    high: float | None = None
    exact: Fraction | None = None
    margin: float | None = None

    @classmethod
    def exactly(cls, value: Fraction | int) -> "Value":
        return cls(float(value), exact=Fraction(value))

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
            for x in (self.value, self.low, self.high)
            if x is not None
        )
        return f"{value} ({' to '.join(ends) or 'no interval'})"


class Simulated(Value):
    """A figure from samples, which shows with its 95% interval."""

    is_share = False

    @classmethod
    def share(cls, value: Value) -> "Simulated":
        share = cls(*value)
        share.is_share = True
        return share

    def __repr__(self) -> str:
        return self.text(percent=self.is_share)

    def __format__(self, style: str) -> str:
        if not style or self.low is None:
            return f"{self.value:{style}}" if style else repr(self)
        return f"{self.value:{style}} ({self.low:{style}} to {self.high:{style}})"

    def _is_no_number(self, *_: object) -> Any:
        raise TypeError(f"{self!r} is an estimate. To reckon with it, take its value, low or high.")

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _is_no_number
    __truediv__ = __rtruediv__ = __float__ = _is_no_number
