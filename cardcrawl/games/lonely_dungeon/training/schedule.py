"""A whole training run, from a seed to a file of weights."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

import numpy as np

from cardcrawl.core import luck
from cardcrawl.core.state import Goal

from ..bots.estimates.ceiling import LIFE
from ..bots.estimates.features import ROWS
from ..bots.estimates.network import HIDDEN, SCALE, Weights
from ..bots.kernel.moves import MENU
from ..bots.kernel.rater import LIVES, aligned, raters
from ..bots.kernel.runner import boards
from .learning import GAMES_PER_STEP, LEARNER, learn
from .practice import MAX_NOTES, NOTE, RANDOM

ROUNDS: Final = 100
_PACE: Final = 2e-3
_FIRST_TRACE: Final = 0.8
_LAST_TRACE: Final = 0.4


def train(
    die: int, goal: Goal, games: int, seed: int, report: Callable[[float], object] = float
) -> Weights:
    """Weights after about `games` games. `report` gets the loss per game after each round."""
    rater = raters(die, [(goal, _untrained(seed))], np.float32)
    learner = aligned(1, LEARNER)
    # A stream of its own, so that no seed's deal is ever practised.
    random = np.array([(luck.stream(seed, "training"), 0)], RANDOM)
    tools = boards(die, LIFE), np.zeros(1, MENU), aligned(MAX_NOTES, NOTE), random
    steps = max(1, round(games / ROUNDS / GAMES_PER_STEP))
    for done in range(ROUNDS):
        left = 1 - done / ROUNDS
        pace = _PACE * min((done + 1) / 3, left**1.5)
        trace = _LAST_TRACE + (_FIRST_TRACE - _LAST_TRACE) * left
        learner["loss"] = 0
        learn(steps, pace, trace, rater, learner, *tools)
        report(float(learner["loss"][0]) / steps / GAMES_PER_STEP)
    return Weights(*(_whole(rater[name][0]) / SCALE for name in Weights._fields))


def save(weights: Weights, path: Path) -> None:
    first, second, bias = map(_whole, weights)
    np.savez_compressed(path, first=first, second=second, bias=bias)


def _whole(layer: Any) -> Any:
    return np.rint(layer * SCALE).clip(-(2**15), 2**15 - 1).astype(np.int16)


def _untrained(seed: int) -> Weights:
    def noise(source: str, rows: int, size: float) -> Any:
        draws = [luck.luck(seed, source, count) for count in range(rows * HIDDEN)]
        return size * (np.reshape(draws, (rows, HIDDEN)) / 2 ** (luck.LUCK_BITS - 1) - 1)

    first = noise("first layer", ROWS, 0.06)
    first[0] = 0
    return Weights(first, noise("second layer", 1, 0.1).repeat(LIVES, axis=0), np.zeros(LIVES))
