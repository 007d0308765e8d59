"""A game as a PettingZoo environment, in which agents take turns."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from cardcrawl.adapters.episodes import RENDER_MODES, Episodes
from cardcrawl.adapters.numbering import Numbering
from cardcrawl.core.errors import CardcrawlError, unknown
from cardcrawl.core.game import Game
from cardcrawl.core.rules import Bot, Rules
from cardcrawl.core.state import Goal

T = TypeVar("T")


class PettingZooEnv(AECEnv):  # type: ignore[misc]
    """`actions` holds the text of each action, and `parts` a slice for each part observed."""

    def __init__(
        self,
        rules: str | Rules,
        goal: Goal | None,
        seats: Sequence[str | Bot] | None,
        max_moves: int,
        render_mode: str | None,
    ) -> None:
        numbering = Numbering(rules)
        self._episodes = Episodes(numbering, goal, seats, max_moves, render_mode)
        self._seats = {_agent(seat): seat for seat in self._episodes.learners}
        self.actions, self.parts = numbering.actions.texts, numbering.parts
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{numbering.rules.name.replace('-', '_')}_v{numbering.rules.version}",
            "render_modes": [*RENDER_MODES],
            "is_parallelizable": False,
        }
        self.possible_agents = [*self._seats]
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (numbering.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game(self) -> Game:
        """This episode's game, to review, save or show."""
        return self._episodes.game

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return _entry(self.action_spaces, agent)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return _entry(self.observation_spaces, agent)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episodes.reset(seed)
        self.agents = [*self.possible_agents]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._catch_up()

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise CardcrawlError("No episode is under way. Call reset() first.")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                raise CardcrawlError(f"The episode has ended, so {agent}'s action must be None.")
            self._was_dead_step(action)
            return
        rewards, info = self._episodes.step(action)
        self.rewards = {name: rewards[seat] for name, seat in self._seats.items()}
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._catch_up()
        self.infos[agent] = info

    def observe(self, agent: str) -> dict[str, Any]:
        seat, episodes = _entry(self._seats, agent), self._episodes
        return {"observation": episodes.observation(seat), "action_mask": episodes.mask(seat)}

    def render(self) -> str | None:
        return self._episodes.render()

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def _catch_up(self) -> None:
        self.agent_selection = _agent(self._episodes.to_act)
        self.terminations = dict.fromkeys(self.agents, self._episodes.is_terminated)
        self.truncations = dict.fromkeys(self.agents, self._episodes.is_truncated)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}


def _agent(seat: int) -> str:
    return f"player_{seat}"


def _entry(by_agent: dict[str, T], agent: object) -> T:
    if not isinstance(agent, str) or agent not in by_agent:
        raise unknown("agent", agent, by_agent)
    return by_agent[agent]
