"""The bots by name."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final

from cardcrawl.core.rules import Bot, random_bot

from .expert import expert
from .greedy import greedy

BOTS: Final[Mapping[str, Bot]] = MappingProxyType(
    {"random": random_bot, "greedy": greedy, "expert": expert}
)
