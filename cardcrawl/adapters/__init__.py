"""The games as environments for Gymnasium, PettingZoo and OpenSpiel. Each is an optional extra.

>>> from cardcrawl import adapters
>>> adapters.gymnasium_env("lonely-dungeon").actions[0]
'fight 1b'
"""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from cardcrawl.core.encoding import Encoding
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.game import DEFAULT_MAX_MOVES
from cardcrawl.core.rules import Bot, Rules
from cardcrawl.core.state import Goal

if TYPE_CHECKING:
    from cardcrawl.adapters.for_gymnasium import GymnasiumEnv
    from cardcrawl.adapters.for_openspiel import OpenSpielGame
    from cardcrawl.adapters.for_pettingzoo import PettingZooEnv

__all__ = ["Encoding", "gymnasium_env", "openspiel_game", "pettingzoo_env"]


def gymnasium_env(
    rules: str | Rules,
    *,
    goal: Goal | None = None,
    seats: Sequence[str | Bot] | None = None,
    max_moves: int = DEFAULT_MAX_MOVES,
    render_mode: str | None = None,
) -> GymnasiumEnv:
    """A Gymnasium environment, for a game's name or rules.

    >>> env = gymnasium_env("lonely-dungeon")
    >>> observation, info = env.reset(seed=7)
    >>> observation, reward, terminated, truncated, info = env.step(env.actions.index("take 2o"))
    >>> env.game.state.hand
    (2o,)

    The rewards add up to the `goal`: the score, or 1 for a win. The learner is the one `"human"`
    in `seats`; by default it has seat 0, against greedy bots. An episode is truncated after
    `max_moves` actions. `render_mode` is `"ansi"` for text, or `"human"` to print it.
    """
    _require("gymnasium", "gymnasium")
    from cardcrawl.adapters.for_gymnasium import GymnasiumEnv

    return GymnasiumEnv(rules, goal, seats, max_moves, render_mode)


def pettingzoo_env(
    rules: str | Rules,
    *,
    goal: Goal | None = None,
    seats: Sequence[str | Bot] | None = None,
    max_moves: int = DEFAULT_MAX_MOVES,
    render_mode: str | None = None,
) -> PettingZooEnv:
    """A PettingZoo environment (AEC), for a game's name or rules.

    >>> env = pettingzoo_env("dungeon-dealer")
    >>> env.reset(seed=7)
    >>> env.agent_selection
    'player_1'
    >>> env.step(env.observe("player_1")["action_mask"].argmax())

    Each `"human"` in `seats` is an agent, and by default every seat is. The other arguments are
    those of `gymnasium_env`.
    """
    _require("pettingzoo", "pettingzoo")
    from cardcrawl.adapters.for_pettingzoo import PettingZooEnv

    return PettingZooEnv(rules, goal, seats, max_moves, render_mode)


def openspiel_game(
    rules: str | Rules, *, goal: Goal | None = None, max_moves: int = DEFAULT_MAX_MOVES
) -> OpenSpielGame:
    """An OpenSpiel game, for a game's name or rules. Dice and cards are chance nodes.

    >>> state = openspiel_game("tower-of-aces").new_initial_state()
    >>> [state.action_to_string(outcome) for outcome, _ in state.chance_outcomes()][:2]
    ['roll 1', 'roll 2']

    The returns are the `goal`: the score, or 1 for a win. A game stops after `max_moves` moves.
    """
    _require("pyspiel", "openspiel")
    from cardcrawl.adapters.for_openspiel import registered

    return registered(rules, goal, max_moves)


class _MissingExtra(CardcrawlError, ImportError):
    """Callers may catch it as either."""


def _require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise _MissingExtra(
            f"This needs cardcrawl's {extra} extra, which is not installed. In your clone of "
            f'cardcrawl, with this Python\'s pip, run: pip install -e ".[{extra}]"'
        )
