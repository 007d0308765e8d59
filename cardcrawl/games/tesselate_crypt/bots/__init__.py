"""The built-in players."""

from collections.abc import Mapping
from random import Random
from types import MappingProxyType
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Bot, random_bot
from cardcrawl.core.state import View
from cardcrawl.games.tesselate_crypt.bots.habits import habit
from cardcrawl.games.tesselate_crypt.bots.search import best_move
from cardcrawl.games.tesselate_crypt.state import board_of


def greedy(view: View, rng: Random) -> Move:
    """Do whatever looks best right now, and open a door once two creatures stand ready."""
    return habit(board_of(view), patient=False)


def expert(view: View, rng: Random) -> Move:
    """Open doors only when ready, and in a fight play each move out to the end of the round."""
    return best_move(board_of(view), rng)


BOTS: Final[Mapping[str, Bot]] = MappingProxyType(
    {"random": random_bot, "greedy": greedy, "expert": expert}
)
