"""The bots' rough guesses about rooms and fights. `odds` has the exact figures."""

from math import ceil
from typing import Final

from cardcrawl.kit.french import JACK, QUEEN

from ..rules.cards import Enemy
from ..rules.options import TowerRules
from ..rules.rooms import FACES, KINGS, Fighter, fighter
from ..rules.state import TowerState

MEAN_ROLL: Final = 3.5
BETTER_QUIETLY: Final = (4, 9, JACK)
_MEAN_BASE: Final = 7
_MOST_TURNS: Final = 20
_THREATS: Final = {2: 2, 3: 2, 6: MEAN_ROLL, 8: 5, 9: 9, QUEEN: 4}


def harshness(rules: TowerRules, kind: Fighter, base: int = 0) -> float:
    """How many times its usual damage an enemy deals under these rules."""
    if not rules.has_house_rules or not kind.usual_blows:
        return 1
    base = base or _MEAN_BASE * (kind.card in KINGS)
    usual = [blow + base for blow in kind.usual_blows]
    return sum(rules.ask("enemy_damage", kind.name, it) for it in usual) / sum(usual)


def threat(rules: TowerRules, enemy: Enemy) -> float:
    """About what it deals in a turn."""
    if king := KINGS.get(enemy.card):
        usual = king.attacks * (MEAN_ROLL + (enemy.base or _MEAN_BASE) + king.fury)
    else:
        usual = enemy.card.rank if enemy.is_grunt else _THREATS[enemy.card.rank]
    return usual * harshness(rules, fighter(enemy), enemy.base)


def damage_ahead(state: TowerState, thrown: int = 0) -> float:
    """About what you will take from your next turn on, if spades deal `thrown` at once."""
    mean = sum(map(state.force, FACES)) / len(FACES)
    force = max(0.5, mean - state.parry) * (2 if state.club_turns else 1)
    total, dealt = 0.0, -thrown
    for enemy in sorted(state.enemies, key=lambda it: it.life):
        dealt += enemy.life + enemy.shield
        turns = min(_MOST_TURNS, ceil(max(0, dealt) / force))
        total += threat(state.rules, enemy) * max(0, turns - 1)
    return total
