"""The network, and the estimates that come from it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from cardcrawl.core.state import Goal, State
from cardcrawl.kit.french import ACE, JACK

from ...rules.cards import ALL_ACES
from ...rules.state import TowerState
from .features import features

WEIGHTS: Final = Path(__file__).with_name("weights.npz")
_SIXPENZE: Final = 6

Array = NDArray[Any]
Layers = Sequence[Array]
"""A matrix and a bias for each layer. The outputs are the log-odds of a win, and of the share
of the missing Aces that will be found."""


@cache
def trained() -> Layers:
    with np.load(WEIGHTS) as file:
        return [file[name].astype(np.float64) for name in file.files]


def as_rows(rows: Sequence[bytes]) -> Array:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def activations(layers: Layers, rows: Array) -> list[Array]:
    """The input, each hidden layer, and the output."""
    found = [rows.astype(layers[0].dtype, copy=False)]
    for at in range(0, len(layers), 2):
        total = found[-1] @ layers[at] + layers[at + 1]
        found.append(total if at == len(layers) - 2 else np.maximum(total, 0))
    return found


def logistic(log_odds: Array) -> Array:
    chance: Array = 0.5 + 0.5 * np.tanh(log_odds / 2)
    return chance


def estimate(goal: Goal, state: State) -> tuple[float]:
    assert isinstance(state, TowerState)
    win, share = logistic(activations(trained(), as_rows([features(state)]))[-1][0]).tolist()
    aces, win = len(state.aces), max(win, _sure_win(state))
    return (win if goal == "win" else aces + (ALL_ACES - aces) * max(win, share),)


def _sure_win(state: TowerState) -> float:
    """The chance to go on to take the last Ace with a Jack, which the network underrates."""
    kind = state.agenda[0].kind
    if kind not in ("explore", "ready", "peek") or len(state.aces) != ALL_ACES - 1:
        return 0
    in_reach = {card.rank for room in state.reach if (card := state.face_up.get(str(room)))}
    if ACE not in in_reach or all(item.rank != JACK for item in state.items):
        return 0
    unseen = state.deck.unseen
    return 1 - sum(card.rank == _SIXPENZE for card in unseen) / len(unseen) if kind == "peek" else 1
