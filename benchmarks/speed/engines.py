"""Steps of random play. The peer is OpenSpiel's `python_block_dominoes` in the same loop. Our
`apply` checks that a step is legal and `after` does not, and the peer does likewise in each row.
The peer of compiled code is C++ Hearts.
"""

import itertools
from collections.abc import Iterator
from functools import partial
from importlib import import_module

import cardcrawl as cc
from benchmarks.measuring import Row, Work, race, target
from benchmarks.playing import GAMES, dominoes, engine

DUNGEON, DEALER, TOWER, CRYPT = GAMES
ENGINES = [  # each with the least ratio that it aims at
    (DUNGEON.title, DUNGEON, 1),
    (DEALER.title, DEALER, 2),
    (f"{DEALER.title} with skills", cc.DungeonDealer(skills=True), 1),
    (TOWER.title, TOWER, 2),
    (CRYPT.title, CRYPT, 0.5),
]
KERNELS = [(DUNGEON, 10, "lonely_dungeon", 8, 20), (TOWER, 5, "tower_of_aces", TOWER)]


def kernel(game: str, *settings: object) -> Work:
    import numpy as np

    records = import_module(f"cardcrawl.games.{game}.bots.kernel.runner").records
    firsts = itertools.count(0, 10**9)

    def play(games: int) -> int:
        played = records(*settings, "random", next(firsts) + np.arange(games), 1000)
        return int(played["moves"].sum() + played["outcomes"].sum())

    return play


def hearts() -> Work:
    import pyspiel

    game, seeds = pyspiel.load_game("hearts"), itertools.count()
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play() -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(seeds))
        return state.move_number()

    return lambda games: sum(play() for _ in range(games))


def rows() -> Iterator[Row]:
    for name, rules, least in ENGINES:
        result = race(partial(engine, rules, False), partial(dominoes, False))
        target(f"{name} is {least} times as fast as dominoes", result.ratio >= least)
        yield result.row(f"{name}, `after`")
    for rules in GAMES:
        result = race(partial(engine, rules, True), partial(dominoes, True))
        target(
            f"{rules.title}'s `apply` is as fast as dominoes", result.ratio >= 1 or rules is CRYPT
        )
        yield result.row(f"{rules.title}, `apply`")
    for rules, least, *settings in KERNELS:
        result = race(partial(kernel, *settings), hearts)
        target(f"{rules.title}'s kernel is {least} times as fast as Hearts", result.ratio >= least)
        yield result.row(f"{rules.title}, compiled")
