"""Monte Carlo values: play on to the end with a simple bot, many times."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import NormalDist, fmean
from typing import Final, NamedTuple

from cardcrawl.core.luck import luck
from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Bot, Goal, Rules, random_bot
from cardcrawl.core.state import CHANCE, State, View
from cardcrawl.search.goals import payoffs

MAX_PLAYOUT: Final = 2000
MIN_ROUNDS: Final = 2
# Two rounds say very little, so even the smallest budget goes on to four while they are cheap.
_FAIR_ROUNDS, _CHEAP_STEPS = 4, 5000
_Z: Final = NormalDist().inv_cdf(0.975)
_STUDENT: Final = (12.707, 4.303, 3.183, 2.777)  # 1 to 4 degrees of freedom, rounded up


class Sampled(NamedTuple):
    """A mean over playouts, and its 95% interval."""

    mean: float
    low: float
    high: float


def sampled_values(
    view: View, firsts: Sequence[Move | None], goal: Goal, rng: Random, steps: int
) -> list[Sampled]:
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


def _playout(state: State, bot: Bot, seed: int) -> tuple[State, int]:
    rng = Random(seed)
    uses: Counter[str] = Counter()
    for length in range(MAX_PLAYOUT):
        seat = state.to_act
        if seat is None:
            return state, length
        if seat == CHANCE:
            source = state.source
            step = state.outcome(luck(seed, source, uses[source]))
            uses[source] += 1
        else:
            choice = bot(state.view(seat), rng)
            step = choice if isinstance(choice, Move) else state.check(choice)
        state = state.after(step)
    return state, MAX_PLAYOUT


def win_rate(wins: int, games: int, unfinished: int = 0) -> Sampled:
    """Wilson's interval, stretched to allow that every unfinished game might have been won."""
    low = _wilson(wins, games, -_Z) if wins else 0.0
    high = _wilson(wins + unfinished, games, _Z) if wins + unfinished < games else 1.0
    return Sampled(wins / games, low, high)


def _wilson(wins: int, games: int, z: float) -> float:
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4)
    return (wins + z * z / 2 + spread) / (games + z * z)


def mean_score(scores: Sequence[int], so_far: int) -> Sampled:
    """Student's interval, widened towards the score `so_far` as if one playout had stopped there.

    A few playouts can all miss an early end, and would then claim far too much precision.
    Scores that all agree are treated as if one were a point off.
    """
    count, mean = len(scores), fmean(scores)
    squares = max(sum((score - mean) ** 2 for score in scores), 1 - 1 / count)
    below, above = (
        _student(count - 1) * math.sqrt((squares + max(0, gap) ** 2) / (count - 1) / count)
        for gap in (mean - so_far, so_far - mean)
    )
    return Sampled(mean, mean - below, mean + above)


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: a table, then Fisher's series in 1 / freedom."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.6 / freedom**4
