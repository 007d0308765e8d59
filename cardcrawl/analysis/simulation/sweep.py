"""`sweep`: the same bots on the same seeds, under different options or rules."""

import dataclasses
import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from itertools import islice, permutations, product
from typing import Any, Final

import numpy as np
import polars as pl

from cardcrawl.analysis.simulation.batches import Runner
from cardcrawl.analysis.simulation.comparison import MAX_BOTS
from cardcrawl.analysis.simulation.matches import Match, Seeds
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
from cardcrawl.core.errors import CardcrawlError, TooLarge, quoted, unknown
from cardcrawl.core.game import DEFAULT_MAX_MOVES, first_state
from cardcrawl.core.options import PerSeat, declared
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import State
from cardcrawl.core.wording import counted, listed

MAX_VARIANTS: Final = MAX_BOTS


class Sweep(Standings):
    """What `sweep` found. It shows as a chart, and prints as text.

    `frame` has a row for each variant and seat, and `differences` sets each against the first
    variant. `games` has the rows of `simulate`. Where seats have classes or decks, `roles` has a
    row for each variant and role. Every `low` and `high` bounds a 95% interval.
    """

    def __init__(self, variants: Sequence[tuple[dict[str, Any], pl.DataFrame]], title: str) -> None:
        seats = [
            (options, rows) for options, games in variants for rows in games.partition_by("seat")
        ]
        firsts = {rows["seat"][0]: rows for options, rows in seats if options is variants[0][0]}
        later = [it for it in seats[len(firsts) :] if it[1]["seat"][0] in firsts]
        roles = [
            (options, rows)
            for options, games in variants
            if "role" in games.columns
            for rows in games.unique(["game", "role"], keep="first", maintain_order=True)
            .sort("role", maintain_order=True)
            .partition_by("role")
        ]
        by = "seat" if len(seats) > len(variants) else ""
        by_seat = [standing(_label(options, rows, by), rows) for options, rows in seats]
        by_role = [standing(_label(options, rows, "role"), rows) for options, rows in roles]
        pairs = [
            difference(
                _label(options, rows, by), rows, _label(variants[0][0]), firsts[rows["seat"][0]]
            )
            for options, rows in later
        ]
        self.games = pl.concat([_with(*it) for it in variants], how="diagonal_relaxed")
        self.frame = _frame(seats, table(by_seat, [rows for _, rows in seats]), "seat")
        self.roles = _frame(roles, table(by_role, [rows for _, rows in roles]), "role")
        self.differences = _frame(later, table(pairs), "seat")
        count = counted(len(seats[0][1]), "game")
        setting = f"{count} each, on the same seeds{', with roles changing seats' * bool(roles)}."
        super().__init__(title, setting, self.games, by_seat + by_role, pairs)


def sweep(
    rules: str | Rules | Mapping[str, str | Rules | State],
    bots: Bots,
    games: int = DEFAULT_GAMES,
    *,
    seed: int = 0,
    workers: int = 1,
    max_moves: int = DEFAULT_MAX_MOVES,
    progress: bool = True,
    **options: Iterable[Any],
) -> Sweep:
    """Play the same seeds under each mix of options, or each named set of rules, and compare.

    >>> import cardcrawl as cc
    >>> result = sweep(cc.LonelyDungeon(), "greedy", games=200, life=[15, 25])
    >>> result.differences.select("life", "baseline", pl.col("score_low") > 0).rows()
    [(25, 'life=15', True)]

    Each other keyword is an option with a list of values. There are at most 32 variants. Classes
    and decks change seats from game to game, through every order, so that a seat's advantage
    shows apart from a role's. The rest is as for `simulate`.
    """
    variants = _variants(rules, options)
    for _, state in variants:
        unrefereed(state)
    seeds = game_seeds(seed, games, sum(state.rules.players for _, state in variants))
    limit = checked_max_moves(max_moves)
    with closing(Runner(len(seeds) * len(variants), workers, progress)) as runner:
        played = [(named, _played(runner, it, bots, limit, seeds)) for named, it in variants]
    first, *others = (it.rules for _, it in variants)
    titles = {first.title: None} | {
        it.title: None for it in others if not isinstance(it, type(first))
    }
    title = listed(titles) if len(titles) < 4 else "Rules"
    return Sweep(played, f"{title}: {counted(len(played), 'variant')}" if played[1:] else title)


