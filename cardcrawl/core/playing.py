"""The one loop that plays a game out. `Game`, simulations, playouts and training all run on it."""

from collections.abc import Callable, Iterator
from typing import Protocol, Self, TypeVar, cast

from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE


class Playable(Protocol):
    """A state, or a bot's scratch board whose `after` changes it in place and returns it."""

    @property
    def to_act(self) -> int | None: ...

    @property
    def source(self) -> str: ...

    def outcome(self, luck: int) -> Move: ...

    def after(self, step: Move) -> "Playable | Self": ...


_P = TypeVar("_P", bound=Playable)


def play_out(
    state: _P, luck: Callable[[str], int | None], choose: Callable[[_P, int], Move | None]
) -> Iterator[tuple[Move, _P]]:
    """Each step with the state after it, until the game ends or either function gives None.

    `luck` gives the next number of a source, and `choose` the move of a seat in a state.
    """
    while (actor := state.to_act) is not None:
        if actor == CHANCE:
            number = luck(state.source)
            step = None if number is None else state.outcome(number)
        else:
            step = choose(state, actor)
        if step is None:
            return
        state = cast(_P, state.after(step))
        yield step, state
