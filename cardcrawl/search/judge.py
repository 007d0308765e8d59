"""What moves and states are worth to one seat: exact if cheap, else learned, else sampled."""

from collections.abc import Sequence
from fractions import Fraction
from numbers import Real
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Estimator, Rules
from cardcrawl.core.state import Goal, OpenView, View
from cardcrawl.core.values import Value
from cardcrawl.search.exact import Solver
from cardcrawl.search.goals import checked_goal, payoffs
from cardcrawl.search.lookahead import looked_ahead
from cardcrawl.search.playouts import playout_bot, sampled_values

# What an effort of 1 allows each method.
EXACT_STEPS: Final = 5500
LOOKAHEAD_STEPS: Final = 7000
PLAYOUT_STEPS: Final = 8000
ESTIMATES: Final = 1000

MAX_EFFORT: Final = 100
_GLANCE_STEPS: Final = 50
_ALL_GLANCES: Final = 1000


class MoveValue(NamedTuple):
    """A move, with the fields of `Value` for the state that it leads to."""

    move: Move
    value: float
    low: float | None = None
    high: float | None = None
    exact: Fraction | None = None
    margin: float | None = None


def move_values(view: View, goal: Goal | None, rng: Random, effort: float = 1.0) -> list[MoveValue]:
    """Every legal move with its value to `view.seat`, best first. `effort` scales the work.

    >>> import cardcrawl as cc
    >>> view = cc.LonelyDungeon().position(life=1, table="5e 2o").view(0)
    >>> move_values(view, "win", Random(0))[0][:2]
    ('fight 5e', 0.5)
    """
    return Judge(view.rules, goal, rng, effort).moves(view)


def state_value(view: View, goal: Goal | None, rng: Random, effort: float = 1.0) -> Value:
    """What a state is worth to `view.seat`, whoever is to act, and even at the end.

    >>> import cardcrawl as cc
    >>> fight = cc.LonelyDungeon().position(life=1, table="5e").apply("fight 5e")
    >>> state_value(fight.view(0), "win", Random(0)).exact
    Fraction(1, 2)
    """
    return Judge(view.rules, goal, rng, effort).state(view)


def choosing(row: MoveValue, rows: Sequence[MoveValue]) -> Value:
    """The value of a decision at which `row` is taken as best: exact only if all moves are."""
    solved = all(other.exact is not None for other in rows)
    return Value(row.value, row.low, row.high, row.exact if solved else None)


def checked_effort(effort: object) -> float:
    if isinstance(effort, Real) and not isinstance(effort, bool):
        number: Real = effort
        if not number <= 0 and number <= MAX_EFFORT:
            return float(number)
    raise CardcrawlError(
        f"effort must be a number above 0 and at most {MAX_EFFORT}, not {quoted(effort)}."
    )


