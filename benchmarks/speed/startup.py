"""Starting up.

The first table times a new Python process that runs one line, as the median of three, against one
that imports OpenSpiel's Python games. Compiling is timed once, with an empty cache.

The second table opens the code of a game of Tower of Aces, against playing its moves in `cc.Game`.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator

import cardcrawl as cc
from benchmarks.measuring import duration, figure, peak_megabytes, process, table, timed
from benchmarks.playing import ENDLESS, long_game

PEER = "import open_spiel.python.games"
SIMULATE = "import cardcrawl as cc; cc.simulate(cc.LonelyDungeon(), '{}', 1)"
LINES = {
    "`import cardcrawl`": "import cardcrawl",
    "That, and a first table": "import cardcrawl as cc; cc.play('lonely-dungeon')",
    "That, and a first simulation, already compiled": SIMULATE.format("greedy"),
}
COMPILING = {
    "The same, compiling": SIMULATE.format("greedy"),
    "Then compiling for an expert": SIMULATE.format("expert"),
}
READING = """
from time import process_time
seconds = process_time()
from benchmarks.measuring import peak_megabytes
print(seconds, peak_megabytes())
"""


def run(line: str, repeats: int = 3, **environment: str) -> tuple[float, float]:
    command = [sys.executable, "-c", line + READING]
    runs = [subprocess.check_output(command, env=os.environ | environment) for _ in range(repeats)]
    seconds, peaks = zip(*(map(float, printed.split()) for printed in runs), strict=True)
    return statistics.median(seconds), statistics.median(peaks)


def rows() -> Iterator[list[str]]:
    compileall.compile_dir(cc.__path__[0], quiet=1)  # as pip does, and has done for the peer
    peer, peer_peak = run(PEER)

    def row(name: str, seconds: float, peak: float) -> list[str]:
        times = duration(seconds), duration(peer), figure(seconds / peer)
        return [name, *times, f"{peak:.0f}, {peer_peak:.0f}"]

    for name, line in LINES.items():
        yield row(name, *run(line))
    with tempfile.TemporaryDirectory() as empty:
        for name, line in COMPILING.items():
            yield row(name, *run(line, 1, NUMBA_CACHE_DIR=empty))


def loading(seed: int, moves: list[str]) -> list[str]:
    def play() -> cc.Game:
        game = cc.Game(ENDLESS, seed)
        for move in moves:
            game.play(move)
        return game

    code = play().code()
    rounds = [(timed(cc.load, code), timed(play)) for _ in range(5)]
    ours, peer = map(statistics.median, zip(*rounds, strict=True))
    return [duration(ours), duration(peer), figure(ours / peer), f"{peak_megabytes():.0f}"]


def loading_rows() -> Iterator[list[str]]:
    for length in 50, 500:
        with process() as call:
            yield [f"{length} moves", *call(loading, *long_game(length))]


def report() -> None:
    table(["Start", "Time", "The peer's", "Times as long", "MB: ours, the peer's"], rows())
    table(["`cc.load`", "Time", "The peer's", "Times as long", "MB"], loading_rows())
