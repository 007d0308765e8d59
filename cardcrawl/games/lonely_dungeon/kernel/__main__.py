"""Compile the kernel now, so that no simulation has to wait for it."""

import time

from cardcrawl.games.lonely_dungeon.bots import TRAINED_DICE, TRAINED_LIFE
from cardcrawl.games.lonely_dungeon.kernel.runner import run

if __name__ == "__main__":
    for bot, players in ("random", "random and greedy"), ("expert", "the experts"):
        started = time.perf_counter()
        run(TRAINED_DICE[0], TRAINED_LIFE, bot, [0], max_moves=1)
        print(f"Ready for {players} after {time.perf_counter() - started:.1f} s")
