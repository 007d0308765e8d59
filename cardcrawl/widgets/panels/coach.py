"""The coach: what each legal move is worth, in words and as a small table."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import Final

import ipywidgets as w

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.moves import Move
from cardcrawl.core.narrator import Sheet
from cardcrawl.core.state import Goal, View
from cardcrawl.core.values import Value
from cardcrawl.core.wording import decimal, percent
from cardcrawl.search.judge import Ranking, move_values

_AIMS: Final[dict[Goal, str]] = {"score": "the best score", "win": "the best chance to win"}


class Coach:
    """Works from one seat's view, and only when asked."""

    def __init__(self, goal: Goal, on_new_goal: Callable[[], None]) -> None:
        self.is_on = True
        aims = [(aim, each) for each, aim in _AIMS.items()]
        self.goal_menu = w.Dropdown(options=aims, value=goal, description="Play for")
        self.goal_menu.add_class("cc-goal")
        self._on_new_goal = lambda _: on_new_goal()
        self.goal_menu.observe(self._on_new_goal, "value")
        self._asked: View | None = None
        self._values: dict[Goal, Ranking] = {}

    @property
    def goal(self) -> Goal:
        return "win" if self.goal_menu.value == "win" else "score"

    @goal.setter
    def goal(self, goal: Goal) -> None:
        self.goal_menu.unobserve(self._on_new_goal, "value")
        self.goal_menu.value = goal
        self.goal_menu.observe(self._on_new_goal, "value")

    def hint(self, view: View) -> tuple[Move, str]:
        """The best move for the chosen goal, and a sentence about it."""
        if not self.is_on:
            raise CardcrawlError("The coach is switched off at this table.")
        if not view.moves():
            raise CardcrawlError("There is no move to choose now.")
        if view != self._asked:
            self._values = {goal: move_values(view, goal, Random(0)) for goal in _AIMS}
            self._asked = view
        best, *others = self._ranked()
        win, score = self._values["win"][best], self._values["score"][best]
        return best, (
            f"Hint: {view.rules.narrator.name(view, best)}. "
            f"Chance to win: {_chance(win)}, {_kind([win])}. "
            f"Expected score: {_points(score)}, {_kind([score])}."
            f"{_close_call(view, self._values[self.goal], best, others[0]) if others else ''}"
        )

    def sheet(self, view: View) -> Sheet:
        if view != self._asked:
            text = (
                "Press Hint to see what each move is worth."
                if view.moves()
                else "You have no move to make now."
            )
            return Sheet("Your moves", text)
        moves = self._ranked()
        wins, scores = ([self._values[goal][move] for move in moves] for goal in ("win", "score"))
        names = [view.rules.narrator.name(view, move) for move in moves]
        names[0] = f"★ {names[0]}"
        rows = list(zip(names, _column(wins, _chance), _column(scores, _points), strict=True))
        columns = "Move", f"Win, {_kind(wins)}", f"Score, {_kind(scores)}"
        note = "Each column supposes that you go on to play well for that goal."
        if any(value.low is not None for value in wins + scores):
            note = "Simulated with a simple bot playing on. In brackets are 95% intervals."
        return Sheet("Your moves, best first", note, columns, rows)

    def _ranked(self) -> list[Move]:
        """The other goal breaks ties, as when all is lost."""
        first, second = self._values["win"], self._values["score"]
        if self.goal == "score":
            first, second = second, first
        return sorted(self._values["win"], key=lambda it: (-first[it].value, -second[it].value))


def _close_call(view: View, ranking: Ranking, first: Move, second: Move) -> str:
    best, rival, name = ranking[first], ranking[second], view.rules.narrator.name(view, second)
    if best.exact is not None and best.exact == rival.exact:
        return f" Just as good for this goal: {name}."
    if rival.margin is not None and best.value - rival.value <= rival.margin:
        return f" Too close to tell apart: {name}."
    return ""


def _kind(values: Sequence[Value]) -> str:
    return "exact" if all(value.exact is not None for value in values) else "estimated"


def _column(values: Sequence[Value], written: Callable[[Value], str]) -> list[str]:
    """In a column of estimates, the figures that are exact say so."""
    mixed = _kind(values) != "exact"
    return [written(value) + " exact" * (mixed and value.exact is not None) for value in values]


def _chance(value: Value) -> str:
    if value.exact is not None:
        return percent(value.exact)
    hedged = min(max(value.value, 0.0005), 0.9995)  # an estimate must not claim certainty
    return percent(Fraction(hedged)).lstrip("≈") + _interval(value, ".0%")


def _points(value: Value) -> str:
    if value.exact is not None:
        return decimal(value.exact, 2)
    return f"{value.value:.1f}{_interval(value, '.1f')}"


def _interval(value: Value, style: str) -> str:
    return "" if value.low is None else f" ({value.low:{style}} to {value.high:{style}})"
