"""Trains the network from nothing, by TD(λ) on the expert's games, with a few stray moves."""

import argparse
from collections.abc import Sequence
from itertools import islice, pairwise
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

import numpy as np

from cardcrawl.core.luck import LUCK_BITS
from cardcrawl.core.moves import Move
from cardcrawl.core.playing import play_out

from . import TowerOfAces
from .bots.estimates import WEIGHTS, Array, Layers, activations, as_rows, features, logistic
from .bots.expert import best_move
from .rules.cards import ALL_ACES
from .rules.state import TowerState

_HIDDEN: Final = (96, 32)
_EXTRA_LIVES: Final = (0, 0, 0, 0, 0, 0, 0, 5, 15, 50)
_EXPLORATION: Final = 0.015
_TRACE: Final = 0.94
_REPLAYED: Final = 6  # rounds studied after each new one
_BATCH: Final = 512
_RATES: Final = (1.5e-3, 1.5e-4)
_SMOOTHING: Final = 0.01
_LONGEST: Final = 3000


class Experience(NamedTuple):
    """States in the order of play. `trace` is 0 before an exploring move, and at an end."""

    rows: Array
    aces: Array
    trace: Array
    is_end: Array


def practise(games: int, rng: Random) -> Experience:
    rows, notes, strays = [], [], set()

    def choose(state: TowerState, seat: int) -> Move:
        if rng.random() >= _EXPLORATION:
            return best_move(state)
        strays.add(state)
        return rng.choice(state.moves())

    for _ in range(games):
        strays.clear()
        state = TowerOfAces(rng.choice(_EXTRA_LIVES)).start()
        steps = play_out(state, lambda source: rng.getrandbits(LUCK_BITS), choose)
        for _, after in islice(steps, _LONGEST):
            rows.append(features(state))
            notes.append((len(state.aces), state not in strays, False))
            state = after
        rows.append(rows[-1])
        notes.append((len(state.aces), False, True))
    aces, follows, is_end = np.array(notes, np.float32).T
    return Experience(as_rows(rows), aces, _TRACE * follows, is_end > 0)


def lessons(layers: Layers, seen: Experience) -> tuple[Array, Array]:
    """Each state that the expert's own step followed, with its λ-return for both outputs."""
    missing = ALL_ACES - seen.aces
    guess = logistic(activations(layers, seen.rows)[-1])
    guess[seen.is_end] = (missing[seen.is_end] == 0)[:, None]
    guess[:, 1] = seen.aces + missing * guess[:, 1]
    weight = seen.trace[:, None].copy()
    returns = (1 - weight) * np.roll(guess, -1, axis=0) * (weight > 0) + guess * (weight == 0)
    for stride in (1, 2, 4, 8, 16, 32, 64):  # returns[t] += weight[t] * returns[t + 1], by doubling
        returns += weight * np.roll(returns, -stride, axis=0)
        weight *= np.roll(weight, -stride, axis=0)
    returns[:, 1] = (returns[:, 1] - seen.aces) / np.maximum(missing, 1)
    return seen.rows[seen.trace > 0], returns[seen.trace > 0]


class Learner:
    """Adam on the cross-entropy. It learns on standardised inputs, which `layers` folds in.

    `layers` comes from a running mean of the weights, which is less noisy than the latest.
    """

    def __init__(self, sample: Array, rng: np.random.Generator) -> None:
        self._rng = rng
        self._mean = sample.mean(axis=0, dtype=np.float32)
        self._scale = 1 / (sample.std(axis=0, dtype=np.float32) + 0.1 * sample.max(axis=0) + 0.2)
        self._scale = self._scale.astype(np.float32)
        self._weights: list[Array] = []
        for inputs, outputs in pairwise([sample.shape[1], *_HIDDEN, 2]):
            matrix = rng.normal(0, inputs**-0.5, (inputs, outputs))
            self._weights += matrix.astype(np.float32), np.zeros(outputs, np.float32)
        self._smooth = [it.copy() for it in self._weights]
        self._moments = [(np.zeros_like(it), np.full_like(it, 1e-4)) for it in self._weights]

    @property
    def layers(self) -> Layers:
        first, bias, *rest = self._smooth
        scaled = first * self._scale[:, None]
        return [scaled, bias - self._mean @ scaled, *rest]

    def study(self, memories: Sequence[Experience], rate: float) -> None:
        taught = [lessons(self.layers, seen) for seen in memories]
        rows, targets = map(np.concatenate, zip(*taught, strict=True))
        order = self._rng.permutation(len(rows))
        for batch in np.array_split(order, 1 + len(rows) // _BATCH):
            self._descend((rows[batch] - self._mean) * self._scale, targets[batch], rate)
            for smooth, weights in zip(self._smooth, self._weights, strict=True):
                smooth += _SMOOTHING * (weights - smooth)

    def _descend(self, inputs: Array, targets: Array, rate: float) -> None:
        *found, output = activations(self._weights, inputs)
        error = (logistic(output) - targets) / len(inputs)
        slopes: list[Array] = []
        for depth in reversed(range(len(found))):
            slopes[:0] = found[depth].T @ error, error.sum(axis=0)
            if depth:
                error = error @ self._weights[2 * depth].T * (found[depth] > 0)
        for weights, slope, (mean, square) in zip(
            self._weights, slopes, self._moments, strict=True
        ):
            slope += 2e-6 * weights  # keeps unused weights from drifting
            mean += 0.1 * (slope - mean)
            square += 0.002 * (slope * slope - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-7)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="cardcrawl train tower-of-aces", description=__doc__)
    parser.add_argument("folder", type=Path, help=f"where to write {WEIGHTS.name}")
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--games", type=int, default=20, help="games in a round")
    given = parser.parse_args(argv)
    if min(given.rounds, given.games) < 1:
        parser.error("--rounds and --games must be at least 1")
    try:
        given.folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"cannot make the folder {given.folder}: {error.strerror}")
    train(given.folder / WEIGHTS.name, given.rounds, given.games)


def train(path: Path, rounds: int, games: int) -> None:
    rng = Random(0)
    memories = [practise(10 * games, rng)]
    learner = Learner(memories[0].rows, np.random.default_rng(0))
    for number in range(1, rounds + 1):
        seen = practise(games, rng)
        memories.append(seen)
        rate = _RATES[0] * (_RATES[1] / _RATES[0]) ** (number / rounds)
        learner.study([seen, *rng.choices(memories, k=_REPLAYED)], rate)
        if number % 50 == 0 or number == rounds:
            print(f"Round {number} of {rounds}", flush=True)
            np.savez_compressed(path, *learner.layers)
