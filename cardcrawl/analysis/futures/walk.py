"""The exact walk behind `futures`: move by move, with equal states merged."""

import gc
import random
import sys
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, Final

from cardcrawl.analysis.futures.choices import Unlistable, every_way
from cardcrawl.analysis.futures.future import Future, Horizon
from cardcrawl.analysis.simulation.matches import NamedBot
from cardcrawl.core.errors import CardcrawlError, IllegalMove, TooLarge, quoted
from cardcrawl.core.moves import Move
from cardcrawl.core.rules import random_bot
from cardcrawl.core.state import CHANCE, OpenView, State, View, exact_chances

_BYTES_A_STEP: Final = 500  # a larger state counts as several steps, so memory is bounded too
_BOT_STEPS: Final = 2
_BITS_A_STEP: Final = 2048
_ASKED_TWICE: Final = 20
_ESTIMATE: Final = "Pass games=1000 for an estimate with its interval"

_Layer = dict[tuple[State, tuple[Move, ...], int], Fraction]
"""The chance of each state, with what is remembered and the number of its start."""
_Branches = Sequence[tuple[Move, Fraction]]


class Walk:
    def __init__(self, players: Sequence[NamedBot], horizon: Horizon, budget: int) -> None:
        self._players, self._horizon, self._budget = players, horizon, budget
        self._spent, self._cost = 0.0, 1.0
        self._answers: dict[View, _Branches] = {}
        self._asked = 0

    def futures(self, view: View) -> dict[Future, Fraction]:
        starts = self._worlds(view)
        waiting: _Layer = {(it, (), n): odds for n, (it, odds) in enumerate(starts.items())}
        reached: _Layer = {}
        moves = 0
        while waiting:
            by_chance, deciding = self._sorted(waiting, moves, reached, {})
            while by_chance:
                by_chance, deciding = self._sorted(self._next(by_chance), moves, reached, deciding)
            waiting, moves = self._next(deciding), moves + 1
        worlds = [*starts]
        return {Future(s, noted, worlds[n], view.seat): p for (s, noted, n), p in reached.items()}

    def _worlds(self, view: View) -> dict[State, Fraction]:
        if isinstance(view, OpenView):
            return {view.state: Fraction(1)}
        worlds: dict[State, Fraction] = {}
        try:
            for world, odds in view.worlds() or every_way(view.sample):
                if odds.denominator > self._budget * odds.numerator:
                    raise Unlistable
                self._spend(_BOT_STEPS)
                worlds[world] = worlds.get(world, 0) + odds
        except Unlistable:
            raise TooLarge(f"The hidden cards may lie in too many ways. {_ESTIMATE}.") from None
        return worlds

    def _sorted(
        self, layer: _Layer, moves: int, reached: _Layer, deciding: _Layer
    ) -> tuple[_Layer, _Layer]:
        """Put each state with those that have arrived, that wait for chance, or for a seat."""
        by_chance: _Layer = {}
        for key, odds in layer.items():
            if self._horizon.is_reached(key[0], moves):
                _add(reached, key, odds)
            else:
                _add(by_chance if key[0].to_act == CHANCE else deciding, key, odds)
        return by_chance, deciding

    def _next(self, layer: _Layer) -> _Layer:
        """One step on. All of it is paid for first, so that a refusal comes early."""
        generators = _global_generators()
        branches = [self._branches(state) for state, _, _ in layer]
        if generators != _global_generators():
            raise _unlistable("A bot uses the random module or NumPy's, not its rng.")
        after: _Layer = {}
        for ((state, noted, start), weight), steps in zip(layer.items(), branches, strict=True):
            last = share = None
            self._spend(len(steps) * weight.denominator.bit_length() / _BITS_A_STEP)
            for step, odds in steps:
                if share is None or (odds is not last and odds != last):
                    last, share = odds, weight * odds
                _add(after, (state.after(step), self._horizon.noted(noted, step), start), share)
        return after

    def _branches(self, state: State) -> _Branches:
        if state.to_act == CHANCE:
            branches: _Branches = [it for it in exact_chances(state) if it[1]]
        else:
            branches = self._choices(state)
        if self._asked < _ASKED_TWICE:
            self._cost = max(self._cost, _new_bytes(state, branches[0][0]) / _BYTES_A_STEP)
        self._spend(len(branches) * self._cost)
        return branches

    def _choices(self, state: State) -> _Branches:
        seat, moves = state.to_act or 0, state.moves()
        bot = state.rules.bot(self._players[seat].bot)
        if not moves:
            raise CardcrawlError(
                f"The game is not over, yet nothing can happen at {quoted(state)}."
            )
        self._asked += 1
        if bot is random_bot or len(moves) == 1:
            return [(move, odds) for odds in [Fraction(1, len(moves))] for move in moves]
        view = state.view(seat)
        if isinstance(view, OpenView) or view not in self._answers:
            answer = self._answer(state, view, bot)
            if self._asked < _ASKED_TWICE and answer != self._answer(state, view, bot):
                raise _unlistable(
                    f"{self._named(view)} gives different moves in the same position."
                )
            if isinstance(view, OpenView):
                return answer
            self._answers[view] = answer
        return self._answers[view]

    def _answer(self, state: State, view: View, bot: Any) -> _Branches:
        chances: dict[Move, Fraction] = {}
        try:
            for choice, odds in every_way(partial(bot, view)):
                self._spend(_BOT_STEPS)
                _add(chances, state.check(choice), odds)
        except Unlistable:
            raise _unlistable(f"{self._named(view)} draws numbers that cannot be listed.") from None
        except IllegalMove as error:
            raise IllegalMove(f"{self._named(view)} broke the rules. {error}\n{view}") from None
        return [*chances.items()]

    def _named(self, view: View) -> str:
        return f"The bot {quoted(self._players[view.seat].name)}"

    def _spend(self, steps: float) -> None:
        self._spent += steps
        if self._spent > self._budget:
            raise TooLarge(
                f"There are too many futures for the budget of {self._budget:,} steps. "
                f"{_ESTIMATE}, or look fewer moves ahead."
            )


def _add(chances: dict[Any, Fraction], key: Any, odds: Fraction) -> None:
    size = len(chances)
    so_far = chances.setdefault(key, odds)
    if len(chances) == size:
        chances[key] = so_far + odds


def _unlistable(why: str) -> CardcrawlError:
    return CardcrawlError(
        f"{why} Only rng.choice, randrange, randint, sample and shuffle can be followed exactly. "
        f"{_ESTIMATE}."
    )


def _global_generators() -> object:
    numpy = sys.modules.get("numpy.random")
    return random.getstate(), numpy and [bytes(it) for it in numpy.get_state()[1:3]]


def _new_bytes(state: State, step: Move) -> int:
    """The memory that the next state takes, less what it shares with this one."""
    known = _parts([state], {id(state.rules)})
    return sum(map(sys.getsizeof, _parts([state.after(step)], {id(state.rules), *known}).values()))


def _parts(things: Iterable[object], left_out: set[int]) -> dict[int, object]:
    parts: dict[int, object] = {}
    while things := [it for it in things if id(it) not in left_out and not callable(it)]:
        fresh = {id(it): it for it in things if id(it) not in parts}
        parts |= fresh
        things = gc.get_referents(*fresh.values())
    return parts
