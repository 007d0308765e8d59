"""The expert: patient habits, checked in a fight by playing each move to the end of the round."""

from random import Random
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.core.state import CHANCE
from cardcrawl.games.tesselate_crypt.bots.habits import habit
from cardcrawl.games.tesselate_crypt.bots.worth import standing, to_party
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.magic.rules.turns import WAIT

_MOST_MOVES: Final = 10
_MOST_STEPS: Final = 150
_MARGIN: Final = 0.25
_CLEAR_IN_TIME: Final = 1.0
_SEARCHED: Final = frozenset(
    ["cast", "activate", "attack", "block", "target", "mode", "x", "power", "toughness", "done"]
) | {"use", "choose"}


def best_move(board: Crypt, rng: Random) -> Move:
    usual = habit(board, patient=True)
    if not board.monsters or usual.verb not in _SEARCHED:
        return usual
    others = [it for it in dict.fromkeys(board.options) if it not in (usual, WAIT)]
    others = [it for it in others if it.verb in _SEARCHED][-_MOST_MOVES:]
    if not others:
        return usual
    seed = rng.getrandbits(32)
    best, to_beat = usual, _round_played_out(board, usual, seed) + _MARGIN
    if to_beat >= _flawless(board):
        return usual
    for move in others:
        if (value := _round_played_out(board, move, seed)) > to_beat:
            best, to_beat = move, value
    return best


def _flawless(board: Crypt) -> float:
    """The standing if every monster were to die at no cost, which is not worth improving on."""
    return standing(board) - sum(to_party(board, it) for it in board.monsters)


def _round_played_out(start: Crypt, move: Move, seed: int) -> float:
    """The party's standing at the next upkeep, with a bonus if it got a main phase to use."""
    board, luck, bonus = start.copy(), None, 0.0
    board.answer(move)
    for _ in range(_MOST_STEPS):
        if not board.pending or board.round > start.round:
            break
        if board.phase == "main 2" and not board.monsters:
            bonus = _CLEAR_IN_TIME
        if board.to_act == CHANCE:
            luck = luck or Random(seed)
            board.answer(luck.choice(board.options))
        else:
            board.answer(habit(board, patient=True, delves=False))
    return standing(board) + bonus if board.living else -999
