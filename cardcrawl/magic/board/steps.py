"""Long chains of rules as data: a board holds the steps that are still to come."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, Final, Generic, TypeVar

from cardcrawl.core.moves import Move

B = TypeVar("B")

DONE: Final = Move("done")
STEPS: Final[dict[str, type]] = {}
"""Every kind of step by name, which is all that a save may name."""


@dataclass(frozen=True)
class Step(ABC, Generic[B]):
    """Something that the rules will do to a board of type `B`."""

    is_question: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        STEPS[cls.__name__] = cls

    @abstractmethod
    def run(self, board: B) -> None: ...


@dataclass(frozen=True)
class Question(Step[B]):
    """A step that waits for `seat`, or for chance.

    With one answer it is taken unasked, and with none `run` is called in its place.
    Chance picks evenly from the options, so a likelier outcome is listed several times in a row.
    """

    seat: int

    is_question = True

    @abstractmethod
    def options(self, board: B) -> Sequence[Move]: ...

    @abstractmethod
    def take(self, board: B, move: Move) -> None: ...

    def run(self, board: B) -> None:
        return

    def insists(self, board: B) -> bool:
        """Whether to ask even when there is one answer."""
        return False

    @property
    def source(self) -> str | None:
        """The die or deck that answers, if this is a matter of luck."""
        return None


@lru_cache(maxsize=8192, typed=True)
def move(verb: str, *args: Any) -> Move:
    """The same few moves are listed over and over, so they are made once."""
    return Move(verb, *args)
