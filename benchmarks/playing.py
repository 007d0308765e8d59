"""Random play by the same loop in cardcrawl and in OpenSpiel, and the games that parts share."""

from collections.abc import Sequence
from random import Random
from typing import Any

import cardcrawl as cc
from benchmarks.measuring import Work

GAMES = [cc.LonelyDungeon(), cc.DungeonDealer(), cc.TowerOfAces(), cc.TesselateCrypt()]
ENDLESS = cc.TowerOfAces(extra_life=9999)


def engine(rules: cc.Rules, checked: bool) -> Work:
    rng = Random(0)
    return lambda games: sum(playout(rules.start(), rng, checked) for _ in range(games))


def playout(state: cc.State, rng: Random, checked: bool = False) -> int:
    steps = 0
    while not state.is_over:
        if state.to_act == cc.CHANCE:
            step = _sample(state.chances(), rng)
        else:
            step = rng.choice(state.moves())
        state, steps = state.apply(step) if checked else state.after(step), steps + 1
    return steps


def dominoes_game() -> Any:
    import pyspiel
    from open_spiel.python.games import block_dominoes  # noqa: F401 (registers the game)

    return pyspiel.load_game("python_block_dominoes")


def dominoes(checked: bool) -> Work:
    return spiel(dominoes_game(), checked)


def spiel(game: Any, checked: bool) -> Work:
    rng = Random(0)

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

    return lambda games: sum(play() for _ in range(games))


def _sample(chances: Sequence[tuple[Any, Any]], rng: Random) -> Any:
    left = rng.random()
    for outcome, probability in chances:
        left -= float(probability)
        if left < 0:
            return outcome
    return chances[-1][0]


def long_game(moves: int) -> tuple[int, list[str]]:
    """A seed of `ENDLESS`, and the first moves of a random game that lasts longer."""
    seed, played = -1, []
    while len(played) <= moves:
        seed += 1
        history = cc.Game(ENDLESS, seed, ["random"]).history
        played = [str(step) for before, step, _ in history if before.to_act == 0]
    return seed, played[:moves]
