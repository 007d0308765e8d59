"""`Space`: outcomes with their chances, exact or simulated, and the questions to ask of them."""

import math
import sys
from collections import Counter, namedtuple
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from html import escape
from itertools import islice
from numbers import Integral, Rational, Real
from operator import attrgetter
from typing import Any, Final

from cardcrawl.core.errors import CardcrawlError, TooLarge, quoted, unknown
from cardcrawl.core.values import Simulated
from cardcrawl.core.wording import counted, percent
from cardcrawl.search import intervals

MAX_OUTCOMES: Final = 1_000_000
_ROWS_SHOWN: Final = 24
_LONGEST_FRACTION: Final = 10**12

Quantity = str | Callable[[Any], Any]
"""An attribute's name, or a function of an outcome."""
Figure = Fraction | Simulated


class Space(Mapping[Any, Figure]):
    """A finite probability space. Like a dict, it maps each outcome to its chance.

    >>> import cardcrawl as cc
    >>> die = cc.space(range(1, 7))
    >>> die.chance(lambda face: face > 4), die.mean(), die.given({1, 2, 6}).mean()
    (Fraction(1, 3), Fraction(7, 2), Fraction(3, 1))

    Every answer is a `Fraction`, unless `games` says from how many games it was simulated. Then
    it has a `value`, and a 95% interval from `low` to `high`.
    """

    def __init__(self, weights: Mapping[Any, int], is_exact: bool = True, name: str = "") -> None:
        self._weights, self._total, self._name = weights, sum(weights.values()), name
        self.games = None if is_exact else self._total

    def chance(self, event: object) -> Figure:
        """The chance of an event: a test, an outcome, a set of them, or an attribute's name."""
        holds = self._test(event)
        return self._share(sum(weight for it, weight in self._weights.items() if holds(it)))

    def given(self, event: object) -> "Space":
        """The space that is left once this event is known to hold."""
        holds = self._test(event)
        if kept := {it: weight for it, weight in self._weights.items() if holds(it)}:
            return Space(kept, self.games is None, self._name)
        if self.games is None:
            raise CardcrawlError("That condition never holds, so no chance can be given by it.")
        raise CardcrawlError(f"That condition held in none of the {counted(self.games, 'game')}.")

    def of(self, *quantities: Quantity, **named: Quantity) -> "Space":
        """The distribution of an attribute or a function. Several give a joint one, of tuples."""
        names = [*map(_name_of, quantities), *named]
        readers = [*map(_reader, [*quantities, *named.values()])]
        if not readers:
            raise CardcrawlError(
                'of needs the name of an attribute, such as "life", or a function.'
            )
        row: Any = namedtuple("Row", names, rename=True)  # type: ignore[misc]
        row.__repr__ = tuple.__repr__  # type: ignore[method-assign]
        weights: Counter[Any] = Counter()
        for outcome, weight in self._weights.items():
            values = [_hashable(read(outcome)) for read in readers]
            weights[row(*values) if len(values) > 1 else values[0]] += weight
        return Space(_in_order(weights), self.games is None, ", ".join(filter(None, names)))

    def mean(self, quantity: Quantity | None = None) -> Figure:
        """The expected value of an attribute or a function, or of the outcomes themselves."""
        numbers = self._numbers(quantity)
        if self.games is None:
            return _moment(numbers, 1, 0)
        if all(type(it) is bool for it in numbers):
            return self._share(numbers.get(True, 0))
        mean = _moment(numbers, 1, 0)
        return Simulated(*intervals.mean(float(mean), float(_moment(numbers, 2, mean)), self.games))

    def variance(self, quantity: Quantity | None = None) -> Figure:
        """The expected squared distance from the mean."""
        numbers = self._numbers(quantity)
        second, fourth = (_moment(numbers, power, _moment(numbers, 1, 0)) for power in (2, 4))
        if self.games is None:
            return second
        return Simulated(*intervals.variance(float(second), float(fourth), self.games))

    @property
    def frame(self) -> Any:
        """A polars frame of `outcome` and `probability`, with `low` and `high` if simulated."""
        import polars as pl

        outcomes = [it if isinstance(it, int | float) else _text(it, 1000) for it in self]
        columns = {"outcome": pl.Series(outcomes, strict=False)}
        if self.games is None:
            return pl.DataFrame(columns | {"probability": [*map(float, self.values())]})  # type: ignore[arg-type]
        shares = [intervals.win_rate(weight, self.games)[:3] for weight in self._weights.values()]
        figures = pl.DataFrame(shares, ["probability", "low", "high"], orient="row")
        return pl.DataFrame(columns).hstack(figures)

    def __getitem__(self, outcome: object) -> Figure:
        return self._share(self._weights.get(outcome, 0))

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def __iter__(self) -> Iterator[Any]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        heading, rows = self._shown()
        width = max((len(text) for text, _, _ in rows), default=0)
        return "\n".join([heading, *(f"{text:{width}}  {odds}".rstrip() for text, odds, _ in rows)])

    def _repr_html_(self) -> str:
        heading, rows = self._shown()
        most = max((weight for _, _, weight in rows), default=1)
        bar = "height:0.9em;border-radius:2px;background:#56b4e9;width"
        cells = (
            f'<tr><td>{escape(text)}</td><td>{escape(odds)}</td><td style="width:8em">'
            f'<div style="{bar}:{100 * weight // most}%"></div></td></tr>'
            for text, odds, weight in rows
        )
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><p>{escape(heading)}</p>'
            f'<table style="margin-left:0">{"".join(cells)}</table></div>'
        )

    @property
    def _holds_states(self) -> bool:
        return callable(getattr(next(iter(self)), "apply", None))

    def _shown(self) -> tuple[str, list[tuple[str, str, int]]]:
        kind = "exact" if self.games is None else f"{counted(self.games, 'simulated game')}"
        heading = (
            f"{self._name + ': ' if self._name else ''}{counted(len(self), 'outcome')}, {kind}"
        )
        if self._holds_states:
            return f"{heading}. They are states: ask chance(), of(), mean() or given().", []
        heading += "." if self.games is None else ", with 95% intervals."
        likeliest = {*sorted(self, key=self._weights.__getitem__, reverse=True)[:_ROWS_SHOWN]}
        shown = [(_text(it, 60), self._weights[it]) for it in self if it in likeliest]
        if rest := len(self) - len(shown):
            shown.append((counted(rest, "other"), self._total - sum(n for _, n in shown)))
        return heading, [(text, chance_text(self._share(n)), n) for text, n in shown]

    def _share(self, weight: int) -> Figure:
        if self.games is None:
            return Fraction(weight, self._total)
        return Simulated.share(intervals.win_rate(weight, self.games))

    def _test(self, event: object) -> Callable[[Any], object]:
        if callable(event):
            return event
        if isinstance(event, set | frozenset | list | range):
            return event.__contains__
        if isinstance(event, str) and not any(isinstance(it, str) for it in self):
            return _truth_of(event)
        if isinstance(event, bool) and not any(isinstance(it, bool) for it in self):
            raise CardcrawlError(
                f"The event is just {event}. Give a test, as in lambda s: s.life < 9."
            )
        return lambda outcome: outcome == event

    def _numbers(self, quantity: Quantity | None) -> Mapping[Any, int]:
        numbers = (self if quantity is None else self.of(quantity))._weights
        for it in numbers:
            if not isinstance(it, Real) or not (isinstance(it, Rational) or math.isfinite(it)):
                raise CardcrawlError(
                    f"A mean or a variance needs numbers, and {_text(it, 60)} is none. "
                    'Name a quantity, as in mean("life").'
                )
        return numbers


