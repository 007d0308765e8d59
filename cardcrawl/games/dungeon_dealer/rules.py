"""Dungeon Dealer's options, and its link to the game protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from cardcrawl.art.creatures import TROLL
from cardcrawl.art.scene import Illustrated, Scene, Stage
from cardcrawl.core.encoding import Encoding
from cardcrawl.core.errors import names_unknown_keywords
from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Bot
from cardcrawl.core.state import Goal, View
from cardcrawl.core.values import Value
from cardcrawl.games.dungeon_dealer import bots, positions
from cardcrawl.games.dungeon_dealer.cards import CLASS_SUITS
from cardcrawl.games.dungeon_dealer.encoding import encoding
from cardcrawl.games.dungeon_dealer.narration import DealerNarrator
from cardcrawl.games.dungeon_dealer.poster import POSTER
from cardcrawl.games.dungeon_dealer.scene import scene
from cardcrawl.games.dungeon_dealer.state import DealerState
from cardcrawl.kit import Narrator, number, per_seat, switch


@dataclass(frozen=True)
class DungeonDealer(Illustrated):
    """Heroes race to land the last hit on a monster, which the Dealer defends.

    `classes` and `names` have an entry for each seat. A level is one deal by every seat.
    `skills=True` adds the skills of classes and monsters.

    >>> DungeonDealer(players=3, levels=2).classes
    ('Warrior', 'Wizard', 'Thief')
    """

    players: int = number(4, "Players", 2, 6)
    classes: Sequence[str] = per_seat("Class", list(CLASS_SUITS))
    levels: int = number(3, "Levels", 1, 6)
    skills: bool = switch(False, "Class and monster skills")
    names: Sequence[str] = per_seat("Name")

    name = "dungeon-dealer"
    title = "Dungeon Dealer"
    blurb = "Everyone hits the monster. Only the last hit counts."
    emblem = TROLL
    poster = POSTER
    credit = "Designed for NaGaDeMon 2012, at fustians.blogspot.com"

    @property
    def battles(self) -> int:
        return self.players * self.levels

    def seat_name(self, seat: int) -> str:
        """The player's name, or else the class, numbered if that would not tell them apart."""
        called = [name or kind for name, kind in zip(self.names, self.classes, strict=True)]
        if called.count(called[seat]) == 1:
            return called[seat]
        return f"{called[seat]} {called[: seat + 1].count(called[seat])}"

    def start(self) -> DealerState:
        return positions.opening(self)

    @names_unknown_keywords
    def position(
        self,
        *,
        monster: str = "",
        hands: Sequence[str] = (),
        hp: int | None = None,
        to_act: int | None = None,
        dealer: int | None = None,
        level: int | None = None,
        totals: Sequence[int] | None = None,
        progress: Sequence[int] | None = None,
        extra_cards: Sequence[int] | None = None,
        weapons: Sequence[str] | None = None,
        natural_weapon: str = "",
        dungeon_discard: str = "",
        open_hands: bool = False,
    ) -> DealerState:
        """A hero's turn, by default in the game's last battle. Cards not named are undealt.

        `hands` has an entry for each seat; the Dealer's is her Saving Cards. With
        `open_hands` every seat sees them all, so that `solve` and `tree` accept the position.

        >>> DungeonDealer(players=2).position(monster="8C", hands=["10C 3S", "9H"]).moves()
        ('play 3S', 'play 10C')
        """
        given = {
            "totals": totals,
            "progress": progress,
            "extra_cards": extra_cards,
            "weapons": weapons,
        }
        return positions.position(
            self,
            monster,
            hp,
            to_act,
            dealer,
            level,
            hands=hands,
            natural_weapon=natural_weapon,
            dungeon_discard=dungeon_discard,
            open_hands=open_hands,
            **{name: entries for name, entries in given.items() if entries is not None},
        )

    def restore(self, snapshot: Mapping[str, Any]) -> DealerState:
        return positions.restore(self, snapshot)

    @property
    def bots(self) -> Mapping[str, Bot]:
        return bots.BOTS

    @property
    def narrator(self) -> Narrator:
        return DealerNarrator()

    def scene(self, view: View, stage: Stage) -> Scene:
        return scene(view, stage)

    def encoding(self) -> Encoding:
        return encoding(self)

    def played_out(
        self, view: View, firsts: Sequence[Move | None], goal: Goal, rng: Random, effort: float
    ) -> list[Value]:
        from cardcrawl.games.dungeon_dealer.expert import sampled_values  # NumPy is slow to import

        return sampled_values(view, firsts, goal, rng, effort)
