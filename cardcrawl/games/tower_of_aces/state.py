"""A moment in Tower of Aces."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Final

from cardcrawl.core.luck import LUCK_BITS
from cardcrawl.core.moves import Move
from cardcrawl.core.state import State, open_state
from cardcrawl.games.tower_of_aces import fights, floors, notation, refusals
from cardcrawl.games.tower_of_aces.agenda import ACTORS, SOURCES, START, VICTORY, Agenda
from cardcrawl.games.tower_of_aces.deck import Deck, alike
from cardcrawl.games.tower_of_aces.draft import Draft
from cardcrawl.games.tower_of_aces.floors import ROOMS, UNEXPLORED, Room, Rooms
from cardcrawl.games.tower_of_aces.items import ALL_ACES, Cards, sorted_out
from cardcrawl.games.tower_of_aces.moves import DRAW, REVEAL, ROLLS, legal_moves
from cardcrawl.games.tower_of_aces.rooms import Enemy
from cardcrawl.games.tower_of_aces.steps import take_step
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, DECK

if TYPE_CHECKING:
    from cardcrawl.core.state import Goal
    from cardcrawl.core.work import Work
    from cardcrawl.games.tower_of_aces.odds import Odds
    from cardcrawl.games.tower_of_aces.rules import TowerOfAces


@dataclass(frozen=True, repr=False)
class TowerState(State):
    """`life` is LP and `damage` is DP. `roll` is the one for the next charge, or 0.

    `aside` is out of play until the next tower, and `fled` remembers the wounds of Q'weenies.
    """

    rules: TowerOfAces
    agenda: Agenda = (START,)
    start_roll: int = 0
    life: int = 0
    damage: int = 0
    items: Cards = ()
    deck: Deck = Deck(DECK, len(DECK) - len(ROOMS))  # noqa: RUF009 (a tuple, so immutable)
    discards: Cards = ()
    aside: Cards = ()
    tower: int = 0
    rooms: Rooms = UNEXPLORED
    here: Room | None = None
    roll: int = 0
    enemies: tuple[Enemy, ...] = ()
    fled: tuple[Enemy, ...] = ()
    incoming: int = 0
    attacks_made: int = 0
    club_turns: int = 0

    @property
    def phase(self) -> str:
        """The decision that is due, or else `"chance"`, `"victory"` or `"death"`."""
        kind = self.agenda[0].kind
        return "chance" if kind in SOURCES else kind

    @property
    def spare(self) -> int:
        """The most damage that you can still take and live."""
        return self.life - self.damage

    @property
    def attack(self) -> int:
        """Your base attack, with your Kings."""
        return fights.base_attack(self)

    @property
    def charge(self) -> int | None:
        """What a charge would hit with, once it has been rolled."""
        return self.roll + self.attack if self.roll else None

    @property
    def aces(self) -> Cards:
        return sorted_out(self.items).aces

    @property
    def reach(self) -> tuple[Room, ...]:
        """The rooms that you can explore next."""
        return floors.reach(self.rooms, self.here)

    @property
    def face_up(self) -> dict[str, Card]:
        """The cards that lie face up, by the names of their rooms."""
        return {str(room): card for room, card in zip(ROOMS, self.rooms, strict=True) if card.rank}

    @property
    def attacks_left(self) -> int:
        return fights.attacks_left(self)

    @property
    def is_disarmed(self) -> bool:
        return fights.is_disarmed(self)

    @property
    def odds(self) -> Odds:
        """The exact odds here: `room`, `next_draw`, `kill` and `fight`."""
        from cardcrawl.games.tower_of_aces.odds import Odds  # loads icepool

        return Odds(self)

    @property
    def scores(self) -> tuple[int]:
        return (len(self.aces),)

    @property
    def winners(self) -> tuple[int, ...]:
        return (0,) if self.agenda[0] == VICTORY else ()

    @property
    def to_act(self) -> int | None:
        return ACTORS[self.agenda[0].kind]

    @property
    def is_over(self) -> bool:
        return ACTORS[self.agenda[0].kind] is None

    def moves(self) -> Sequence[Move]:
        return legal_moves(self)

    @property
    def source(self) -> str:
        return SOURCES.get(self.agenda[0].kind, "")

    def chances(self) -> Sequence[tuple[Move, Fraction]]:
        match SOURCES.get(self.agenda[0].kind):
            case "die":
                return ROLLS
            case "tower":
                return alike(REVEAL, self.deck.unseen, 1, len(self.deck.unseen))
            case "deck":
                return self.deck.chances(DRAW)
        return ()

    def outcome(self, luck: int) -> Move:
        match self.source:
            case "die":
                return ROLLS[luck * len(ROLLS) >> LUCK_BITS][0]
            case "tower":
                return REVEAL[self.deck.unseen[luck * len(self.deck.unseen) >> LUCK_BITS]]
        return DRAW[self.deck.lucky_card(luck)]

    def after(self, step: Move) -> TowerState:
        return frozen(take_step(Draft(self), step))

    def read(self, text: str) -> Move:
        return notation.read_step(self, text)

    def why_not(self, step: Move) -> str:
        return refusals.why_not(self, step)

    def key(self) -> Hashable:
        """Only the gap between LP and DP matters, and not which tower this is."""
        return self.spare, _all_but_the_record(self)

    def solved(self, goal: Goal, work: Work) -> tuple[Fraction] | None:
        """Towers can follow each other without end, so only fights can be searched out."""
        if self.enemies or self.incoming or self.source == "deck":
            return None
        if self.phase == "explore" and len(self.aces) == ALL_ACES - 1:
            ace_in_reach = any(self.rooms[room].rank == ACE for room in self.reach)
            if ace_in_reach and sorted_out(self.items).jacks:
                return (Fraction(1 if goal == "win" else ALL_ACES),)
        work.foresee(work.limit + 1)
        return None

    def snapshot(self) -> dict[str, Any]:
        from cardcrawl.games.tower_of_aces.snapshots import snapshot

        return snapshot(self)

    def __repr__(self) -> str:
        return notation.describe(self)


_all_but_the_record: Final = attrgetter(
    *(it.name for it in fields(TowerState) if it.name not in ("rules", "life", "damage", "tower"))
)


def frozen(play: Draft) -> TowerState:
    """Takes over the draft, which must not change again. The frozen `__init__` is far slower."""
    state = object.__new__(TowerState)
    object.__setattr__(state, "__dict__", play.__dict__)
    return state


state_of: Final = partial(open_state, TowerState)
