"""Tower of Aces: the engine against OpenSpiel, the time for a hint, and the bots' strength.

    python -m benchmarks.tower_of_aces [speed | strength]

Times are CPU times. The exit status is 1 on a miss.
"""

import statistics
import sys
import time
from random import Random

import polars as pl

import cardcrawl as cc
from benchmarks.engine_speed import dominoes, engine, race, verdict
from cardcrawl.analysis.intervals import proportion
from cardcrawl.search.values import move_values

RULES = cc.TowerOfAces()
FIRST_SEED = 1_000_000
GAMES = {"random": 2000, "greedy": 2000, "expert": 10_000}
TARGET = 0.27


def speed() -> bool:
    met = [
        race(f"to python_block_dominoes, {steps}", engine(RULES, checked), dominoes(checked), 1)
        for checked, steps in [(False, "unchecked steps"), (True, "checked steps")]
    ]
    games = [cc.Game(RULES, seed, ["expert"]) for seed in range(4)]
    states = [it.before for game in games for it in game.history if it.before.to_act == 0]
    seconds = sorted(hint(state) for state in states[:: len(states) // 40])
    print(f"hint: median {statistics.median(seconds):.2f} s, slowest {seconds[-1]:.2f} s")
    return all(met)


def hint(state: cc.State) -> float:
    """What the Hint button does: both goals, and the odds panel that it opens."""
    started = time.process_time()
    for goal in "win", "score":
        move_values(state.view(0), goal, Random(0))
    RULES.narrator.odds(state.view(0))
    return time.process_time() - started


def wins(games: pl.DataFrame) -> str:
    return proportion(games["won"].sum(), len(games)).text(percent=True, decimals=1)


def strength() -> bool:
    for bot, count in GAMES.items():
        games = cc.simulate(RULES, bot, games=count, seed=FIRST_SEED, workers=1, progress=False)
        print(f"{bot}: {wins(games)} of {count:,}, {games['score'].mean():.2f} Aces", flush=True)
    rolls = pl.Series([cc.Game(RULES, seed).state.start_roll for seed in games["seed"]])
    for roll in range(1, 7):
        print(f"  after a first roll of {roll}: {wins(games.filter(rolls == roll))}")
    return verdict(f"the expert wins at least {TARGET:.0%}", games["won"].mean() >= TARGET)


if __name__ == "__main__":
    parts = {"speed": speed, "strength": strength}
    met = [parts[name]() for name in sys.argv[1:] or parts]
    sys.exit(not all(met))
