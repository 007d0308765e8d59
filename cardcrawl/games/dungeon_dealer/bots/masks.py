"""Cards as numbers from 0 to 51, and sets of cards as bit masks, for arrays of playouts.

Every table has one more entry at its end, so that `NONE` looks up nothing.
"""

from collections.abc import Callable, Iterable
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from cardcrawl.kit import Card
from cardcrawl.kit.french import DECK, SUITS

from ..rules.cards import NUMBERS, beats_monster, beats_or_ties, value

Array = NDArray[Any]
NONE: Final = -1


def number(card: Card | None) -> int:
    """`NONE` for no card, and for a hidden one."""
    return NUMBERS.get(card, NONE)


def mask(cards: Iterable[Card | None]) -> int:
    return sum(1 << NUMBERS[card] for card in cards if card in NUMBERS)


def highest(masks: Array) -> Array:
    """The number of each set's highest card. 52 bits fit a float exactly."""
    exponents: Array = np.frexp(masks)[1]
    return exponents - 1


def lowest(masks: Array) -> Array:
    return highest(masks & -masks)


def _for_each_card(entry: Callable[[Card], object]) -> Array:
    table = np.array([entry(card) for card in DECK], dtype=np.int64)
    return np.concatenate([table, np.zeros_like(table[:1])])


OF_SUIT: Final = {suit: mask(card for card in DECK if card.suit == suit) for suit in SUITS}
BIT: Final = _for_each_card(lambda card: mask([card]))
VALUE: Final = _for_each_card(value)
SUIT: Final = _for_each_card(lambda card: OF_SUIT[card.suit])
BEATS_OR_TIES: Final = _for_each_card(lambda it: mask(c for c in DECK if beats_or_ties(c, it)))
BEATS_MONSTER: Final = _for_each_card(
    lambda it: [mask(c for c in DECK if beats_monster(c, it, hp, value(it))) for hp in range(12)]
)
WORTH_AT_LEAST: Final = np.array([mask(c for c in DECK if value(c) >= n) for n in range(23)])
