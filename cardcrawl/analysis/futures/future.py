"""One outcome of `futures`, and the question that says when a game has reached it."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE, State

_OWN: Final = ("remembered", "score", "start", "state", "won")


class Future:
    """A state with all its attributes, and a few more.

    `remembered` holds the steps that were to be remembered, and `start` is the state from which
    it came. `score` and `won` are those of the seat that asks.
    """

    __slots__ = ("_seat", "remembered", "start", "state")

    def __init__(self, state: State, remembered: tuple[Move, ...], start: State, seat: int) -> None:
        self.state, self.remembered, self.start, self._seat = state, remembered, start, seat

    def __getattr__(self, name: str) -> Any:
        if name == "state" or name.startswith("__"):  # pickle asks before `state` is set
            raise AttributeError(name)
        if name in ("score", "won") and not hasattr(self.state, name):
            state = self.state
            return state.scores[self._seat] if name == "score" else self._seat in state.winners
        return getattr(self.state, name)

    def __dir__(self) -> list[str]:
        kind = type(self.state)
        return [*_OWN, *(it for it in dir(self.state) if not callable(getattr(kind, it, None)))]

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Future):
            return all(getattr(self, it) == getattr(other, it) for it in self.__slots__)
        return self.state == other

    def __hash__(self) -> int:
        return hash(self.state)

    def __repr__(self) -> str:
        return str(self.state)


class Horizon(NamedTuple):
    """How far to go, and what to note on the way."""

    moves: int | None
    until: Callable[[Any], object] | None
    remember: Callable[[Move], object] | None

    def is_reached(self, state: State, moves: int) -> bool:
        """After the last move, its dice and cards still come."""
        actor = state.to_act
        is_far_enough = actor is None or (moves == self.moves and actor != CHANCE)
        return is_far_enough or bool(self.until and self.until(state))

    def noted(self, remembered: tuple[Move, ...], step: Move) -> tuple[Move, ...]:
        return (*remembered, step) if self.remember and self.remember(step) else remembered
