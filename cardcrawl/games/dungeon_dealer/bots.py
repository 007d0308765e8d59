"""The built-in players."""

from collections.abc import Mapping
from random import Random
from types import MappingProxyType
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Bot, random_bot
from cardcrawl.core.state import View
from cardcrawl.games.dungeon_dealer.greedy import greedy


def expert(view: View, rng: Random) -> Move:
    """Plays out each move over sampled hands, and takes the one that wins most games."""
    from cardcrawl.games.dungeon_dealer.expert import best_move  # NumPy is slow to import

    return best_move(view, rng)


BOTS: Final[Mapping[str, Bot]] = MappingProxyType(
    {"random": random_bot, "greedy": greedy, "expert": expert}
)
