"""What a seat plays for."""

from typing import get_args

from cardcrawl.core.errors import unknown
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import Goal, State


def checked_goal(rules: Rules, goal: object) -> Goal:
    """`goal`, or the game's own if it is None."""
    goals: tuple[Goal, ...] = get_args(Goal)
    if goal is None:
        return rules.default_goal
    if isinstance(goal, str) and goal in goals:
        return goals[goals.index(goal)]
    raise unknown("goal", goal, goals)


def payoffs(state: State, goal: Goal) -> tuple[int, ...]:
    """What each seat has, if play stops here: its score, or 1 for a win. A shared win counts."""
    if goal == "score":
        return state.scores
    return tuple(int(seat in state.winners) for seat in range(state.rules.players))
