"""What moves and states are worth to one seat: exact if cheap, else learned, else sampled."""

from collections.abc import Sequence
from fractions import Fraction
from numbers import Real
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Goal
from cardcrawl.core.state import OpenView, View
from cardcrawl.search.exact import Solver
from cardcrawl.search.goals import checked_goal
from cardcrawl.search.playouts import sampled_values

EXACT_STEPS: Final = 4000
PLAYOUT_STEPS: Final = 6000
MAX_EFFORT: Final = 1000


class Value(NamedTuple):
    """What a state is worth. `exact` is set if it was solved, `low` and `high` if sampled."""

    value: float
    exact: Fraction | None = None
    low: float | None = None
    high: float | None = None


class MoveValue(NamedTuple):
    """A move, with the fields of `Value` for the state that it leads to."""

    move: Move
    value: float
    exact: Fraction | None = None
    low: float | None = None
    high: float | None = None


def move_values(view: View, goal: Goal | None, rng: Random, effort: float = 1.0) -> list[MoveValue]:
    """Every legal move with its value to `view.seat`, best first. `effort` scales the work."""
    moves = view.moves()
    if not moves:
        return []
    values = _values(view, moves, goal, rng, effort)
    rows = [MoveValue(move, *value) for move, value in zip(moves, values, strict=True)]
    return sorted(rows, key=lambda row: -row.value)


def state_value(view: View, goal: Goal | None, rng: Random, effort: float = 1.0) -> Value:
    """What any state is worth to `view.seat`."""
    if view.moves():
        return Value(*move_values(view, goal, rng, effort)[0][1:])
    return _values(view, [None], goal, rng, effort)[0]


def _values(
    view: View, firsts: Sequence[Move | None], goal: Goal | None, rng: Random, effort: float
) -> list[Value]:
    goal = checked_goal(view.rules, goal)
    if isinstance(effort, bool) or not isinstance(effort, Real) or not 0 < effort <= MAX_EFFORT:
        raise CardcrawlError(f"effort must be above 0 and at most 1,000, not {quoted(effort)}.")
    if isinstance(view, OpenView):
        solver = Solver(view.rules, goal, budget=1 + int(EXACT_STEPS * effort))
        found = [solver.attempt(view.state.after(m) if m else view.state) for m in firsts]
        if all(found):
            return [Value(float(v[view.seat]), v[view.seat]) for v in found if v]
    if estimator := view.rules.estimator(goal):
        worlds = [view.sample(rng) for _ in range(1 if isinstance(view, OpenView) else 20)]
        return [
            Value(fmean(estimator(w.after(m) if m else w)[view.seat] for w in worlds))
            for m in firsts
        ]
    sampled = sampled_values(view, firsts, goal, rng, int(PLAYOUT_STEPS * effort))
    return [Value(mean, None, low, high) for mean, low, high in sampled]
