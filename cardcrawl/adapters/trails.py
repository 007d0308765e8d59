"""A state with the way to it, for OpenSpiel, whose players remember all that they have seen."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cardcrawl.core.game import Record
from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE, State


class Trail:
    """Trails share their beginnings and never change, so a copy costs nothing.

    `offered` keeps the numbers and steps that were last listed, which then need no second check.
    """

    __slots__ = ("_back", "_recalled", "_step", "moves", "offered", "state", "to_act")

    def __init__(self, state: State, back: Trail | None = None, step: Move | None = None) -> None:
        self.state, self._back, self._step = state, back, step
        self.to_act = state.to_act
        self.moves: int = back.moves + (back.to_act != CHANCE) if back else 0
        self.offered: tuple[Sequence[int], Sequence[Move]] = (), ()
        self._recalled: dict[int, str] = {}

    def after(self, step: Move) -> Trail:
        self.offered = (), ()  # or a long game would keep every list
        return Trail(self.state.after(step), self, step)

    def history(self) -> list[Record]:
        return self._since(lambda trail: False)[1]

    def recall(self, seat: int, seen: Callable[[Record, int], str]) -> str:
        """A line for the seat, and one for each step as it saw it."""
        known, records = self._since(lambda trail: seat in trail._recalled)
        lines = [known._recalled.pop(seat, f"seat {seat}"), *[seen(it, seat) for it in records]]
        self._recalled[seat] = text = "\n".join(lines)  # moved forward, lest each step keep a copy
        return text

    def _since(self, is_far_enough: Callable[[Trail], bool]) -> tuple[Trail, list[Record]]:
        trail, records = self, []
        while trail._back and trail._step and not is_far_enough(trail):
            records.append(Record(trail._back.state, trail._step, trail.state))
            trail = trail._back
        return trail, records[::-1]

    def __deepcopy__(self, memo: object) -> Trail:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        first, records = self._since(lambda trail: False)
        return _walked, (first.state, [record.step for record in records])


def _walked(start: State, steps: Iterable[Move]) -> Trail:
    trail = Trail(start)
    for step in steps:
        trail = trail.after(step)
    return trail
