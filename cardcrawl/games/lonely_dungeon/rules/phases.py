"""What a state is waiting for."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from cardcrawl.core.state import CHANCE
from cardcrawl.kit import Card


@dataclass(frozen=True, slots=True)
class Turn:
    """The player picks a card."""

    to_act: ClassVar[int] = 0


@dataclass(frozen=True, slots=True)
class Refill:
    """An unseen card is drawn to the table."""

    to_act: ClassVar[int] = CHANCE


@dataclass(frozen=True, slots=True)
class Fight:
    """The die is rolled against `monster`."""

    monster: Card
    to_act: ClassVar[int] = CHANCE


@dataclass(frozen=True, slots=True)
class CoinClaim:
    """A beaten coin boss is taken or discarded."""

    coin: Card
    to_act: ClassVar[int] = 0


@dataclass(frozen=True, slots=True)
class Gaze:
    """The crystal ball shows `to_reveal` more cards, and then `cards` are placed.

    `on_top` counts those that this gaze has put on top; the next goes under them.
    """

    cards: tuple[Card, ...]
    to_reveal: int
    on_top: int = 0

    @property
    def to_act(self) -> int:
        return CHANCE if self.to_reveal else 0


class Ending(StrEnum):
    """How the game ended."""

    VICTORY = "victory"
    DEATH = "death"
    TRAPPED = "trapped"

    @property
    def to_act(self) -> None:
        return None

    def __repr__(self) -> str:
        return repr(self.value)


Phase = Turn | Refill | Fight | CoinClaim | Gaze | Ending
