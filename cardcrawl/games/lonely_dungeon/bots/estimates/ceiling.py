"""The ceiling: the chance that the fights to come cost less than all the life that is left.

No strategy wins more often. The win network only has to learn what share of it can be had.
"""

from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from cardcrawl.kit import Card
from cardcrawl.kit.spanish import CUPS

from ...rules.cards import DECK, MONSTERS

LIFE: Final = 20
"""The one cap on life that the networks know."""
MAX_BUDGET: Final = LIFE + sum(card.rank for card in DECK if card.suit == CUPS)


def damage(monster: Card, roll: int) -> int:
    """The one rule of damage that the networks know."""
    return max(0, monster.rank - roll)


def budget(card: Card, die: int) -> int:
    """What a card that is still in play heals, less the damage that no roll avoids."""
    healing = card.rank if card.suit == CUPS else 0
    return healing - (damage(card, die) if card in MONSTERS else 0)


def stride(card: Card, die: int) -> int:
    """How many rows down `table` this card moves while it is still in play."""
    if card not in MONSTERS or card.rank == 1:
        return 0
    # Each low rank has up to two monsters. From the die's size up, all ranks spread alike.
    return int(3 ** (min(card.rank, die) - 2))


@cache
def table(die: int) -> NDArray[np.float32]:
    """At [sum of strides, life + sum of budgets], the ceiling."""
    rows = np.ones((1, MAX_BUDGET + 1))
    rows[:, 0] = 0
    for rank in range(2, die + 1):
        blocks = [rows]
        for _ in range(2 if rank < die else sum(card.rank >= die for card in MONSTERS)):
            blocks.append(_with_fight(blocks[-1], rank, die))
        rows = np.concatenate(blocks, dtype=np.float32 if rank == die else np.float64)
    return rows.astype(np.float32, copy=False)


def _with_fight(rows: NDArray[np.float64], rank: int, die: int) -> NDArray[np.float64]:
    total = rows * (die - rank + 1)
    for cost in range(1, rank):
        total[:, cost:] += rows[:, :-cost]
    return total / die
