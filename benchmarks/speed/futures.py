"""Futures.

`cc.futures` from a Dungeon table of four monsters with the rest unseen, for a bot that fights the
first. The peer is a hand-written walk that merges equal states in a `Counter`. The second table
has the time and memory in which each game refuses to list its whole future.
"""

from collections import Counter
from fractions import Fraction
from statistics import median

import cardcrawl as cc
from benchmarks.measuring import ROUNDS, duration, peak_megabytes, process, table, target, timed
from benchmarks.playing import GAMES

TABLE = "5e 7b 9e 3b"
DUNGEON = cc.LonelyDungeon()
DEALT = DUNGEON.position(
    table=TABLE, deck=[card for card in DUNGEON.start().deck if card not in TABLE.split()]
)


def fights(view: cc.View, rng: object) -> cc.Move:
    return next(move for move in view.moves() if move.verb == "fight")


def by_hand(moves: int) -> Counter[cc.State]:
    layer = Counter({DEALT: Fraction(1)})
    for _ in range(moves):
        waiting = [(it.after(fights(it.view(0), None)), odds) for it, odds in layer.items()]
        layer = Counter()
        while waiting:
            drawn: Counter[cc.State] = Counter()
            for state, odds in waiting:
                if state.to_act != cc.CHANCE:
                    layer[state] += odds
                for outcome, chance in state.chances():
                    drawn[state.after(outcome)] += odds * chance
            waiting = [*drawn.items()]
    return layer


def refusal(rules: cc.Rules) -> tuple[float, float]:
    def ask() -> None:
        try:
            cc.futures(cc.Game(rules, 1).state, "random")
        except cc.TooLarge:
            return
        raise AssertionError("It was not refused.")

    cc.futures(DEALT, fights, moves=0)  # loads the code
    return timed(ask), peak_megabytes()


def report() -> None:
    ahead = cc.futures(DEALT, fights, moves=2)
    assert dict(ahead.of("state")) == by_hand(2)
    rounds = [
        (timed(lambda: cc.futures(DEALT, fights, moves=2)), timed(by_hand, 2))
        for _ in range(ROUNDS)
    ]
    ours, theirs = map(median, zip(*rounds, strict=True))
    ratio = median(mine / peer for mine, peer in rounds)
    row = ["Two fights", f"{len(ahead):,}", duration(ours), duration(theirs), f"{ratio:.2f}"]
    table(["Question", "States", "Time", "The peer's", "Times as long"], [row])
    target("futures is no slower than a hand-written walk", ratio <= 1)
    rows = []
    for rules in GAMES:
        with process() as call:
            seconds, peak = call(refusal, rules)
        rows.append([rules.title, duration(seconds), f"{peak:.0f}"])
        target(f"futures refuses {rules.title} under 500 MB", peak < 500)
    table(["Game", "Refused in", "MB"], rows)
