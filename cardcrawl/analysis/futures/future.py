"""One outcome of `futures`, and the question that says when a game has reached it."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE, State

Noted = tuple[Move, ...] | None
_OWN: Final = ("remembered", "score", "start", "state", "won")


class Future:
    """A state with all its attributes, and a few more.

    `remembered` holds the steps that were to be remembered, and `start` is the state from which
    it came. `score` and `won` are those of the seat that asks.
    """

    __slots__ = ("_noted", "_seat", "start", "state")

    def __init__(self, state: State, noted: Noted, start: State, seat: int) -> None:
        self.state, self._noted, self.start, self._seat = state, noted, start, seat

    @property
    def remembered(self) -> tuple[Move, ...]:
        if self._noted is None:
            raise CardcrawlError(
                "Nothing was remembered. Pass remember= to say which steps to keep."
            )
        return self._noted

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
    seat: int

    def is_reached(self, state: State, noted: Noted, start: State, moves: int) -> bool:
        """After the last move, its dice and cards still come."""
        actor = state.to_act
        is_far_enough = actor is None or (moves == self.moves and actor != CHANCE)
        return is_far_enough or bool(
            self.until and self.until(Future(state, noted, start, self.seat))
        )

    @property
    def nothing_noted(self) -> Noted:
        return () if self.remember else None

    def noted(self, noted: Noted, step: Move) -> Noted:
        return (*(noted or ()), step) if self.remember and self.remember(step) else noted
