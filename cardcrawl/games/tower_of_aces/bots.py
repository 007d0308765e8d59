"""The built-in players. NumPy loads only when the expert is needed."""

from collections.abc import Mapping
from functools import partial
from random import Random
from types import MappingProxyType
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Bot, Estimator, Goal, random_bot
from cardcrawl.core.state import View
from cardcrawl.games.tower_of_aces.greedy import greedy
from cardcrawl.games.tower_of_aces.state import state_of


def expert(view: View, rng: Random) -> Move:
    """Play for the best chance to win, as a trained network judges it."""
    from cardcrawl.games.tower_of_aces.expert.network import best_move, trained

    return best_move(trained(), state_of(view))


BOTS: Final[Mapping[str, Bot]] = MappingProxyType(
    {"random": random_bot, "greedy": greedy, "expert": expert}
)


def estimator(goal: Goal) -> Estimator:
    from cardcrawl.games.tower_of_aces.expert.network import estimate

    return partial(estimate, goal)
