"""What is still to happen. A state's first task waits for a die, a card or a decision."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from cardcrawl.core.state import CHANCE
from cardcrawl.kit import Card

DieKind = Literal[
    "start",  # the set-up roll
    "ready",  # the roll for a charge
    "swing",  # your attack on the enemy `card`
    "blow",  # an attack by the enemy `card`
    "recover",  # the LP roll after a tower
]
RoomKind = Literal[
    "peek",  # turn up the room `number`
    "burst",  # turn up your room, and hit it with a charge of `number`
    "pick",  # turn up your room, and take its card
]
DrawKind = Literal[
    "loot",  # an item for you
    "base",  # the base damage of the King `card`
    "call",  # a backup
    "scheme",  # an enemy item or a backup for the Q'weenie `card`
    "supply",  # an enemy item for the King `card`
]
DecisionKind = Literal["explore", "turn", "hit", "fall", "rest"]
AutomaticKind = Literal[
    "deal",  # a new tower
    "strike",  # your charge of `number` lands
    "round",  # the enemies' turn begins
    "act",  # the enemy `card` takes its turn
    "assault",  # the King `card` makes his attacks
    "flee",  # the Q'weenie `card` flees
    "age",  # the enemies' turn ends
    "drop",  # you fall through a trap
    "bury",  # the chest goes under the deck
]
Ending = Literal["victory", "death"]
Kind = DieKind | RoomKind | DrawKind | DecisionKind | AutomaticKind | Ending

NOBODY: Final = Card(0, "nobody", "")  # false, as any empty text is


class Task(NamedTuple):
    kind: Kind
    card: Card = NOBODY
    number: int = 0


Agenda = tuple[Task, ...]
task_of: Final = lru_cache(maxsize=1024)(Task)  # several times as quick as making one

START, READY, RECOVER = Task("start"), Task("ready"), Task("recover")
LOOT, CALL = Task("loot"), Task("call")
EXPLORE, TURN, HIT, REST = Task("explore"), Task("turn"), Task("hit"), Task("rest")
DEAL, ROUND, AGE, DROP, BURY = Task("deal"), Task("round"), Task("age"), Task("drop"), Task("bury")
VICTORY, DEATH = Task("victory"), Task("death")

OUTSIDE: Final = frozenset([START, DEAL, RECOVER, REST, VICTORY, DEATH])
"""An agenda that ends in one of these is not inside a tower."""

SOURCES: Final[dict[str, str]] = {
    **dict.fromkeys(["start", "ready", "swing", "blow", "recover"], "die"),
    **dict.fromkeys(["peek", "burst", "pick"], "tower"),
    **dict.fromkeys(["loot", "base", "call", "scheme", "supply"], "deck"),
}
ACTORS: Final[dict[str, int | None]] = {
    **dict.fromkeys(SOURCES, CHANCE),
    **dict.fromkeys(["explore", "turn", "hit", "fall", "rest"], 0),
    **dict.fromkeys(["victory", "death"], None),
}
