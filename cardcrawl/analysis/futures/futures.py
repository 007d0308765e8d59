"""`futures`: the probability space of where a game can go."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from random import Random
from typing import Any, Final

from cardcrawl.analysis.futures.future import Future, Horizon
from cardcrawl.analysis.futures.walk import Walk
from cardcrawl.analysis.simulation.batches import Runner
from cardcrawl.analysis.simulation.matches import Match, Seeds
from cardcrawl.analysis.simulation.simulate import Bots, game_seeds, seated, unrefereed
from cardcrawl.analysis.space import Space, weighted
from cardcrawl.core.errors import CardcrawlError, quoted, whole_number
from cardcrawl.core.game import DEFAULT_MAX_MOVES, Game, Start
from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE, OpenView, View

BUDGET: Final = 400_000
MAX_GAMES: Final = 200_000


def futures(
    start: Start | Game | View,
    bots: Bots,
    *,
    moves: int | None = None,
    until: Callable[[Any], object] | None = None,
    remember: Callable[[Move], object] | None = None,
    games: int | None = None,
    seed: int = 0,
    workers: int = 1,
    budget: int = BUDGET,
    progress: bool = True,
) -> Space:
    """Every state that bots can reach from here, with its exact chance.

    >>> import cardcrawl as cc
    >>> state = cc.LonelyDungeon().position(life=9, table="5e 12b")
    >>> ahead = futures(state, "random", moves=1)
    >>> ahead.chance(lambda s: s.life < 9), ahead.mean("life")
    (Fraction(3, 4), Fraction(77, 16))

    `start` is a game's name, rules, a state, a `Game` or a view, and `bots` is as for `simulate`.
    From a view, the hidden cards lie in every way that they can. Play stops after `moves` moves
    and their luck, at the first state for which `until` holds, or at the end.

    An outcome has every attribute of its state. It also has the asking seat's `score` and `won`,
    the `start` that it came from, and as `remembered` the steps for which `remember` held.

    Past `budget` steps it raises `TooLarge`. With `games`, that many are simulated instead, as by
    `simulate`, and every answer has an interval.
    """
    for name, test in ("until", until), ("remember", remember):
        if test is not None and not callable(test):
            raise CardcrawlError(f"{name} must be a function, not {quoted(test)}.")
    if isinstance(start, Game):
        start = start.state.view(start._viewer()) if start._has_secrets else start.state
    if isinstance(start, View):
        view, state = start, start.sample(Random(0))
    else:
        view = OpenView(state := unrefereed(start), 0)
    players = tuple(seated(state.rules, bots, state.rules.players, "bots"))
    if moves is not None:
        moves = whole_number("moves", moves, 0, DEFAULT_MAX_MOVES)
    horizon = Horizon(moves, until, remember)
    if games is None:
        walk = Walk(players, horizon, whole_number("budget", budget, 1, 10**12))
        return weighted(walk.futures(view))
    seeds = game_seeds(seed, whole_number("games", games, 1, MAX_GAMES), rows_per_game=1)
    trial = _Trial(view, Match(state, players, DEFAULT_MAX_MOVES), horizon)
    with closing(Runner(len(seeds), workers, progress)) as runner:
        batches = runner.batches(trial, seeds)
    return Space(Counter(future for batch in batches for future in batch), is_exact=False)


@dataclass(frozen=True)
class _Trial:
    view: View
    match: Match
    horizon: Horizon

    def play(self, seeds: Seeds) -> list[Future]:
        return [*map(self._play_one, seeds.tolist())]

    def _play_one(self, seed: int) -> Future:
        state = start = self.view.sample(Random(seed))
        steps, moves = self.match.steps(start, seed), 0
        noted: tuple[Move, ...] = ()
        while not self.horizon.is_reached(state, moves):
            if (taken := next(steps, None)) is None:
                raise CardcrawlError(
                    f"The game with seed {seed} had not ended after {moves:,} moves. Pass moves=."
                )
            moves += state.to_act != CHANCE
            state, noted = taken[1], self.horizon.noted(noted, taken[0])
        return Future(state, noted, start, self.view.seat)
