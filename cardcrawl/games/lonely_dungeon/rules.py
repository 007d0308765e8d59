"""The Lonely Dungeon's options, and its link to the game protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardcrawl.art.creatures import SKELETON
from cardcrawl.art.scene import Illustrated, Scene, Stage
from cardcrawl.core.encoding import Encoding
from cardcrawl.core.errors import names_unknown_keywords
from cardcrawl.core.rules import Bot, Estimator, Kernel
from cardcrawl.core.state import Goal, View
from cardcrawl.games.lonely_dungeon import bots, positions, snapshots
from cardcrawl.games.lonely_dungeon.cards import DECK
from cardcrawl.games.lonely_dungeon.encoding import encoding
from cardcrawl.games.lonely_dungeon.narration import DungeonNarrator
from cardcrawl.games.lonely_dungeon.poster import POSTER
from cardcrawl.games.lonely_dungeon.scene import scene
from cardcrawl.games.lonely_dungeon.state import EMPTY_TABLE, DungeonState, refilled, state_of
from cardcrawl.kit import Narrator, Pile, number


@dataclass(frozen=True)
class LonelyDungeon(Illustrated):
    """An aged guard cuts his way out past 30 monsters. Designed by Santi Cuiñas.

    `die` is the number of faces (6 is hard mode); `life` is the start and the cap.

    >>> LonelyDungeon(die=6).start().life
    20
    """

    die: int = number(8, "Die", 2, 20, {8: "normal", 6: "hard mode"})
    life: int = number(20, "Life", 1, 999)

    name = "lonely-dungeon"
    emblem = SKELETON
    poster = POSTER
    title = "The Lonely Dungeon"
    blurb = "Thirty monsters and one die. How far can you get?"
    credit = "Designed by Santi Cuiñas"
    default_goal = "score"

    def start(self) -> DungeonState:
        return refilled(self, self.life, EMPTY_TABLE, (), Pile(middle=DECK))

    @names_unknown_keywords
    def position(
        self,
        *,
        life: int | None = None,
        table: positions.Cards = "",
        hand: positions.Cards = "",
        top: positions.Cards = "",
        deck: positions.Cards = "",
        bottom: positions.Cards = "",
    ) -> DungeonState:
        """A puzzle. Cards that are not named are in the score pile.

        `top` and `bottom` are in drawing order, and `deck` lies unordered between them.
        A table of fewer than four cards is refilled. `life` defaults to full.

        >>> LonelyDungeon().position(life=5, table="12e 3c 4o 2b", deck="9e 10c").moves()
        ('fight 12e', 'take 4o', 'discard 4o', 'fight 2b')
        """
        places = {"table": table, "hand": hand, "top": top, "deck": deck, "bottom": bottom}
        return positions.position(self, self.life if life is None else life, places)

    def restore(self, snapshot: Mapping[str, Any]) -> DungeonState:
        return snapshots.restore(self, snapshot)

    @property
    def narrator(self) -> Narrator:
        return DungeonNarrator()

    def scene(self, view: View, stage: Stage) -> Scene:
        return scene(state_of(view), stage)

    @property
    def bots(self) -> Mapping[str, Bot]:
        return bots.BOTS

    def estimator(self, goal: Goal) -> Estimator | None:
        return bots.estimator(self, goal)

    def encoding(self) -> Encoding:
        return encoding(self)

    def kernel(self, players: Sequence[Bot]) -> Kernel | None:
        return bots.kernel(self, players[0])
