"""What Gymnasium and PettingZoo share: a `Game` that takes numbers and pays rewards."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from cardcrawl.adapters.arguments import checked_max_moves
from cardcrawl.adapters.numbering import Numbering, Vector
from cardcrawl.core.errors import CardcrawlError, IllegalMove, unknown, whole_number
from cardcrawl.core.game import HUMAN, Game, checked_seats
from cardcrawl.core.luck import LUCK_BITS, MAX_SEED, Streams
from cardcrawl.core.rules import Bot
from cardcrawl.search.goals import checked_goal, payoffs

RENDER_MODES: Final = ("ansi", "human")
Mask = NDArray[np.int8]


class Episodes:
    """One game after another. `learners` are the seats that no bot plays."""

    def __init__(
        self,
        numbering: Numbering,
        goal: object,
        seats: Sequence[str | Bot] | None,
        max_moves: object,
        render_mode: str | None,
    ) -> None:
        rules = numbering.rules
        self._numbering, self._goal = numbering, checked_goal(rules, goal)
        self._max_moves = checked_max_moves(max_moves)
        self._seats = checked_seats(rules, seats)
        self.learners = [number for number, seat in enumerate(self._seats) if seat == HUMAN]
        if not self.learners:
            raise CardcrawlError(f"seats needs a {HUMAN!r}, which is the seat of a learner.")
        for seat in self._seats:
            if seat != HUMAN:
                rules.bot(seat)
        if render_mode not in (None, *RENDER_MODES):
            raise unknown("render mode", render_mode, RENDER_MODES)
        self._render_mode = render_mode
        self._series: Streams | None = None
        self._game: Game | None = None
        self._moves = 0
        self._paid = (0,) * rules.players

    @property
    def game(self) -> Game:
        if self._game is None:
            raise CardcrawlError("There is no game yet. Call reset() first.")
        return self._game

    @property
    def to_act(self) -> int:
        seat = self.game.state.to_act
        return self.learners[0] if seat is None else seat

    @property
    def is_terminated(self) -> bool:
        """Neither library can end at a reset, so a game that the deal decides takes one step."""
        return self.game.state.is_over and self._moves > 0

    @property
    def is_truncated(self) -> bool:
        return self._moves >= self._max_moves and not self.is_terminated

    def reset(self, seed: int | None) -> None:
        """Later resets without a seed play the games of `simulate` with this one."""
        if seed is None:
            self._series = self._series or Streams(Random().getrandbits(LUCK_BITS))
            seed = self._series.next("games")
        else:
            seed = whole_number("The seed", seed, 0, MAX_SEED)
            self._series = Streams(seed)
        self._game = Game(self._numbering.rules, seed, self._seats)
        self._moves, self._paid = 0, (0,) * len(self._seats)
        self._show()

    def step(self, action: object) -> tuple[list[float], dict[str, Any]]:
        """Each seat's reward, and the actor's info. An illegal action only uses up a move."""
        if self.is_terminated or self.is_truncated:
            raise CardcrawlError("The episode has ended. Call reset() for another.")
        move, info = self._numbering.actions.text(action), {}
        if not self.game.state.is_over:
            try:
                self.game.state.check(move)
            except IllegalMove as error:
                info["illegal"] = str(error)
            else:
                self.game.play(move)  # outside the try: a bot's illegal move is still an error
        self._moves += 1
        paid, self._paid = self._paid, payoffs(self.game.state, self._goal)
        self._show()
        return [float(now - before) for now, before in zip(self._paid, paid, strict=True)], info

    def observation(self, seat: int) -> Vector:
        return self._numbering.vector(self.game.state.view(seat))

    def mask(self, seat: int) -> Mask:
        actions, state = self._numbering.actions, self.game.state
        mask = np.zeros(len(actions.texts), np.int8)
        if seat == self.to_act and not self.is_terminated:
            mask[0 if state.is_over else actions.numbers(state.moves())] = 1
        return mask

    def render(self) -> str | None:
        """The game as the learner to act sees it."""
        self._show()
        return self._text() if self._render_mode == "ansi" else None

    def _show(self) -> None:
        if self._render_mode == "human":
            print(self._text(), end="\n\n")

    def _text(self) -> str:
        return str(self.game.state.view(self.to_act))
