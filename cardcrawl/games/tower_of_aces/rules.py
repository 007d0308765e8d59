"""The options of Tower of Aces, and its link to the game protocol."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from cardcrawl.art.scene import Illustrated, Scene, Stage
from cardcrawl.core.encoding import Encoding
from cardcrawl.core.errors import names_unknown_keywords
from cardcrawl.core.rules import Bot, Estimator
from cardcrawl.core.state import Goal, View
from cardcrawl.games.tower_of_aces import bots, positions, snapshots
from cardcrawl.games.tower_of_aces.encoding import encoding
from cardcrawl.games.tower_of_aces.narration import TowerNarrator
from cardcrawl.games.tower_of_aces.state import TowerState, state_of
from cardcrawl.games.tower_of_aces.table.folk import ace_holder
from cardcrawl.games.tower_of_aces.table.poster import POSTER
from cardcrawl.games.tower_of_aces.table.scene import scene
from cardcrawl.kit import Card, Narrator, number
from cardcrawl.kit.french import SPADES


@dataclass(frozen=True)
class TowerOfAces(Illustrated):
    """Search tower after tower of face-down rooms for the four Aces. Designed by baconman.

    `extra_life` is a house rule that adds to the starting LP.

    >>> TowerOfAces(extra_life=5).start().apply("roll 3").life
    18
    """

    extra_life: int = number(0, "Extra life", 0, 9999, {0: "as designed"})

    name = "tower-of-aces"
    title = "Tower of Aces"
    blurb = "Four Aces, thirty rooms. Charge in, or peek first?"
    emblem = ace_holder(SPADES)
    poster = POSTER
    credit = "Designed by baconman"

    def start(self) -> TowerState:
        return TowerState(self)

    @names_unknown_keywords
    def position(
        self,
        *,
        start_roll: int = 3,
        life: int | None = None,
        damage: int = 0,
        items: positions.Named = "",
        rooms: Mapping[str, Card | str] | None = None,
        cleared: str | Iterable[str] = "",
        roll: int | None = None,
        club_turns: int = 0,
        discards: positions.Named = "",
        deck: positions.Named = "",
        bottom: positions.Named = "",
    ) -> TowerState:
        """A puzzle, at the start of an exploring turn. Cards that are not named are unseen.

        `rooms` holds the face-up cards, and you stand in the last of `cleared`. Without `roll`
        the die is still to be rolled. `deck` and `bottom` are cards known to be in the deck.

        >>> TowerOfAces().position(rooms={"a1": "KS"}, roll=4).moves()
        ('charge a1', 'enter a1', 'charge d1', 'peek d1')
        """
        given = {
            "start_roll": start_roll,
            "life": life,
            "damage": damage,
            "items": items,
            "rooms": rooms,
            "cleared": cleared,
            "roll": roll,
            "club_turns": club_turns,
            "discards": discards,
            "deck": deck,
            "bottom": bottom,
        }
        return positions.position(self, given)

    def restore(self, snapshot: Mapping[str, Any]) -> TowerState:
        return snapshots.restore(self, snapshot)

    @property
    def narrator(self) -> Narrator:
        return TowerNarrator()

    def scene(self, view: View, stage: Stage) -> Scene:
        return scene(state_of(view), stage)

    @property
    def bots(self) -> Mapping[str, Bot]:
        return bots.BOTS

    def trusted_bot(self) -> Bot:
        return bots.expert

    def encoding(self) -> Encoding:
        return encoding()

    def estimator(self, goal: Goal) -> Estimator | None:
        return bots.estimator(goal)
