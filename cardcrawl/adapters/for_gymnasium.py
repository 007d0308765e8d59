"""One seat of a game as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec

from cardcrawl.adapters.episodes import RENDER_MODES, Episodes, Mask
from cardcrawl.adapters.numbering import Numbering, Vector
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.game import HUMAN, Game
from cardcrawl.core.rules import Bot, Rules
from cardcrawl.core.state import Goal


class GymnasiumEnv(gymnasium.Env[Vector, int]):
    """`actions` holds the text of each action, and `parts` a slice for each part observed."""

    metadata = {"render_modes": [*RENDER_MODES], "render_fps": 1}  # noqa: RUF012 (as its base)

    def __init__(
        self,
        rules: str | Rules,
        goal: Goal | None,
        seats: Sequence[str | Bot] | None,
        max_moves: int,
        render_mode: str | None,
    ) -> None:
        numbering = Numbering(rules)
        rules = numbering.rules
        if seats is None:
            rival = "greedy" if "greedy" in rules.bots else next(iter(rules.bots))
            seats = [HUMAN] + [rival] * (rules.players - 1)
        self._episodes = Episodes(numbering, goal, seats, max_moves, render_mode)
        self._seat, *others = self._episodes.learners
        if others:
            raise CardcrawlError(
                f"Gymnasium has one learner, so seats needs exactly one {HUMAN!r}. "
                "For several, use pettingzoo_env."
            )
        self.actions, self.parts = numbering.actions.texts, numbering.parts
        self.action_space = gymnasium.spaces.Discrete(len(self.actions))  # type: ignore[assignment]
        self.observation_space = gymnasium.spaces.Box(0, 1, (numbering.size,), np.float32)
        self.render_mode = render_mode
        again = {"rules": rules, "goal": goal, "seats": seats, "max_moves": max_moves}
        self.spec = EnvSpec(
            f"cardcrawl/{rules.name}-v{rules.version}",
            f"{__name__}:GymnasiumEnv",
            kwargs={**again, "render_mode": render_mode},
        )

    @property
    def game(self) -> Game:
        """This episode's game, to review, save or show."""
        return self._episodes.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        self._episodes.reset(seed)
        super().reset(seed=None if seed is None else int(seed))
        return self._episodes.observation(self._seat), {"action_mask": self._mask()}

    def step(self, action: int) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        episodes = self._episodes
        rewards, info = episodes.step(action)
        return (
            episodes.observation(self._seat),
            rewards[self._seat],
            episodes.is_terminated,
            episodes.is_truncated,
            {"action_mask": self._mask(), **info},
        )

    def action_masks(self) -> np.typing.NDArray[np.bool_]:
        """Which actions are legal, under the name that maskable learners look for."""
        return self._mask().astype(bool)

    def render(self) -> Any:
        return self._episodes.render()

    def _mask(self) -> Mask:
        return self._episodes.mask(self._seat)
