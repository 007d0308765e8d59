"""Small pieces of English that every game needs."""

from collections.abc import Iterable
from fractions import Fraction


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = items
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(count: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def decimal(value: Fraction, places: int = 3) -> str:
    """An exact number in decimals, marked with ≈ if rounded."""
    rounded = round(value, places)
    return f"{'≈' * (rounded != value)}{float(rounded):g}"


def percent(probability: Fraction) -> str:
    """A percentage to one decimal, marked with ≈ if rounded, and never a false 0 or 100."""
    tenths = probability * 1000
    if tenths.denominator == 1:
        return f"{float(tenths / 10):g}%"
    if tenths < 1:
        return "<0.1%"
    return ">99.9%" if tenths > 999 else f"≈{round(tenths) / 10:.1f}%"
