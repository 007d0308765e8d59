"""A hint is the median over a greedy game, with the slowest in brackets. Its peer is 50 simulations
of OpenSpiel's Python MCTS there. A review is of that game. An estimate's peer is a random playout.
A hint's ×10 is for `effort=10`, which adds no work where the hint is exact or a network's alone.
"""

import itertools
import statistics
import sys
from collections.abc import Iterator
from functools import partial
from random import Random

import cardcrawl as cc
from benchmarks.measuring import (
    Row,
    Work,
    duration,
    megabytes,
    peak_megabytes,
    process,
    race,
    target,
    timed,
    times,
)
from benchmarks.playing import GAMES, playout
from cardcrawl.search.judge import Advice

POSITIONS, SIMULATIONS, SEED = 10, 50, 1
DUNGEON, DEALER, TOWER, CRYPT = GAMES
CASES = {
    DUNGEON.title: DUNGEON,
    "the same, `die=10, life=25`": cc.LonelyDungeon(die=10, life=25),
    DEALER.title: DEALER,
    "the same, six players and levels, skills": cc.DungeonDealer(players=6, levels=6, skills=True),
    TOWER.title: TOWER,
    CRYPT.title: CRYPT,
}


def greedy_game(rules: cc.Rules) -> cc.Game:
    return cc.Game(rules, SEED, ["greedy"] * rules.players)


def hint(state: cc.State, effort: float = 1) -> None:
    view = state.view(state.to_act)
    advice = Advice(view, effort)
    for goal in "win", "score":
        advice.ranking(goal)
    state.rules.narrator.odds(view)


def ours(rules: cc.Rules) -> tuple[int, float, float, float, float, float]:
    game = greedy_game(rules)
    states = [record.before for record in game.history]
    last, *choices = [at for at, state in enumerate(states) if len(state.moves()) > 1][::-1]
    hint(states[last]), cc.review  # loads the code and the networks
    hints = {timed(hint, states[at]): at for at in choices[:: -(-len(choices) // POSITIONS)]}
    middle, peak = statistics.median_high(hints), peak_megabytes()
    tenfold = timed(hint, states[hints[middle]], 10) / middle
    return hints[middle], middle, max(hints), peak, tenfold, peak_megabytes()


def review(rules: cc.Rules) -> tuple[float, bool]:
    return timed(partial(cc.review, progress=False), greedy_game(rules)), "numba" in sys.modules


def tree_search(rules: cc.Rules, steps: int) -> float | None:
    import numpy as np
    from open_spiel.python.algorithms import ismcts, mcts

    from cardcrawl.adapters import openspiel_game

    if rules.encoding() is None:
        return None
    game, rng = openspiel_game(rules), np.random.RandomState(0)
    state, evaluator = game.new_initial_state(), mcts.RandomRolloutEvaluator(1, rng)
    for record in greedy_game(rules).history[:steps]:
        state.apply_action(state.string_to_action(record.step))
    if rules.players > 1:
        bot = ismcts.ISMCTSBot(game, evaluator, 1.0, SIMULATIONS, random_state=rng)
    else:
        bot = mcts.MCTSBot(game, 1.0, SIMULATIONS, evaluator, random_state=rng)
    return timed(bot.step, state)


def valuing(rules: cc.Rules, is_learned: bool) -> Work:
    states = itertools.cycle([record.before for record in greedy_game(rules).history])
    value = rules.estimator("win") if is_learned else partial(playout, rng=Random(0))
    return lambda count: len([value(state) for state in itertools.islice(states, count)])


def rows() -> Iterator[Row]:
    for name, rules in CASES.items():
        with process() as call:
            steps, middle, slowest, peak, tenfold, later_peak = call(ours, rules)
            seconds, has_compiled = call(review, rules) if rules in GAMES else (0, False)
            peer = call(tree_search, rules, steps)
        is_quick = middle <= 0.3 and slowest <= 1 and seconds <= 3 and not has_compiled
        aim = f"{name}: hints in 0.3 s, at worst 1 s, a review in 3 s"
        target(aim, is_quick or rules not in GAMES)
        row = times("", middle, peer) if peer else Row("", duration(middle))
        yield row._replace(
            what=f"A hint{' and a review' * bool(seconds)}: {name}",
            ours=f"{duration(middle)} ({duration(slowest)})"
            + f"; {duration(seconds)}" * bool(seconds),
            megabytes=megabytes(peak),
            tenfold=f"{tenfold:.1f}, {later_peak:.0f} MB",
        )
    for rules in DUNGEON, TOWER:
        result = race(partial(valuing, rules, True), partial(valuing, rules, False))
        yield result.row(f"`rules.estimator`: {rules.title}")
