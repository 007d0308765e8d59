"""The strength and speed of Dungeon Dealer's bots.

python -m benchmarks.dungeon_dealer speed
python -m benchmarks.dungeon_dealer strength BOT RIVAL DEALS [skills]
"""

import statistics
import sys
import time
from random import Random

import polars as pl

import cardcrawl as cc
from benchmarks.engine_speed import dominoes, engine, race
from cardcrawl.analysis.intervals import mean

SEED = 2027


def strength(bot: str, rival: str, deals: str, skills: str = "") -> None:
    """The bot plays each deal from every seat, and a shared win is split."""
    rules = cc.DungeonDealer(skills=bool(skills))
    shares = []
    for seat in range(rules.players):
        seats = [bot if each == seat else rival for each in range(rules.players)]
        games = cc.simulate(rules, seats, games=int(deals), seed=SEED, progress=False)
        share = pl.col("won") / pl.col("won").sum().over("game")
        shares.append(games.with_columns(share=share).filter(seat=seat)["share"])
    print(f"{bot} against three {rival}: {mean(sum(shares) / len(shares)).text(percent=True)}")


def speed() -> None:
    for rules in cc.DungeonDealer(), cc.DungeonDealer(skills=True):
        for checked in False, True:
            title = f"{rules.skills=}, {checked=}, to python_block_dominoes"
            race(title, engine(rules, checked), dominoes(checked), 1)
    for rules in cc.DungeonDealer(), cc.DungeonDealer(players=6, levels=6, skills=True):
        history = cc.Game(rules, 0, ["greedy"] * rules.players).history
        views = [state.view(state.to_act) for state, *_ in history if len(state.moves()) > 1]
        for name, ask in (
            ("expert", lambda view: view.rules.bots["expert"](view, Random(0))),
            ("advise", cc.advise),
        ):
            times = [_seconds(ask, view) for view in views]
            print(
                f"{rules.players} players, {rules.levels} levels, {name}: "
                f"median {statistics.median(times):.3f} s, slowest {max(times):.3f} s"
            )


def _seconds(ask, view: cc.View) -> float:
    started = time.process_time()
    ask(view)
    return time.process_time() - started


if __name__ == "__main__":
    {"speed": speed, "strength": strength}[sys.argv[1]](*sys.argv[2:])
