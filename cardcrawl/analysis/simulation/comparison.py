"""`compare`: several bots on the same games, with intervals."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from itertools import combinations
from typing import Final

import numpy as np
import polars as pl

from cardcrawl.analysis.simulation.batches import Runner
from cardcrawl.analysis.simulation.matches import Match, NamedBot, Seeds, named_apart, player
from cardcrawl.analysis.simulation.simulate import (
    DEFAULT_GAMES,
    Bots,
    checked_max_moves,
    game_seeds,
    seat_rows,
    seated,
    unrefereed,
)
from cardcrawl.analysis.simulation.standings import Standings, difference, standing, table
from cardcrawl.core.errors import CardcrawlError, TooLarge, quoted
from cardcrawl.core.game import DEFAULT_MAX_MOVES, Start
from cardcrawl.core.rules import Bot, Rules
from cardcrawl.core.wording import counted, listed

MAX_BOTS: Final = 32
_MAX_BOTS_WITH_ALL_PAIRS_SHOWN: Final = 4


class Comparison(Standings):
    """What `compare` found. It shows as a chart, and prints as text.

    `frame` has a row for each bot, `differences` a row for each pair of bots, and `games` a
    row for each bot and game, as from `simulate`. Every `low` and `high` bounds a 95% interval.
    """

    def __init__(self, games: pl.DataFrame, title: str, setting: str) -> None:
        by_bot = {str(rows["bot"][0]): rows for rows in games.partition_by("bot")}
        bots = [standing(name, rows) for name, rows in by_bot.items()]
        pairs = [
            difference(name, by_bot[name], baseline, by_bot[baseline])
            for baseline, name in combinations(by_bot, 2)
        ]
        self.frame, self.differences = table(bots, [*by_bot.values()]), table(pairs)
        if len(bots) > _MAX_BOTS_WITH_ALL_PAIRS_SHOWN:
            pairs = [pair for pair in pairs if pair.baseline == bots[0].bot]
        super().__init__(title, setting, games, bots, pairs)


def compare(
    start: Start,
    bots: Sequence[str | Bot] | Mapping[str, str | Bot],
    games: int = DEFAULT_GAMES,
    *,
    opponents: Bots | None = None,
    seed: int = 0,
    workers: int = 1,
    max_moves: int = DEFAULT_MAX_MOVES,
    progress: bool = True,
) -> Comparison:
    """Let each bot play the same games, and measure the bots and the gaps between them.

    >>> import cardcrawl as cc
    >>> result = cc.compare(cc.LonelyDungeon(life=10), ["random", "greedy"], games=100)
    >>> result.differences.select("bot", "baseline", pl.col("score_low") > 0).rows()
    [('greedy', 'random', True)]

    `bots` is a list, or a dict that names them. With several seats, each bot meets the same
    `opponents` (one bot, or a list for the other seats; by default the first of `bots`), and
    the whole table moves round one seat each game. The rest is as for `simulate`.
    """
    state = unrefereed(start)
    rules = state.rules
    candidates = _candidates(rules, bots)
    if opponents is not None and rules.players == 1:
        raise CardcrawlError(f"This game of {rules.title} has one seat, so it has no opponents.")
    others = [candidates[0]] * (rules.players - 1)
    if opponents is not None:
        others = seated(rules, opponents, len(others), "opponents")
    max_moves = checked_max_moves(max_moves)
    seeds = game_seeds(seed, games, rows_per_game=len(candidates))
    with closing(Runner(len(seeds) * len(candidates), workers, progress)) as runner:
        frames = [
            _in_every_seat(runner, Match(state, (candidate, *others), max_moves), seeds)
            for candidate in candidates
        ]
    setting = f"Each bot played the same {len(seeds):,} game{'s' * (len(seeds) > 1)}"
    if others:
        setting += f" against {listed(dict.fromkeys(p.name for p in others))}, seats rotating"
    title = f"{rules.title}: {counted(len(candidates), 'bot')} compared"
    return Comparison(pl.concat(frames, how="vertical_relaxed"), title, f"{setting}.")


def _candidates(rules: Rules, bots: object) -> list[NamedBot]:
    if isinstance(bots, str) or not isinstance(bots, Sequence | Mapping) or len(bots) < 2:
        raise CardcrawlError(
            f"compare needs a list or dict of two or more bots, not {quoted(bots)}."
        )
    if len(bots) > MAX_BOTS:
        raise TooLarge(f"compare takes at most {MAX_BOTS} bots, not {len(bots):,}.")
    if isinstance(bots, Mapping):
        players = [NamedBot(str(name), player(rules, bot).bot) for name, bot in bots.items()]
    else:
        players = named_apart(player(rules, bot) for bot in bots)
    names = [name for name, _ in players]
    for name in names:
        if names.count(name) > 1:
            raise CardcrawlError(f"The bot {quoted(name)} is listed twice.")
    return players


def _in_every_seat(runner: Runner, match: Match, seeds: Seeds) -> pl.DataFrame:
    """The first player's rows. In game n it sits in seat n, modulo the number of seats."""
    players, frames = match.players, []
    for seat in range(min(len(players), len(seeds))):
        turned = Match(match.start, players[-seat:] + players[:-seat], match.max_moves)
        numbers = np.arange(seat, len(seeds), len(players))
        results = runner.run(turned, seeds[numbers])
        frames.append(seat_rows(turned, seat, numbers, seeds[numbers], results))
    return frames[0] if len(frames) == 1 else pl.concat(frames, how="vertical_relaxed").sort("game")