def space(outcomes: Iterable[Any], *, simulated: bool = False) -> Space:
    """The space of equally likely outcomes, of a dict of weights, or of an icepool die or deck.

    >>> space({"ill": 1, "well": 99})
    2 outcomes, exact.
    ill   1/100 (1%)
    well  99/100 (99%)

    An outcome that is listed twice is twice as likely. A float weight is read as it is written,
    so 0.1 is 1/10. With `simulated`, and for a polars column, the outcomes are the results of
    trials, and every answer has an interval. A space holds at most 1,000,000 outcomes.
    """
    if isinstance(outcomes, Space):
        return outcomes
    if not isinstance(outcomes, Iterable):
        raise CardcrawlError(f"space takes outcomes, or a dict of weights, not {quoted(outcomes)}.")
    listed = [*islice(outcomes, MAX_OUTCOMES + 1)]
    if len(listed) > MAX_OUTCOMES:
        raise TooLarge(f"A space holds at most {MAX_OUTCOMES:,} outcomes.")
    if isinstance(outcomes, Mapping):
        if simulated:
            raise CardcrawlError("A simulated space takes a list of results, not a dict.")
        return weighted({it: _weight(it, outcomes[it]) for it in listed})
    counts = Counter(map(_hashable, listed))
    is_simulated = simulated or type(outcomes).__module__.startswith("polars")
    has_own_order = not is_simulated and not isinstance(outcomes, set | frozenset)
    if has_own_order and not all(isinstance(it, Real) for it in counts):
        return weighted(counts)
    return Space(weighted(_in_order(counts))._weights, not is_simulated)


