"""The coach's figures: each move's value and interval, by playouts over sampled hands."""

import math
from collections.abc import Sequence
from random import Random
from typing import Final

import numpy as np

from cardcrawl.core.moves import Move
from cardcrawl.core.state import Goal, View
from cardcrawl.core.values import Value
from cardcrawl.search.intervals import Z

from ..rules import battle, moves
from ..rules.positions import opening
from ..rules.situation import Situation, situation_of
from .masks import Array
from .playouts import FUTURE_TURNS, gains, victors

BATTLE_SAMPLES: Final = 3000
FUTURE_SAMPLES: Final = 800
_FEWEST_SAMPLES: Final = 100
_LARGEST_BATCH: Final = 300_000


def sampled_values(
    view: View, firsts: Sequence[Move | None], goal: Goal, rng: Random, effort: float
) -> list[Value]:
    """Each first move's value to `view.seat` if every seat then plays greedily."""
    at, players = situation_of(view), view.rules.players
    starts = [_with_its_weapon(at, move) for move in firsts]
    if at.monster is None or at.victor is not None:
        ends = [[start] for start in starts]
        won = np.zeros((len(firsts), 1), int)
    else:
        ends = [[battle.ended(start, seat) for seat in range(players)] for start in starts]
        samples = _scaled(BATTLE_SAMPLES, effort, len(firsts))
        won = victors(at, tuple(firsts), samples, rng.getrandbits(63))
    distinct = tuple(dict.fromkeys(_lasting(end) for row in ends for end in row))
    turns = len(distinct) * players * max(1, at.rules.battles - at.battle)
    futures = _scaled(min(FUTURE_SAMPLES, FUTURE_TURNS // turns), effort, len(distinct))
    finals = np.array([end.totals for end in distinct])[:, :, None] + gains(distinct, futures)
    mine = finals[:, view.seat]
    payoffs = mine if goal == "score" else mine == finals.max(axis=1)
    tables = [payoffs[[distinct.index(_lasting(end)) for end in row]] for row in ends]
    # A mean over two independent samples: of this battle, and of the games after it.
    by_battle = np.array([table.mean(axis=1)[row] for table, row in zip(tables, won, strict=True)])
    by_future = np.array(
        [
            np.bincount(row, minlength=len(table)) / len(row) @ table
            for table, row in zip(tables, won, strict=True)
        ]
    )
    return _with_intervals(by_battle, by_future, 1 if goal == "win" else math.inf)


def _with_intervals(by_battle: Array, by_future: Array, most: float) -> list[Value]:
    def reach(*parts: Array) -> float:
        return Z * math.sqrt(sum(float(part.var()) / len(part) for part in parts))

    means = by_battle.mean(axis=1).round(12)
    best = int(means.argmax())
    unseen_risk = 3 / max(by_battle.shape[1], by_future.shape[1])  # if all playouts agree
    values = []
    for mean, now, later in zip(means.tolist(), by_battle, by_future, strict=True):
        width = max(reach(now, later), unseen_risk)
        margin = reach(now - by_battle[best], later - by_future[best])
        values.append(Value(mean, max(0.0, mean - width), min(most, mean + width), None, margin))
    return values


def _with_its_weapon(at: Situation, move: Move | None) -> Situation:
    """A weapon that is laid or dropped is the one thing besides XP that outlasts a battle."""
    lasts = move and (move.verb == "drop" or (move.verb == "lay" and at.phase == "turn"))
    return moves.after(at, move) if move and lasts else at


def _lasting(end: Situation) -> Situation:
    """Only what the next battles depend on, so that equal ends share their playouts."""
    kept = "battle monster weapons dungeon_discard totals progress extra_cards"
    return opening(end.rules).changed(**{name: getattr(end, name) for name in kept.split()})


def _scaled(samples: int, effort: float, rows: int) -> int:
    return min(max(_FEWEST_SAMPLES, round(samples * effort)), _LARGEST_BATCH // rows)
