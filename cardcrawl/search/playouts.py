"""Monte Carlo values: play on to the end with a simple bot, many times."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Final

from cardcrawl.core.luck import Streams
from cardcrawl.core.moves import Move
from cardcrawl.core.playing import play_out
from cardcrawl.core.rules import Bot, Rules, random_bot
from cardcrawl.core.state import Goal, State, View
from cardcrawl.core.values import Value
from cardcrawl.search.goals import payoffs
from cardcrawl.search.intervals import mean_score, win_rate

MAX_PLAYOUT: Final = 2000
MIN_ROUNDS: Final = 2
# Two rounds say very little, so even the smallest budget goes on to four while they are cheap.
_FAIR_ROUNDS, _CHEAP_STEPS = 4, 5000


def sampled_values(
    view: View, firsts: Sequence[Move | None], goal: Goal, rng: Random, steps: int
) -> list[Value]:
    """The value to `view.seat` of each first move (None for no move), in about `steps` steps.

    Within a round, all the moves meet the same hidden cards and the same luck, so that
    their differences are less noisy than their values.
    """
    bot = playout_bot(view.rules)
    results: list[list[int]] = [[] for _ in firsts]
    unfinished = [0] * len(firsts)
    rounds = spent = 0
    while spent < steps or rounds < (_FAIR_ROUNDS if spent < _CHEAP_STEPS else MIN_ROUNDS):
        rounds += 1
        world, seed = view.sample(rng), rng.getrandbits(63)
        for at, first in enumerate(firsts):
            end, length = _playout(world if first is None else world.after(first), bot, seed)
            results[at].append(payoffs(end, goal)[view.seat])
            unfinished[at] += not end.is_over
            spent += length + 2  # setting up costs something, even with nothing left to play
    if goal == "score":
        return [mean_score(scores, world.scores[view.seat]) for scores in results]
    return [win_rate(sum(won), len(won), n) for won, n in zip(results, unfinished, strict=True)]


def playout_bot(rules: Rules) -> Bot:
    return rules.bots.get("greedy", random_bot)


def _playout(start: State, bot: Bot, seed: int) -> tuple[State, int]:
    rng, end, length = Random(seed), start, 0

    def choose(state: State, seat: int) -> Move:
        choice = bot(state.view(seat), rng)
        return choice if isinstance(choice, Move) else state.check(choice)

    for _, state in islice(play_out(start, Streams(seed).next, choose), MAX_PLAYOUT):
        end, length = state, length + 1
    return end, length
