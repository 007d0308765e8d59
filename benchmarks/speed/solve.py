"""Exact search.

`cc.solve` for the score in The Lonely Dungeon, each position in a process of its own. The size is
the share of [the budget](search.md) that a position takes. The peer is the plain expectimax that
the tests check it against, which is stopped after 5 s and then not tried on larger positions.
"""

import signal
from collections.abc import Iterator

import cardcrawl as cc
from benchmarks.measuring import duration, figure, peak_megabytes, process, table, timed
from cardcrawl.search.exact import BUDGET, Solver
from tests.search.plain_solver import plain_solver

PATIENCE = 5
DUNGEON = cc.LonelyDungeon()
POTIONS = "2c 3c 4c 5c 6c 7c 8c 9c"
MONSTERS = "12e 12c 11o 11c 10e 10c 5e 4e 3e 2e"
POSITIONS = {
    "8 cards": DUNGEON.position(life=12, table="12e 3c 4o 9b", hand="1o 5o", deck="9e 10c 6c 7e"),
    "10 monsters": DUNGEON.position(table="12e 9b 7e 10c", deck="11o 8e 6b 5e 4b 3e"),
    "the hardest 10 cards found, default options": DUNGEON.position(
        deck=f"12o 11o {POTIONS}", hand="1o 2o 3o 4o 5o 6o 7o"
    ),
    "the hardest 10 cards found, any options (`life=8`)": cc.LonelyDungeon(life=8).position(
        deck=f"12e 1c {POTIONS}", hand="1o 2o 3o 4o 6o 7o 8o 12o"
    ),
    "12 cards with a joker": DUNGEON.position(
        table="J 12e 4o 5c", deck="9e 8b 7e 6o 3c 2e 10c 11b"
    ),
    "14 monsters, `die=20, life=24`": cc.LonelyDungeon(die=20, life=24).position(
        deck=f"{MONSTERS} 9e 8e 7e 6e"
    ),
    "the opening deal": cc.Game(DUNGEON, seed=7).state,
}


def ours(state: cc.State) -> tuple[float, bool, float]:
    cc.solve(DUNGEON.position(table="2e 3e"))  # loads the code
    solver = Solver(state.rules, "score")
    seconds = timed(solver.attempt, state)
    return seconds, bool(solver.attempt(state)), solver.spent / BUDGET


def plain(state: cc.State) -> float | None:
    def give_up(*_: object) -> None:
        raise TimeoutError

    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, PATIENCE)
    try:
        return timed(plain_solver("score"), state)
    except TimeoutError:
        return None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def rows() -> Iterator[list[str]]:
    keeps_up = True
    for name, state in POSITIONS.items():
        with process() as call:
            (seconds, is_solved, share), peak = call(ours, state), call(peak_megabytes)
            peer = ""
            if keeps_up and (theirs := call(plain, state)):
                peer = f"{duration(theirs)}, {figure(theirs / seconds)} times as long"
            elif keeps_up:
                peer, keeps_up = f"over {PATIENCE} s", False
        result = f"{'solved' if is_solved else 'refused'} in {duration(seconds)}"
        yield [name, result, f"{share:.1%}", f"{peak:.0f}", peer]


def report() -> None:
    table(["Position", "Result", "Budget", "MB", "The peer"], rows())
