"""Monte Carlo values: play on to the end with a simple bot, many times."""

from collections.abc import Sequence
from random import Random
from typing import Final, Protocol, runtime_checkable

from cardcrawl.core.luck import Streams
from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Bot, Goal, Rules, random_bot
from cardcrawl.core.state import CHANCE, State, View
from cardcrawl.search.goals import payoffs
from cardcrawl.search.intervals import Sampled, mean_score, win_rate

MAX_PLAYOUT: Final = 2000
MIN_ROUNDS: Final = 2
# Two rounds say very little, so even the smallest budget goes on to four while they are cheap.
_FAIR_ROUNDS, _CHEAP_STEPS = 4, 5000


@runtime_checkable
class PlaysItselfOut(Protocol):
    """Rules with quicker playouts of their own. The method is optional."""

    def played_out(
        self, view: View, firsts: Sequence[Move | None], goal: Goal, rng: Random, effort: float
    ) -> Sequence[Sampled | tuple[float]]:
        """As `sampled_values`, in about a tenth of a second times `effort`.

        Playouts that stop early at a learned estimate give the mean alone, with no interval.
        """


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
    rng, luck = Random(seed), Streams(seed)
    for length in range(MAX_PLAYOUT):
        seat = state.to_act
        if seat is None:
            return state, length
        if seat == CHANCE:
            step = state.outcome(luck.next(state.source))
        else:
            choice = bot(state.view(seat), rng)
            step = choice if isinstance(choice, Move) else state.check(choice)
        state = state.after(step)
    return state, MAX_PLAYOUT
