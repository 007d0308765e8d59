"""The built-in players."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Final

from cardcrawl.core.rules import Bot, Estimator, Goal, random_bot

if TYPE_CHECKING:
    from cardcrawl.games.dungeon_dealer.rules import DungeonDealer

BOTS: Final[Mapping[str, Bot]] = MappingProxyType({"random": random_bot})


def estimator(rules: DungeonDealer, goal: Goal) -> Estimator | None:
    return None