class Judge:
    """Values many views of one game. They share one exact search, of `exact_steps` in all."""

    def __init__(
        self,
        rules: Rules,
        goal: Goal | None,
        rng: Random,
        effort: float = 1.0,
        exact_steps: int | None = None,
    ) -> None:
        self.goal = checked_goal(rules, goal)
        self._rules, self._rng, self._effort = rules, rng, checked_effort(effort)
        self._solver = Solver(rules, self.goal, budget=exact_steps or self._scaled(EXACT_STEPS))

    def moves(self, view: View) -> list[MoveValue]:
        """As `move_values`."""
        moves = view.moves()
        if not moves:
            return []
        values = self._solved(view, moves) or self._estimated(view, moves)
        rows = [MoveValue(move, *value) for move, value in zip(moves, values, strict=True)]
        # An estimate must not put a move first that provably never beats another.
        sensible = set(view.state.sensible_moves() if isinstance(view, OpenView) else moves)
        best = max(row.value for row in rows if row.move in sensible)
        rows = [row if row.value <= best else _lowered(row, best) for row in rows]
        # Playouts often tie, with no win for any move. Their bot's own choice then goes first.
        sampled = any(row.low is not None for row in rows)
        habit = playout_bot(self._rules)(view, self._rng) if sampled else None
        if trusted := self._rules.trusted_bot():
            habit = trusted(view, self._rng)
            rows = _deferring(rows, habit)
        return sorted(rows, key=lambda r: (-r.value, r.move not in sensible, r.move != habit))

    def state(self, view: View) -> Value:
        """As `state_value`."""
        if view.moves():
            rows = self.moves(view)
            return choosing(rows[0], rows)
        return self.without_playouts(view) or self._guessed(view, [None])[0]

    def without_playouts(self, view: View) -> Value | None:
        """The value of a state as it stands, if it is over, can be solved, or has an estimator."""
        if view.to_act is None:
            return Value.exactly(Fraction(payoffs(view.sample(self._rng), self.goal)[view.seat]))
        values = self._solved(view, [None])
        if not values and (estimator := self._rules.estimator(self.goal)):
            values = self._learned(view, [None], estimator)
        return values[0] if values else None

    def _solved(self, view: View, firsts: Sequence[Move | None]) -> list[Value] | None:
        """All or nothing: exact values would not compare fairly with a weaker player's."""
        values = []
        for first in firsts:
            value = _attempt(self._solver, view, first)
            if value is None:
                return None
            values.append(value)
        return values

    def _estimated(self, view: View, moves: Sequence[Move]) -> list[Value]:
        """Moves that plainly end the game, such as a fight that must kill, stay exact."""
        steps = min(_GLANCE_STEPS, 1 + _ALL_GLANCES // len(moves))
        glances = (Solver(self._rules, self.goal, budget=steps) for _ in moves)
        plain = [_attempt(glance, view, move) for glance, move in zip(glances, moves, strict=True)]
        rest = [move for move, value in zip(moves, plain, strict=True) if value is None]
        guesses = iter(self._guessed(view, rest) if rest else [])
        return [value or next(guesses) for value in plain]

    def _learned(
        self, view: View, firsts: Sequence[Move | None], estimator: Estimator
    ) -> list[Value]:
        if isinstance(view, OpenView):
            worlds, steps = [view.state], self._scaled(LOOKAHEAD_STEPS)
        else:  # looking ahead in a sampled world would play as if its secrets were known
            count = 1 + self._scaled(ESTIMATES) // len(firsts)
            worlds, steps = [view.sample(self._rng) for _ in range(count)], 0
        tables = [
            looked_ahead([w.after(m) if m else w for m in firsts], self.goal, estimator, steps)
            for w in worlds
        ]
        return [Value(fmean(v[view.seat] for v in column)) for column in zip(*tables, strict=True)]

    def _guessed(self, view: View, firsts: Sequence[Move | None]) -> Sequence[Value]:
        """By the game's own playouts, else by its estimator, else by plain playouts."""
        question = view, firsts, self.goal, self._rng
        if own := self._rules.played_out(*question, self._effort):
            return own
        if estimator := self._rules.estimator(self.goal):
            return self._learned(view, firsts, estimator)
        return sampled_values(*question, self._scaled(PLAYOUT_STEPS))

    def _scaled(self, steps: int) -> int:
        return max(1, round(steps * self._effort))


def _attempt(solver: Solver, view: View, first: Move | None) -> Value | None:
    if not isinstance(view, OpenView):
        return None
    values = solver.attempt(view.state.after(first) if first else view.state)
    return Value.exactly(values[view.seat]) if values else None


def _lowered(row: MoveValue, value: float) -> MoveValue:
    """The row with a lower value, which is then no longer exact; its interval grows to hold it."""
    return MoveValue(row.move, value, None if row.low is None else min(row.low, value), row.high)


def _deferring(rows: list[MoveValue], move: str) -> list[MoveValue]:
    """The rows, with no estimate above this move's. Exact values overrule any bot."""
    chosen = next(row for row in rows if row.move == move)
    if chosen.exact is not None:
        return rows
    return [
        _lowered(row, chosen.value) if row.exact is None and row.value > chosen.value else row
        for row in rows
    ]
