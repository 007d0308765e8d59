"""Exact values under best play: expectimax in fractions, with a memo."""

import math
from collections.abc import Generator, Hashable, Sequence
from fractions import Fraction
from typing import Final, cast

from cardcrawl.core.errors import CardcrawlError, TooLarge, quoted, whole_number
from cardcrawl.core.game import Game, first_state
from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import CHANCE, Goal, OpenView, State, View, exact_chances
from cardcrawl.core.work import OutOfWork, Work
from cardcrawl.search.goals import checked_goal, payoffs

BUDGET: Final = 500_000
MAX_BUDGET: Final = 10**12
_BRANCH_COST: Final = 2  # a step is about the least that a game's own solver does at a state
_BITS_PER_STEP: Final = 2048  # long fractions cost time and memory, so they count as work

ExactValues = tuple[Fraction, ...]
_Backup = Generator[State, ExactValues, ExactValues]


class HiddenHands(CardcrawlError):
    """A state that some seat cannot see whole, which has no exact value to give."""


def solve(
    state: State | Game | View | Rules,
    goal: Goal | None = None,
    *,
    seat: int | None = None,
    budget: int = BUDGET,
) -> Fraction:
    """The exact chance to win, or mean final score, under best play.

    >>> import cardcrawl as cc
    >>> rules = cc.LonelyDungeon()
    >>> puzzle = rules.position(life=5, table="12e 3c 4o 2b", hand="1o", deck="9e 10c")
    >>> solve(puzzle, "win"), solve(puzzle, "score")
    (Fraction(1809, 4096), Fraction(1583, 32))

    `goal` defaults to the game's own. Each seat plays for its own value, and the one
    returned is `seat`'s: by default the seat to act, or seat 0 if none is. A search of more
    than `budget` steps raises `TooLarge`. States with hidden hands are refused.
    """
    state = whole_state(state)
    if seat is None:
        seat = 0 if state.to_act is None or state.to_act == CHANCE else state.to_act
    seat = whole_number("The seat", seat, 0, state.rules.players - 1)
    return Solver(state.rules, goal, budget=budget).values(state)[seat]


class Solver:
    """Solves many states of one game for one goal, with one memo and one budget for them all.

    >>> import cardcrawl as cc
    >>> state = cc.LonelyDungeon().position(life=1, table="5e 8b")
    >>> solver = Solver(state.rules, "win")
    >>> [solver.values(state.after(move)) for move in state.moves()]
    [(Fraction(1, 16),), (Fraction(1, 16),)]
    """

    def __init__(self, rules: Rules, goal: Goal | None = None, *, budget: int = BUDGET) -> None:
        self.rules = rules
        self.goal = checked_goal(rules, goal)
        self.budget = whole_number("budget", budget, 1, MAX_BUDGET)
        self._work = Work(self.budget)
        self._memo: dict[Hashable, ExactValues] = {}

    @property
    def spent(self) -> int:
        """The steps taken so far."""
        return math.ceil(self._work.spent)

    def values(self, state: State, *, budget: int | None = None) -> ExactValues:
        """Each seat's exact value. `budget` caps what this one call may spend.

        What was solved before a `TooLarge` is kept, and costs nothing to ask for again.
        """
        if state.rules != self.rules:
            raise CardcrawlError(f"This solver is for {self.rules!r}, not {state.rules!r}.")
        for seat in range(self.rules.players):
            refuse_secrets(state.view(seat))
        limit = self.budget if budget is None else min(self.budget, self.spent + budget)
        self._work.limit = limit
        try:
            return self._search(state)
        except OutOfWork:
            pass  # raised below, so that the traceback does not keep the search's stack alive
        raise TooLarge(
            f"This position is too large to solve within the budget of {self.budget:,} steps. "
            "advise() estimates it; a larger budget= takes more time and memory."
        )

    def attempt(self, state: State, *, budget: int | None = None) -> ExactValues | None:
        """As `values`, but None where that would refuse for size or for hidden hands."""
        try:
            return self.values(state, budget=budget)
        except (TooLarge, HiddenHands):
            return None

    def _search(self, state: State) -> ExactValues:
        """Depth first on a stack of our own, since a long game would overflow Python's."""
        path: dict[Hashable, _Backup] = {}
        while True:
            key = self._key(state)
            values = self._memo.get(key) or self._without_search(state)
            if values is None:
                if key in path:
                    raise TooLarge("Play can return to the same state, so the tree has no end.")
                path[key] = backup = self._backup(state)
                state = next(backup)
                continue
            while path:
                try:
                    state = next(reversed(path.values())).send(values)
                    break
                except StopIteration as finished:
                    values = self._memo[path.popitem()[0]] = cast(ExactValues, finished.value)
            else:
                return values

    def _without_search(self, state: State) -> ExactValues | None:
        if state.is_over:
            return tuple(map(Fraction, payoffs(state, self.goal)))
        return self._solved(state)

    def _key(self, state: State) -> Hashable:
        return state.key()

    def _moves(self, state: State) -> Sequence[Move]:
        return state.sensible_moves()

    def _solved(self, state: State) -> ExactValues | None:
        return state.solved(self.goal, self._work)

    def _backup(self, state: State) -> _Backup:
        """Yields each next state, is sent its values, and returns the values of `state`."""
        seat = state.to_act
        assert seat is not None
        if seat == CHANCE:
            chances = exact_chances(state)
            self._begin(state, len(chances))
            mean = [Fraction(0)] * self.rules.players
            for outcome, probability in chances:
                values = yield state.after(outcome)
                mean = [total + probability * v for total, v in zip(mean, values, strict=True)]
            self._work.spend(sum(v.denominator.bit_length() for v in mean) // _BITS_PER_STEP)
            return tuple(mean)
        refuse_secrets(state.view(seat))
        moves = self._moves(state)
        self._begin(state, len(moves))
        options = []
        for move in moves:
            options.append((yield state.after(move)))
        # Among moves equal for the mover, the worst for the rest: order must not decide.
        return max(options, key=lambda values: (values[seat], -sum(values), values))

    def _begin(self, state: State, branches: int) -> None:
        if not branches:
            raise CardcrawlError(
                f"The game is not over, yet nothing can happen at {quoted(state)}."
            )
        self._work.spend(_BRANCH_COST * branches)


def whole_state(start: object) -> State:
    """The state of a game, a view with no secrets, or anything that a game starts from."""
    if isinstance(start, Game):
        return start.state
    if isinstance(start, View):
        return refuse_secrets(start).state
    if isinstance(start, str | State | Rules | type):
        return first_state(start)
    raise CardcrawlError(f"Give a state, such as rules.position(...), not {quoted(start)}.")


def refuse_secrets(view: View) -> OpenView:
    if not isinstance(view, OpenView):
        raise HiddenHands(
            f"{view.rules.title} has hidden hands, so it has no exact value and no tree. "
            "advise() estimates each move from what the seat to act can see."
        )
    return view