def weighted(odds: Mapping[Any, Fraction | int]) -> Space:
    whole = math.lcm(*{it.denominator for it in odds.values()})
    weights = {it: p.numerator * (whole // p.denominator) for it, p in odds.items() if p}
    if not weights:
        raise CardcrawlError("A space needs an outcome that has some chance.")
    return Space(weights)


def chance_text(chance: Figure) -> str:
    if not isinstance(chance, Fraction):
        return repr(chance)
    if chance.denominator > _LONGEST_FRACTION:
        return f"≈{float(chance * 100):.4g}%"
    return f"{chance} ({percent(chance)})"


def _weight(outcome: object, weight: object) -> Fraction:
    if isinstance(weight, Real) and not weight < 0:
        with suppress(ValueError):  # infinite, or not a number
            return _exactly(weight)
    raise CardcrawlError(f"The weight of {quoted(outcome)} must be 0 or more: {quoted(weight)}.")


def _exactly(number: Any) -> Fraction:
    if isinstance(number, Integral):
        return Fraction(int(number))
    return Fraction(number if isinstance(number, Rational) else str(number))


def _moment(numbers: Mapping[Any, int], power: int, centre: Fraction | int) -> Fraction:
    total = sum((_exactly(it) - centre) ** power * weight for it, weight in numbers.items())
    return Fraction(total) / sum(numbers.values())


def _reader(quantity: object) -> Callable[[Any], Any]:
    if callable(quantity):
        return quantity
    if not isinstance(quantity, str):
        raise CardcrawlError(f"Give an attribute's name or a function, not {quoted(quantity)}.")

    def read(outcome: Any, get: Any = attrgetter(quantity)) -> Any:
        try:
            value = get(outcome)
        except AttributeError:
            known = [it for it in dir(outcome) if it[0] != "_"]
            facts = [it for it in known if not callable(getattr(type(outcome), it, None))]
            raise unknown("attribute", quantity, facts) from None
        if callable(value):
            raise CardcrawlError(f"{quantity} is a method, so call it: lambda s: s.{quantity}().")
        return value

    return read


def _truth_of(name: str) -> Callable[[Any], bool]:
    def holds(outcome: Any, read: Any = _reader(name)) -> bool:  # noqa: B008
        if not isinstance(value := read(outcome), bool):
            raise CardcrawlError(
                f"{name} is not True or False. Give a test, as in lambda s: s.{name} == ..."
            )
        return value

    return holds


def _name_of(quantity: object) -> str:
    name = quantity if isinstance(quantity, str) else getattr(quantity, "__name__", "")
    return "" if name == "<lambda>" else name


def _hashable(value: Any) -> Any:
    if type(value) in (list, set):
        value = tuple(value) if type(value) is list else frozenset(value)
    elif (numpy := sys.modules.get("numpy")) and isinstance(value, numpy.generic):
        value = value.item()
    if not isinstance(value, Hashable):
        raise CardcrawlError(f"{quoted(value)} cannot be an outcome. Use a number, text or tuple.")
    return value


def _in_order(weights: Mapping[Any, int]) -> dict[Any, int]:
    """Numbers, cards and tuples by size, and anything else with the likeliest first."""
    if not any(type(it) is str for it in weights):
        with suppress(TypeError):
            return dict(sorted(weights.items()))
    return dict(sorted(weights.items(), key=lambda it: (-it[1], str(it[0]))))


def _text(outcome: object, most: int) -> str:
    parts = outcome if isinstance(outcome, tuple) else [outcome]
    text = " ".join(", ".join(map(str, parts)).split()) or "none"
    return text if len(text) <= most else text[: most - 1] + "…"
