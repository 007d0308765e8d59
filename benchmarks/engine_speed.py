"""Random play on one core, against OpenSpiel in the same run, and how `simulate` scales.

    python benchmarks/engine_speed.py

A step is a move or a chance outcome. Times are CPU times. The exit status is 1 on a miss.
"""

import itertools
import json
import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import cardcrawl as cc

ROUNDS = 5
ROUND_SECONDS = 0.5
MAX_MEGABYTES = 500
Batch = Callable[[], int]
"""Plays some games, and returns how many steps they took."""


def kernel() -> Batch:
    import numpy as np

    from cardcrawl.games.lonely_dungeon.kernel.runner import records

    firsts = itertools.count(0, 10_000)

    def play() -> int:
        games = records(8, 20, "random", next(firsts) + np.arange(10_000), 1000)
        return int(games["moves"].sum() + games["outcomes"].sum())

    return play


def hearts() -> Batch:
    import pyspiel

    game, seeds = pyspiel.load_game("hearts"), itertools.count()
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play() -> int:
        steps = 0
        for _ in range(100):
            state = game.new_initial_state()
            pyspiel.evaluate_bots(state, bots, next(seeds))
            steps += state.move_number()
        return steps

    return play


def engine(rules: cc.Rules, checked: bool) -> Batch:
    """The same loop as for dominoes: list the moves or the chances, and pick one."""
    rng = random.Random(0)

    def play() -> int:
        state, steps = rules.start(), 0
        while not state.is_over:
            if state.to_act == cc.CHANCE:
                step = _sample(state.chances(), rng)
            else:
                step = rng.choice(state.moves())
            state, steps = state.apply(step) if checked else state.after(step), steps + 1
        return steps

    return play


def dominoes(checked: bool) -> Batch:
    import open_spiel.python.games  # noqa: F401 (registers the game)
    import pyspiel

    game, rng = pyspiel.load_game("python_block_dominoes"), random.Random(0)

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                step = _sample(state.chance_outcomes(), rng)
            else:
                step = rng.choice(state.legal_actions())
            if checked:
                state.apply_action_with_legality_check(step)
            else:
                state.apply_action(step)
            steps += 1
        return steps

    return play


def _sample(chances, rng: random.Random):
    left = rng.random()
    for outcome, probability in chances:
        left -= float(probability)
        if left < 0:
            return outcome
    return chances[-1][0]


def steps_per_second(batch: Batch) -> float:
    steps, started = 0, time.process_time()
    while (seconds := time.process_time() - started) < ROUND_SECONDS:
        steps += batch()
    return steps / seconds


def race(title: str, ours: Batch, peer: Batch, target: float) -> bool:
    """The two take turns, so that a busy machine slows both."""
    ours(), peer()
    rounds = [(steps_per_second(ours), steps_per_second(peer)) for _ in range(ROUNDS)]
    our_rate, peer_rate = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(mine / theirs for mine, theirs in rounds)
    text = f"{title}: {our_rate:,.0f} to {peer_rate:,.0f} steps/s, {ratio:.2f} times"
    return verdict(f"{text} (at least {target})", ratio >= target)


def measure_simulate(bot: str, games: int) -> None:
    """Runs in a process of its own, so that the peak memory is this simulation's."""
    cc.simulate(cc.LonelyDungeon(), bot, games=100, progress=False)
    started = time.process_time()
    cc.simulate(cc.LonelyDungeon(), bot, games=games, progress=False)
    seconds, peak = time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF)
    print(json.dumps([seconds, peak.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)]))


def scaling(bot: str) -> bool:
    (short, _), (long, megabytes) = (
        json.loads(subprocess.check_output([sys.executable, __file__, bot, str(games)]))
        for games in (100_000, 1_000_000)
    )
    return verdict(
        f"simulate, {bot}: 100,000 games in {short:.2f} s and 1,000,000 in {long:.2f} s, "
        f"{long / short:.1f} times as long (8 to 12), in {megabytes:.0f} MB (at most 500)",
        8 <= long / short <= 12 and megabytes <= MAX_MEGABYTES,
    )


def verdict(text: str, met: bool) -> bool:
    print("ok  " if met else "MISS", text, flush=True)
    return met


def main() -> bool:
    # First, while this process is small: on Linux a child's peak starts from its parent's size.
    met = [scaling("greedy")]
    met.append(race("kernel to C++ Hearts", kernel(), hearts(), 5))
    for checked, steps in (False, "unchecked"), (True, "checked"):
        title = f"Python engine to python_block_dominoes, {steps} steps"
        met.append(race(title, engine(cc.LonelyDungeon(), checked), dominoes(checked), 1))
    return all(met)


if __name__ == "__main__":
    if len(sys.argv) == 3:
        measure_simulate(sys.argv[1], int(sys.argv[2]))
    else:
        sys.exit(not main())
