"""The built-in players. NumPy and numba load only when a player needs them."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from functools import cache, partial
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Final

from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Bot, Estimator, Kernel, random_bot
from cardcrawl.core.state import Goal, View
from cardcrawl.games.lonely_dungeon.greedy import greedy
from cardcrawl.games.lonely_dungeon.state import state_of
from cardcrawl.search.bot import searched_move

if TYPE_CHECKING:
    from cardcrawl.games.lonely_dungeon.rules import LonelyDungeon

TRAINED_DICE: Final = (8, 6)
TRAINED_LIFE: Final = 20


def expert(view: View, rng: Random) -> Move:
    """Play for the best chance to win, and for the score once a win is out of reach."""
    return _expert_move(view, "win", rng)


def expert_score(view: View, rng: Random) -> Move:
    """Play for the best mean score."""
    return _expert_move(view, "score", rng)


BOTS: Final[Mapping[str, Bot]] = MappingProxyType(
    {"random": random_bot, "greedy": greedy, "expert": expert, "expert-score": expert_score}
)


def estimator(rules: LonelyDungeon, goal: Goal) -> Estimator | None:
    """What any state is worth under expert play, if an expert was trained for these options."""
    if not _is_trained(rules):
        return None
    from cardcrawl.games.lonely_dungeon.expert.player import estimate

    return partial(estimate, goal)


def kernel(rules: LonelyDungeon, bot: Bot) -> Kernel | None:
    """Compiled code for a built-in bot, unless it is an expert that has to search."""
    name = next((name for name, built_in in BOTS.items() if built_in is bot), None)
    if name is None or _is_variant(rules) or (name.startswith("expert") and not _is_trained(rules)):
        return None
    from cardcrawl.games.lonely_dungeon.kernel.runner import run

    return partial(run, rules.die, rules.life, name)


def _is_variant(rules: LonelyDungeon) -> bool:
    """A subclass may change any rule, and neither the kernel nor the networks would know."""
    from cardcrawl.games.lonely_dungeon.rules import LonelyDungeon

    return type(rules) is not LonelyDungeon


def _is_trained(rules: LonelyDungeon) -> bool:
    return rules.die in TRAINED_DICE and rules.life == TRAINED_LIFE and not _is_variant(rules)


def _expert_move(view: View, goal: Goal, rng: Random) -> Move:
    state = state_of(view)
    if _is_trained(state.rules):
        from cardcrawl.games.lonely_dungeon.expert.player import best_move

        return best_move(state, goal)
    _warn_untrained(repr(state.rules))
    return searched_move(view, goal, rng, greedy)


@cache
def _warn_untrained(rules: str) -> None:
    warnings.warn(
        f"The experts were trained for die=8 or die=6 with life=20. For {rules} they search "
        "instead, which is much slower and weaker.",
        stacklevel=2,
    )
