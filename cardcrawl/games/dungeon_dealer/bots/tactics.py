"""How the judged seat plays on in a playout: a small network picks its cards and its saves.

Habit sheds its misses first, and so cannot count the HP down to its own turn. The network sees
only what that seat would. Its inputs are 0 or 1 and its weights multiples of 1/256, so its sums
are exact and it chooses alike on every machine.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Final

import numpy as np

from ..rules.cards import CLASS_SUITS, THIEF
from ..rules.options import DealerRules
from ..rules.situation import heroes
from .batch import BattleBatch
from .masks import BIT, NONE, OF_SUIT, SUIT, WORTH_AT_LEAST, Array, highest, lowest

WEIGHTS: Final = Path(__file__).parent / "tactics.npz"
SCALE: Final = 256
GAP_UNIT: Final = 4
FAR: Final = 99
_XP_OF_A_DEAL: Final = 5

# Each thing that is seen gives an input for each of its levels: whether it is above that.
_FLAG, _CARD, _COUNT, _GAP = [0], [7, 19, 27, 35, 43], [0, 1, 2, 3, 4, 5], [0, 2, 5, 9]
_OWN: Final = [range(1, 9), _COUNT[1:], _COUNT, [0, 1], [0, 1], [0, 1], _CARD, _CARD, _CARD]
_TABLE: Final = [_COUNT[:4], _CARD, _GAP, _FLAG, _FLAG, _FLAG, [0, 1, 2, 3]]
_RIVAL: Final = [_COUNT, _FLAG, _FLAG, [-1, *_CARD], _GAP, _FLAG, _FLAG]
_SEEN: Final = [*_OWN, *_TABLE, *_RIVAL * 5]
_WHICH: Final = np.array([at for at, levels in enumerate(_SEEN) for _ in levels])
_LEVELS: Final = np.concatenate(_SEEN).astype(np.int8)[:, None]
SHAPES: Final = {
    role: [(outs, ins + 1) for ins, outs in pairwise([len(_WHICH), *units])]
    for role, units in {"hero": (64, 32, 4), "dealer": (32, 16, 2)}.items()
}
"""Each layer has a row for each unit, which starts with its bias."""
Networks = Mapping[str, Sequence[Array]]


class Tactics:
    """One seat's play in a batch."""

    def __init__(self, seat: int, networks: Networks | None = None) -> None:
        self.seat, self.networks = seat, networks or _shipped()

    def card(self, batch: BattleBatch, good: Array, habit: Array, where: Array) -> Array:
        hand, is_dealer = batch.hands[self.seat], self.seat == batch.dealer
        has_choice = good if is_dealer else (hand & (hand - 1)) * (good | hand & batch.suit != 0)
        if not len(rows := np.flatnonzero(where & (has_choice != 0))):
            return habit
        good, hopes, usual = good[rows], (hand & ~good)[rows], habit[rows]
        if is_dealer:
            cards = np.array([usual, np.full(len(rows), NONE)])
        else:
            hopes &= batch.suit[rows]  # misses that may yet hit
            cards = np.array([usual, lowest(good), highest(good), highest(hopes)])
            cards = np.where(cards == NONE, usual, cards)
        choices = self.choose(batch, rows, cards, self._inputs(batch, rows, good, hopes))
        habit[rows] = cards[choices, np.arange(len(rows))]
        return habit

    def choose(self, batch: BattleBatch, rows: Array, cards: Array, inputs: Array) -> Array:
        """For each of these battles, which row of `cards` to take."""
        layers = self.networks["dealer" if self.seat == batch.dealer else "hero"]
        choices: Array = activities(layers, inputs)[-1].argmax(axis=0)
        return choices

    def _inputs(self, batch: BattleBatch, rows: Array, hits: Array, hopes: Array) -> Array:
        rules, dealer, hp, suit = batch.rules, batch.dealer, batch.hp[rows], batch.suit[rows]
        held, gaps = np.bitwise_count(batch.hands.take(rows, 1)), batch.gaps.take(rows, 1)
        first = batch.attacker if self.seat == dealer else self.seat
        rivals = [seat for seat in heroes(rules.players, dealer, first - 1) if seat != self.seat]
        soon = [hopes & WORTH_AT_LEAST[np.maximum(0, hp - more)] for more in (1, 2, 11)]
        top = highest(hits)
        seen = [hp, held[self.seat], *np.bitwise_count([hits, *soon])]
        seen += [lowest(hits), top, highest(hits & ~BIT[top])]
        seen += [held[dealer], batch.weakest_hit[rows], gaps[dealer], rules.skills]
        seen += [suit == OF_SUIT[CLASS_SUITS[rules.classes[self.seat]]]]
        seen += [batch.weapons[self.seat, rows] != NONE, len(rivals)]
        for seat in rivals:
            last, hero = batch.last_card[seat, rows], rules.classes[seat]
            seen += [held[seat], batch.last_was_hit[seat, rows], SUIT[last] == suit, last]
            seen += [gaps[seat], suit == OF_SUIT[CLASS_SUITS[hero]], rules.skills and hero == THIEF]
        table = np.empty((len(seen), len(rows)), np.int8)
        for row, values in zip(table, seen, strict=True):
            row[:] = values
        used = np.searchsorted(_WHICH, len(seen))  # a smaller table has fewer rivals
        inputs: Array = table[_WHICH[:used]] > _LEVELS[:used]
        return inputs


def activities(layers: Sequence[Array], inputs: Array) -> list[Array]:
    """The inputs and each layer's outputs, with a column for each battle."""
    found = [inputs.astype(np.float32)]
    for layer in layers:
        sums = layer[:, 1 : 1 + len(found[-1])] @ found[-1] + layer[:, :1]
        found.append(sums if layer is layers[-1] else np.maximum(sums, 0, out=sums))
    return found


def gaps_between(rules: DealerRules, battle: int, seat: int, totals: Array) -> Array:
    """How far each seat is from being the greatest threat to `seat`, by [seat, game].

    The unit is a part of what luck may still change, so a gap means the same all game long.
    """
    deals = np.bincount(np.arange(battle, rules.battles) % rules.players, minlength=rules.players)
    hopes = totals + _XP_OF_A_DEAL * deals[:, None]
    behind = np.delete(hopes, seat, axis=0).max(axis=0) - hopes
    spread = 2 + math.isqrt(4 * (rules.battles - battle))
    gaps: Array = np.clip(behind * GAP_UNIT // spread, 0, FAR).astype(np.int8)
    gaps[seat] = FAR
    return gaps


@cache
def _shipped() -> Networks:
    widths = np.float32, np.float64, np.float64  # as exact sums need
    with np.load(WEIGHTS, allow_pickle=False) as arrays:
        return {
            role: [arrays[f"{role}{at}"].astype(width) / SCALE for at, width in enumerate(widths)]
            for role in SHAPES
        }
