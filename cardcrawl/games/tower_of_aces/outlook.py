"""The bots' rough guesses about rooms and fights. `odds` has the exact figures."""

from math import ceil
from typing import Final

from cardcrawl.games.tower_of_aces.fights import parry
from cardcrawl.games.tower_of_aces.rooms import KINGS, Enemy
from cardcrawl.games.tower_of_aces.state import TowerState
from cardcrawl.kit.french import JACK, QUEEN

MEAN_ROLL: Final = 3.5
BETTER_QUIETLY: Final = (4, 9, JACK)
_MEAN_BASE: Final = 7
_MOST_TURNS: Final = 20
_THREATS: Final = {2: 2, 3: 2, 6: MEAN_ROLL, 8: 5, 9: 9, QUEEN: 4}


def threat(enemy: Enemy) -> float:
    """About what it deals in a turn."""
    if enemy.is_grunt:
        return enemy.card.rank
    if king := KINGS.get(enemy.card):
        return king.attacks * (MEAN_ROLL + (enemy.base or _MEAN_BASE) + king.fury)
    return _THREATS[enemy.card.rank]


def damage_ahead(state: TowerState, thrown: int = 0) -> float:
    """About what you will take from your next turn on, if spades deal `thrown` at once."""
    force = max(0.5, MEAN_ROLL + state.attack - parry(state)) * (2 if state.club_turns else 1)
    total, dealt = 0.0, -thrown
    for enemy in sorted(state.enemies, key=lambda it: it.life):
        dealt += enemy.life + enemy.shield
        turns = min(_MOST_TURNS, ceil(max(0, dealt) / force))
        total += threat(enemy) * max(0, turns - 1)
    return total
