"""The built-in players. NumPy loads only when an estimate is needed."""

from functools import partial
from random import Random
from types import MappingProxyType
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Estimator, Rules, random_bot
from cardcrawl.core.state import Goal, View

from ..rules.state import state_of
from .expert import best_move
from .greedy import greedy


def expert(view: View, rng: Random) -> Move:
    """Count the unseen cards, price every option, and take the cheapest."""
    return best_move(state_of(view))


BOTS: Final = MappingProxyType({"random": random_bot, "greedy": greedy, "expert": expert})


def estimator(rules: Rules, goal: Goal) -> Estimator:
    from .estimates import estimate

    return partial(estimate, goal)
