"""The expert and the coach: each move's worth, by playouts over sampled hands.

A battle matters only through who takes its XP. So a move is worth the mean, over playouts
of this battle, of what that victor would mean for the rest of the game.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, Final

import numpy as np

from cardcrawl.core.moves import Move
from cardcrawl.core.state import Goal, View
from cardcrawl.core.values import Value
from cardcrawl.games.dungeon_dealer import battle
from cardcrawl.games.dungeon_dealer.cards import value
from cardcrawl.games.dungeon_dealer.greedy import greedy
from cardcrawl.games.dungeon_dealer.masks import Array
from cardcrawl.games.dungeon_dealer.playouts import gains, later_battles, victors
from cardcrawl.games.dungeon_dealer.situation import Situation, situation_of
from cardcrawl.search.intervals import Z

if TYPE_CHECKING:
    from cardcrawl.games.dungeon_dealer.rules import DungeonDealer

EXPERT_SAMPLES: Final = 600
BATTLE_SAMPLES: Final = 3000
FUTURE_SAMPLES: Final = 800
_TYPICAL_GAMES: Final = 2000
_FUTURE_TURNS: Final = 140_000  # lanes times battles times seats: long games get fewer samples
_FEWEST_SAMPLES: Final = 100
_MOST_LANES: Final = 300_000


def best_move(view: View, rng: Random) -> Move:
    at, moves = situation_of(view), view.moves()
    habit = greedy(view, rng)
    if len(moves) == 1 or at.victor is not None:
        return habit
    won = victors(at, moves, EXPERT_SAMPLES, rng.getrandbits(63))
    worth = _stakes(at, view.seat)[won].sum(axis=1)
    return max(moves, key=lambda move: (worth[moves.index(move)], move == habit))


def _stakes(at: Situation, seat: int) -> Array:
    """For each victor, the typical games that `seat` would go on to win; its XP breaks ties."""
    assert at.monster is not None
    xp = value(at.monster) * np.eye(at.rules.players, dtype=int)
    to_come = _typical_games(at.rules)[at.battle :].sum(axis=0)
    finals = (np.array(at.totals) + xp)[:, :, None] + to_come
    leads = finals == finals.max(axis=1, keepdims=True)
    shares = 60 // leads.sum(axis=1) * leads[:, seat]  # a tie is split, in whole numbers
    stakes: Array = shares.sum(axis=1) + xp[:, seat]
    return stakes


@lru_cache(maxsize=16)
def _typical_games(rules: DungeonDealer) -> Array:
    """The XP of greedy games, as [battle, seat, game]. Every decision shares them."""
    games = min(_TYPICAL_GAMES, _FUTURE_TURNS // rules.battles // rules.players)
    return np.array(list(later_battles([rules.start()], games)), np.int8)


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
        won = _cached_victors(at, tuple(firsts), samples, rng.getrandbits(63))
    distinct = tuple(dict.fromkeys(_lasting(end) for row in ends for end in row))
    turns = len(distinct) * players * max(1, at.rules.battles - at.battle)
    futures = _scaled(min(FUTURE_SAMPLES, _FUTURE_TURNS // turns), effort, len(distinct))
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


_cached_victors = lru_cache(maxsize=2)(victors)  # a hint asks about both goals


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
    return battle.after(at, move) if move and lasts else at


def _lasting(end: Situation) -> Situation:
    """Only what the next battles depend on, so that equal ends share their playouts."""
    kept = "battle monster weapons dungeon_discard totals progress extra_cards"
    return end.rules.start().changed(**{name: getattr(end, name) for name in kept.split()})


def _scaled(samples: int, effort: float, rows: int) -> int:
    return min(max(_FEWEST_SAMPLES, round(samples * effort)), _MOST_LANES // rows)
