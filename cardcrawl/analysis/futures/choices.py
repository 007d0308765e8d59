"""Every way in which a function's random choices can go, each with its exact chance."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from random import Random
from typing import Any, TypeVar

_T = TypeVar("_T")


class Unlistable(BaseException):
    """A random number from too many to list. A bot's `except Exception` must not hide it."""


class _Scripted(Random):
    """Gives the numbers of a script, then zeros, and notes how many each could have been."""

    def __init__(self) -> None:
        self.script: list[int] = []
        self.ranges: list[int] = []
        self.gauss_next = None

    def _randbelow(self, n: int) -> int:  # behind choice, randrange, randint, sample and shuffle
        if len(self.ranges) == len(self.script):
            self.script.append(0)
        self.ranges.append(n)
        if math.prod(self.ranges) > 10**6:
            raise Unlistable
        return self.script[len(self.ranges) - 1]

    def random(self, *_: Any) -> Any:
        raise Unlistable

    getrandbits = random


def every_way(function: Callable[[Random], _T]) -> Iterator[tuple[_T, Fraction]]:
    """Call `function` once for each series of choices that it can make."""
    rng = _Scripted()
    while True:
        result = function(rng)
        yield result, Fraction(1, math.prod(rng.ranges))
        del rng.script[len(rng.ranges) :]
        while rng.script and rng.script[-1] + 1 == rng.ranges[len(rng.script) - 1]:
            rng.script.pop()
        if not rng.script:
            return
        rng.script[-1] += 1
        rng.ranges.clear()
