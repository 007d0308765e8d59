"""The expert: each move's worth, by playouts over sampled hands.

A battle matters only through who takes its XP. So a move is worth the mean, over playouts
of this battle, of what that victor would mean for the rest of the game.
"""

from functools import lru_cache
from random import Random
from typing import Final

import numpy as np

from cardcrawl.core.moves import Move
from cardcrawl.core.state import View

from ..rules.options import DealerRules
from ..rules.positions import opening
from ..rules.situation import Situation, situation_of
from .greedy import greedy
from .masks import Array
from .playouts import FUTURE_TURNS, later_battles, victors

EXPERT_SAMPLES: Final = 600
_TYPICAL_GAMES: Final = 2000


def best_move(view: View, rng: Random) -> Move:
    at, moves = situation_of(view), view.moves()
    habit = greedy(view, rng)
    if len(moves) == 1 or at.victor is not None:
        return habit
    won = victors(at, tuple(moves), EXPERT_SAMPLES, rng.getrandbits(63))
    worth = _stakes(at, view.seat)[won].sum(axis=1)
    return max(moves, key=lambda move: (worth[moves.index(move)], move == habit))


def _stakes(at: Situation, seat: int) -> Array:
    """For each victor, the typical games that `seat` would go on to win; its XP breaks ties."""
    xp = at.xp * np.eye(at.rules.players, dtype=int)
    to_come = _typical_games(at.rules)[at.battle :].sum(axis=0)
    finals = (np.array(at.totals) + xp)[:, :, None] + to_come
    leads = finals == finals.max(axis=1, keepdims=True)
    shares = 60 // leads.sum(axis=1) * leads[:, seat]  # a tie is split, in whole numbers
    stakes: Array = shares.sum(axis=1) + xp[:, seat]
    return stakes


@lru_cache(maxsize=16)
def _typical_games(rules: DealerRules) -> Array:
    """The XP of greedy games, as [battle, seat, game]. Every decision shares them."""
    games = min(_TYPICAL_GAMES, FUTURE_TURNS // rules.battles // rules.players)
    return np.array(list(later_battles([opening(rules)], games)), np.int8)
