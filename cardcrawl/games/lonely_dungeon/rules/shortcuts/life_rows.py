"""A whole number for each amount of life, packed side by side in one Python int.

One addition or a few bit operations then do the work of a loop over life, exactly.
"""

from collections.abc import Iterable


class LifeRows:
    """Arithmetic on rows of `count` numbers, none above `largest`. Life 1 is the lowest lane."""

    def __init__(self, count: int, largest: int) -> None:
        self.count = count
        self.width = largest.bit_length() + 1  # the spare bit takes a comparison's borrow
        self.bits = count * self.width
        self.ones = self.up_to(count)
        self.all = (1 << self.bits) - 1
        self._spare = self.ones << self.width - 1

    def up_to(self, life: int) -> int:
        """1 for each life from 1 to `life`, and 0 above."""
        return sum(1 << lane * self.width for lane in range(min(life, self.count)))

    def at(self, row: int, life: int) -> int:
        return row >> (min(life, self.count) - 1) * self.width & (1 << self.width) - 1

    def best(self, first: int, second: int) -> int:
        """The greater of two rows, lane by lane."""
        no_less = ((first | self._spare) - second) & self._spare
        return second ^ (first ^ second) & no_less - (no_less >> self.width - 1)

    def healed(self, row: int, amount: int) -> int:
        """For each life, what `row` holds for `amount` more, up to the cap."""
        shift = min(amount, self.count) * self.width
        full = row >> self.bits - self.width
        return row >> shift | full * (self.ones >> self.bits - shift) << self.bits - shift

    def wounds(self, amounts: Iterable[int]) -> int:
        """A factor that gives each life the sum of a row over these losses; mask with `all`."""
        return sum(1 << amount * self.width for amount in amounts)
