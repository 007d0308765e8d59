"""The built-in players. NumPy and numba load only when a player needs them."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Final

from cardcrawl.core.rules import Bot, Estimator, Goal, Kernel, random_bot
from cardcrawl.games.lonely_dungeon.greedy import greedy

if TYPE_CHECKING:
    from cardcrawl.games.lonely_dungeon.rules import LonelyDungeon

BOTS: Final[Mapping[str, Bot]] = MappingProxyType({"random": random_bot, "greedy": greedy})


def estimator(rules: LonelyDungeon, goal: Goal) -> Estimator | None:
    return None


def kernel(rules: LonelyDungeon, bot: Bot) -> Kernel | None:
    return None
