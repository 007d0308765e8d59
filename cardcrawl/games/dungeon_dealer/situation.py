"""What lies on the table. A state holds all of it, and a view has the secrets face down."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple, Self

from cardcrawl.core.state import CHANCE, OpenView, View
from cardcrawl.games.dungeon_dealer.cards import MONSTER_TYPES, TRAP
from cardcrawl.kit import Card
from cardcrawl.kit.french import DECK

if TYPE_CHECKING:
    from cardcrawl.games.dungeon_dealer.rules import DungeonDealer

HAND_SIZE: Final = 5
XP_FOR_A_CARD: Final = 20

Kind = Literal[
    "reveal", "deal", "draw", "arm", "turn", "heal", "save", "drain", "backstab", "keep",
    "land", "next",
]  # fmt: skip
BY_CHANCE: Final = frozenset(["reveal", "deal", "draw"])
Manner = Literal["play", "backstab", "save", "discard"]
Result = Literal["", "pending", "hit", "miss", "saved", "stopped"]


class Pending(NamedTuple):
    """Something still to happen, and the seat that it concerns.

    `land` and `next` need nobody's choice, so a state never rests on them.
    """

    kind: Kind
    seat: int


class Played(NamedTuple):
    """A card face up in this battle. An attack is `stopped` by a Natural Weapon."""

    seat: int
    card: Card
    manner: Manner
    result: Result = ""


@dataclass(frozen=True, repr=False)
class Situation:
    """`battle` counts from 1. A battle stays on the table, with its `victor`, until the next."""

    rules: DungeonDealer
    battle: int
    monster: Card | None
    hp: int
    victor: int | None
    hands: tuple[tuple[Card, ...], ...]
    deck: tuple[Card, ...]
    played: tuple[Played, ...]
    weapons: tuple[Card | None, ...]
    natural_weapon: Card | None
    natural_weapon_is_up: bool
    dungeon_discard: tuple[Card, ...]
    totals: tuple[int, ...]
    progress: tuple[int, ...]
    extra_cards: tuple[int, ...]
    pending: tuple[Pending, ...]
    open_hands: bool

    @property
    def to_act(self) -> int | None:
        if not self.pending:
            return None
        kind, seat = self.pending[0]
        return CHANCE if kind in BY_CHANCE else seat

    @property
    def phase(self) -> Kind | None:
        return self.pending[0].kind if self.pending else None

    @property
    def dealer(self) -> int:
        return max(0, self.battle - 1) % self.rules.players

    @property
    def level(self) -> int:
        return max(0, self.battle - 1) // self.rules.players + 1

    @property
    def monster_type(self) -> str | None:
        return MONSTER_TYPES[self.monster.suit] if self.monster else None

    @property
    def against_trap(self) -> bool:
        """Without skills, a trap is a monster like any other."""
        return self.rules.skills and self.monster_type == TRAP

    @property
    def attack(self) -> Played:
        """The latest card that a hero aimed at the monster."""
        return next(card for card in reversed(self.played) if card.result)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that are undealt or face down."""
        seen = {self.monster, self.natural_weapon, *self.weapons, *self.dungeon_discard}
        seen.update((played.card for played in self.played), *self.hands)
        return tuple([card for card in DECK if card not in seen])

    @property
    def scores(self) -> tuple[int, ...]:
        return self.totals

    @property
    def winners(self) -> tuple[int, ...]:
        if self.pending:
            return ()
        return tuple(seat for seat, total in enumerate(self.totals) if total == max(self.totals))

    def heroes(self, after: int) -> Sequence[int]:
        return heroes(self.rules.players, self.dealer, after)

    def changed(self, **fields: Any) -> Self:
        """As `dataclasses.replace`, at a fraction of its cost."""
        twin = object.__new__(type(self))
        object.__setattr__(twin, "__dict__", self.__dict__ | fields)
        return twin


@cache
def heroes(players: int, dealer: int, after: int) -> Sequence[int]:
    """The heroes in turn order, from the seat that follows `after`."""
    return [s % players for s in range(after + 1, after + 1 + players) if s % players != dealer]


def situation_of(view: View) -> Situation:
    """What a view shows, whether hands are hidden or open."""
    shown = view.state if isinstance(view, OpenView) else view
    assert isinstance(shown, Situation)
    return shown
