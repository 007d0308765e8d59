"""A fight without items as a Markov chain, whose steps come from the engine itself.

A node is a state with no damage on record. Damage rides on the edges instead, so one node
serves every amount of LP. Weights are whole numbers over one denominator, which keeps them exact.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import count
from math import lcm
from typing import Final, NamedTuple, cast

from cardcrawl.core.state import State, exact_chances

from .agenda import SOURCES
from .deck import DrawPile
from .floors import UNEXPLORED
from .moves import ATTACK, END, TAKE
from .next_state import NextState
from .rooms import fighter
from .situation import Situation
from .steps import take_step

_IMMORTAL: Final = 10**12
_SUMS_A_STEP: Final = 60  # adding two weights is this much cheaper than a step of the engine
_NO_DECK: Final = DrawPile((), 0)
_WON: Final = -1


class Ends(NamedTuple):
    """The chance of winning with each amount of damage taken, and of dying."""

    won: dict[int, Fraction]
    lost: Fraction

    @property
    def unresolved(self) -> Fraction:
        return 1 - self.lost - sum(self.won.values())


class _Edges(NamedTuple):
    """A weight for each next node with the damage on the way, and the sum of the weights."""

    weights: Counter[tuple[int, int]]
    total: int


def fight_ends(state: Situation, budget: int) -> Ends:
    """Follows ever more draws from the deck, until nothing or no budget is left."""
    chain, play = _Chain(type(state), budget), NextState(state)
    play.life, play.damage = _IMMORTAL, 0
    start = chain.node(play)
    best = Ends({}, Fraction(0))
    for draws in count(state.source == "deck"):
        best = min(chain.run(*start, state.spare, draws), best, key=lambda it: it.unresolved)
        if not best.unresolved or chain.budget <= 0:
            break
    return best


class _Chain:
    def __init__(self, kind: type[Situation], budget: float) -> None:
        self._kind, self.budget = kind, budget
        self._states: list[Situation] = []
        self._numbers: dict[Situation, int] = {}
        self._edges: dict[int, _Edges] = {}

    def node(self, play: NextState) -> tuple[int, int]:
        """Play on to the next die or card. Gives that node, and the damage on the way."""
        while play.enemies and (kind := play.agenda[0].kind) not in SOURCES:
            weakest = min(play.enemies, key=lambda it: it.life + it.shield)
            turn = ATTACK[weakest.card] if play.attacks_left else END
            take_step(play, TAKE if kind == "hit" else turn)
        damage, play.damage, play.incoming = play.damage + play.incoming, 0, 0
        if not play.enemies:
            return _WON, damage
        if not _will_draw(play):
            play.deck, play.discards, play.rooms, play.fled = _NO_DECK, (), UNEXPLORED, ()
        state = play.frozen(self._kind)
        number = self._numbers.setdefault(state, len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number, damage

    def run(self, start: int, damage: int, spare: int, most_draws: int) -> Ends:
        """Push all the probability forward, a die or a card at a time."""
        won: defaultdict[int, Fraction] = defaultdict(Fraction)
        lost, scale = Fraction(damage > spare), 1
        layer = {} if lost else {(start, 0): {damage: 1}}
        spare_sums = self.budget / 2  # so that nodes already built are not wasted
        while layer:
            moving = []
            for (node, draws), weights in sorted(
                layer.items(), key=lambda it: -sum(it[1].values())
            ):
                if node == _WON:
                    for taken, weight in weights.items():
                        won[taken] += Fraction(weight, scale)
                    continue
                draws += self._states[node].source == "deck"
                if draws <= most_draws and self.budget > -spare_sums and (out := self._out(node)):
                    moving.append((out, draws, weights))
                    self.budget -= len(out.weights) * (4 + len(weights)) / _SUMS_A_STEP
            common = lcm(*(out.total for out, _, _ in moving))
            layer, dying, scale = {}, 0, scale * common
            for out, draws, weights in moving:
                for (node, damage), share in out.weights.items():
                    share *= common // out.total
                    following = layer.setdefault((node, draws), {})
                    for taken, weight in weights.items():
                        if (taken := taken + damage) > spare:
                            dying += weight * share
                        else:
                            following[taken] = following.get(taken, 0) + weight * share
            layer = {key: weights for key, weights in layer.items() if weights}
            lost += Fraction(dying, scale)
        return Ends(dict(won), lost)

    def _out(self, node: int) -> _Edges | None:
        if node not in self._edges and self.budget > 0:
            state = self._states[node]
            chances = exact_chances(cast(State, state))
            total = lcm(*(chance.denominator for _, chance in chances))
            weights: Counter[tuple[int, int]] = Counter()
            for outcome, chance in chances:
                share = chance.numerator * total // chance.denominator
                weights[self.node(take_step(NextState(state), outcome))] += share
            self._edges[node] = _Edges(weights, total)
            self.budget -= len(chances)
        return self._edges.get(node)


def _will_draw(play: NextState) -> bool:
    return any(fighter(it).draws and not it.turns for it in play.enemies) or any(
        SOURCES.get(task.kind) == "deck" for task in play.agenda
    )
