"""What a tree's nodes are worth: appraised at the leaves, and backed up from there."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, Final

from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import Goal, State, View
from cardcrawl.core.values import Value
from cardcrawl.search.exact import Solver
from cardcrawl.search.goals import payoffs
from cardcrawl.search.playouts import sampled_values

_GLANCE_STEPS: Final = 1000  # for a node whose parent could not be solved
_PLAYOUT_STEPS: Final = 3000

Values = tuple[Value, ...]
"""A value for each seat."""


class Appraiser:
    """Values states exactly if it can, else by the game's learned estimate, else by playouts."""

    def __init__(self, rules: Rules, goal: Goal, budget: int) -> None:
        self.rules, self.goal = rules, goal
        self._budget = budget
        self._solver = Solver(rules, goal, budget=2 * budget)  # bounds the whole tree's memory

    def appraise(
        self, states: Sequence[tuple[State, Fraction]], seed: int, try_hard: bool
    ) -> Values:
        """The mean value of states whose probabilities add up to 1."""
        solved = []
        for state, probability in states:
            if (values := self._solved(state, try_hard)) is None:
                return self._estimated(states, seed)
            solved.append((values, probability))
        return mean_of(solved)

    def _solved(self, state: State, try_hard: bool) -> Values | None:
        found = self._solver.attempt(state, budget=self._budget if try_hard else _GLANCE_STEPS)
        return None if found is None else tuple(Value.exactly(value) for value in found)

    def _estimated(self, states: Sequence[tuple[State, Fraction]], seed: int) -> Values:
        if estimator := self.rules.estimator(self.goal):
            guesses = [
                (payoffs(state, self.goal) if state.is_over else estimator(state), probability)
                for state, probability in states
            ]
            return mean_of([(tuple(Value(float(x)) for x in xs), p) for xs, p in guesses])
        views = (_OneOf(self.rules, seat, states) for seat in range(self.rules.players))
        sampled = (
            sampled_values(view, [None], self.goal, Random(seed), _PLAYOUT_STEPS)[0]
            for view in views
        )
        return tuple(sampled)


@dataclass(frozen=True, eq=False)
class _OneOf(View):
    """Knowing only that the state is one of these, so that a folded branch is sampled whole."""

    rules: Rules
    seat: int
    states: Sequence[tuple[State, Fraction]]

    def moves(self) -> Sequence[Move]:
        return ()

    def sample(self, rng: Random) -> State:
        return rng.choices(self.states, [float(weight) for _, weight in self.states])[0][0]


def mean_of(branches: Sequence[tuple[Values, Fraction]]) -> Values:
    """The value of a chance node. Its branches are sampled apart, so errors add in squares."""
    weights = [probability for _, probability in branches]
    return tuple(_mean(seat, weights) for seat in zip(*(v for v, _ in branches), strict=True))


def _mean(values: Sequence[Value], weights: Sequence[Fraction]) -> Value:
    pairs = list(zip(values, weights, strict=True))
    if all(value.exact is not None for value in values):
        exact = sum((p * (value.exact or 0) for value, p in pairs), Fraction(0))
        return Value.exactly(exact)
    mean = math.fsum(p * value.value for value, p in pairs)
    if all(value.low is None for value in values):
        return Value(mean)
    below = math.hypot(*(p * (v.value - v.low) for v, p in pairs if v.low is not None))
    above = math.hypot(*(p * (v.high - v.value) for v, p in pairs if v.high is not None))
    return Value(mean, mean - below, mean + above)


def preference(values: Values, seat: int) -> tuple[Any, ...]:
    """A sort key for `seat`'s options. Ties break as in `solve`, so that the two agree."""
    numbers = [value.value if value.exact is None else value.exact for value in values]
    return numbers[seat], -sum(numbers), numbers


def best_of(options: Sequence[Values], seat: int) -> Values:
    """The value of a choice. It is exact only if every option is: any might be the better."""
    chosen = max(options, key=lambda values: preference(values, seat))
    if all(values[seat].exact is not None for values in options):
        return chosen
    backed_up = [value._replace(exact=None) for value in chosen]
    own = [values[seat] for values in options]
    if any(value.low is not None for value in own):
        low = max(v.value if v.low is None else v.low for v in own)
        high = max(v.value if v.high is None else v.high for v in own)
        backed_up[seat] = Value(chosen[seat].value, low, high)
    return tuple(backed_up)