def _variants(given: object, options: Mapping[str, Any]) -> list[tuple[dict[str, Any], State]]:
    bases = given if isinstance(given, Mapping) else {None: given}
    lists = {}
    for name, values in options.items():
        if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
            raise CardcrawlError(f"{name} takes a list of values, such as [{quoted(values)}].")
        lists[name] = [*islice(values, MAX_VARIANTS + 1)]
    if not (count := len(bases) * math.prod(map(len, lists.values()))):
        raise CardcrawlError("There is nothing to sweep: a list or a dict is empty.")
    if count > MAX_VARIANTS:
        raise TooLarge(f"sweep takes at most {MAX_VARIANTS} variants.")
    variants = []
    for (label, base), *values in product(bases.items(), *lists.values()):
        state, changes = first_state(base), dict(zip(lists, values, strict=True))
        if changes and isinstance(base, State):
            raise CardcrawlError("A position keeps its options. Name a position for each instead.")
        if changes:
            state = _changed(state.rules, changes).start()
        shown = {name: _plain(getattr(state.rules, name)) for name in changes}
        variants.append((shown if label is None else {"rules": str(label), **shown}, state))
    return variants


def _changed(rules: Any, changes: Mapping[str, Any]) -> Rules:
    """With another number of players, the usual classes or decks are dealt round again."""
    options = declared(rules)
    for name in changes.keys() - options.keys():
        raise unknown("option", name, options)
    usual = type(rules)(players=rules.players) if "players" in changes else None
    again = {
        name: ()
        for name, option in options.items()
        if isinstance(option, PerSeat) and getattr(usual, name, None) == getattr(rules, name)
    }
    changed: Rules = dataclasses.replace(rules, **{**again, **changes})
    return changed


def _played(runner: Runner, state: State, bots: Bots, max_moves: int, seeds: Seeds) -> pl.DataFrame:
    """A row for each game and seat. Every `players` games, each role has sat in each seat."""
    rules, count = state.rules, state.rules.players
    players = tuple(seated(rules, bots, count, "bots"))
    option = _roles(state)
    orders = (
        [
            (*order[turn:], *order[:turn])
            for order in ((0, *rest) for rest in permutations(range(1, count)))
            for turn in range(count)
        ]
        if option
        else [()]
    )
    frames = []
    for at, order in enumerate(orders[: len(seeds)]):
        roles = [getattr(rules, option)[seat] for seat in order]
        start = _changed(rules, {option: roles}).start() if option else state
        match, numbers = Match(start, players, max_moves), np.arange(at, len(seeds), len(orders))
        results = runner.run(match, seeds[numbers])
        for seat in range(count):
            rows = seat_rows(match, seat, numbers, seeds[numbers], results)
            if option:
                rows = rows.with_columns(role=pl.lit(_plain(roles[seat])))
            frames.append(rows)
    return pl.concat(frames, how="vertical_relaxed").sort("game", "seat")


def _roles(state: State) -> str:
    """The option that gives seats different classes or decks, if there is one."""
    rules = state.rules
    for name, option in declared(rules).items():
        if isinstance(option, PerSeat) and option.choices and len({*getattr(rules, name)}) > 1:
            return name if state == rules.start() else ""
    return ""


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return ", ".join(str(_plain(it)) for it in value)
    return value if isinstance(value, int | float | str) else getattr(value, "name", str(value))


def _label(options: Mapping[str, Any], rows: Any = None, by: str = "") -> str:
    parts = [it if name == "rules" else f"{name}={it}" for name, it in options.items()]
    parts += [f"{'seat ' * (by == 'seat')}{rows[by][0]}"] if by else []
    return ", ".join(parts) or "as given"


def _with(options: Mapping[str, Any], rows: pl.DataFrame) -> pl.DataFrame:
    """The rows, after a column for each option. One that shares a column's name gets a prefix."""
    names = {name: f"option_{name}" if name in rows.columns else name for name in options}
    return rows.select(*(pl.lit(it).alias(names[name]) for name, it in options.items()), pl.all())


def _frame(
    groups: Sequence[tuple[dict[str, Any], pl.DataFrame]], figures: pl.DataFrame, last: str
) -> pl.DataFrame:
    parts = [
        _with(
            options, row.with_columns(bot=pl.lit(rows["bot"][0]), **{last: pl.lit(rows[last][0])})
        )
        for (options, rows), row in zip(groups, figures.iter_slices(1), strict=True)
    ]
    return pl.concat(parts, how="vertical_relaxed") if parts else figures
