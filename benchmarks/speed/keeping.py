"""Keeping.

Elapsed time that the store adds to a click: looking for other tabs' moves, writing the game to
the disk, and making the message for the browser. It is the median and the slowest tenth over a
whole game of greedy moves. The peer is `game.save` after each of the same moves. A full store holds
1,000 other games, and opening it is timed once.
"""

import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import cardcrawl as cc
from benchmarks.measuring import duration, figure, table, target
from benchmarks.playing import ENDLESS, GAMES, long_game
from cardcrawl.store.games import KeptGame
from cardcrawl.store.store import GAME, MAX_GAMES, Store
from cardcrawl.widgets.keeping.browser_copy import BrowserCopy

MOST_SECONDS, SEED = 0.005, 3


def elapsed(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def games() -> Iterator[tuple[str, cc.Game, list[str]]]:
    """Each at its end, with the moves that led there."""
    for rules in *GAMES, cc.TesselateCrypt(players=4):
        game, moves = cc.Game(rules, SEED), []
        while not game.state.is_over:
            moves.append(rules.bots["greedy"](game.state.view(game.state.to_act), Random(0)))
            game.play(moves[-1])
        party = ", a party of four" * (rules == cc.TesselateCrypt(players=4))
        yield rules.title + party, cc.Game(rules, SEED), moves
    seed, moves = long_game(500)
    yield f"{ENDLESS.title}, {len(moves)} moves", cc.Game(ENDLESS, seed), moves


def laps(store: Store, game: cc.Game, moves: list[str], file: Path) -> tuple[list[float], float]:
    kept = KeptGame(store, cc.Game(game.start, game.seed))
    kept.game._listeners.clear()  # so that the move itself is not timed

    def keep() -> None:
        store.sync()
        kept.catch_up()
        kept.keep()

    ours, theirs = [], []
    for move in moves:
        kept.game.play(move)
        ours.append(elapsed(keep))
        theirs.append(elapsed(kept.game.save, file))
    return statistics.quantiles(ours, n=10), statistics.median(theirs)


def report() -> None:
    with tempfile.TemporaryDirectory() as home:
        empty, full = Store(Path(home, "empty")), Store(Path(home, "full"))
        for _ in range(MAX_GAMES):
            full.put(GAME, {"filler": "x" * 1000})
        opening = elapsed(Store, Path(home, "full"))
        for store in empty, full:
            BrowserCopy(store).hear({"held": [], "records": {}, "owner": None}, json.dumps)
        rows = []
        for name, game, moves in games():
            (new, peer), (old, _) = (
                laps(it, game, moves, Path(home, "save.json")) for it in (empty, full)
            )
            target(f"keeping {name} takes at most 5 ms", max(new[4], old[4]) <= MOST_SECONDS)
            times = [f"{duration(it[4])} ({duration(it[8])})" for it in (new, old)]
            rows.append([name, *times, duration(peer), figure(new[4] / peer)])
    table(["Game", "A new store", "A full store", "The peer's", "Times as long, new"], rows)
    print(f"\nOpening the full store takes {duration(opening)}.")
