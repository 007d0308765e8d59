"""Testing a game's `key`, `sensible_moves` and `solved` against a search that uses none of them."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Final, get_args

from cardcrawl.analysis.checking.visits import Breach, Visit, require
from cardcrawl.core.errors import TooLarge
from cardcrawl.core.moves import Move
from cardcrawl.core.shortcuts import OF_STATES
from cardcrawl.core.state import CHANCE, Goal, State
from cardcrawl.core.work import Work
from cardcrawl.search.exact import BUDGET, ExactValues, Solver

_STEPS_A_TRY: Final = 3000


class _PlainSolver(Solver):
    def _key(self, state: State) -> Hashable:
        return state

    def _moves(self, state: State) -> Sequence[Move]:
        return state.moves()

    def _solved(self, state: State) -> ExactValues | None:
        return None


def has_shortcuts(state: State) -> bool:
    is_own = any(getattr(type(state), name) is not getattr(State, name) for name in OF_STATES)
    return is_own and (state._is_variant or not state.rules.has_house_rules)


def compared(games: Sequence[Sequence[Visit]], steps: int = _STEPS_A_TRY) -> int:
    """Solve each game from its end back as far as is cheap. Returns how many states that gave."""
    count = 0
    for goal in get_args(Goal):
        plain = _PlainSolver(games[0][0].state.rules, goal, budget=BUDGET * len(games))
        worth: dict[State, ExactValues] = {}
        by_key: dict[Hashable, Visit] = {}
        for game in games:
            ahead = []
            for visit in reversed(game):
                with visit.under("odds are fractions that add up to 1"):
                    if plain.attempt(visit.state, budget=steps) is None:
                        break
                ahead.append(visit)
            for visit in ahead:  # which grows, as a queue
                if visit.state not in worth:
                    worth[visit.state] = plain.values(visit.state)
                    ahead += map(visit.after, visit.state.steps())
                    _compare(visit, plain, by_key)
        count = max(count, len(worth))
    return count


def _compare(visit: Visit, plain: Solver, by_key: dict[Hashable, Visit]) -> None:
    state, goal, seat = visit.state, plain.goal, visit.state.to_act
    values = plain.values(state)
    with visit.under("equal keys mean equal worth"):
        other = by_key.setdefault(state.key(), visit)
        if (theirs := plain.values(other.state)) != values:
            raise Breach(
                f"The state after {[*map(str, other.steps)]} has the same key. For the goal "
                f"{goal!r} it is worth {_text(theirs)}, but this one is worth {_text(values)}."
            )
    if seat is not None and seat != CHANCE:
        with visit.under("sensible moves hold a best one"):
            best = max(plain.values(state.after(move))[seat] for move in state.sensible_moves())
            require(best == values[seat], "For {} they give {}, not {}.", goal, best, values[seat])
    with visit.under("solved agrees with search"), suppress(TooLarge):
        own = None if state.is_over else state.solved(goal, Work(_STEPS_A_TRY))
        require(own in (None, values), "For {} it gives {}, not {}.", goal, own, values)


def _text(values: ExactValues) -> str:
    return ", ".join(map(str, values))
