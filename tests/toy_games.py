"""Tiny games on the protocol, whose values can be worked out by hand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from cardcrawl import CHANCE, LonelyDungeon, Move, Rules, State, View


@dataclass(frozen=True)
class Reroll(Rules):
    """One seat rolls a die up to `rolls` times and scores the last face. The top face wins.

    With six faces, best play scores 7/2, 17/4 and 14/3 for one, two and three rolls, and
    wins with probability 1 - (5/6) ** rolls.
    """

    rolls: int = 3
    faces: int = 6
    default_goal = "score"

    def start(self) -> RerollState:
        return RerollState(self, self.rolls, 0, CHANCE)


@dataclass(frozen=True)
class RerollState(State):
    rules: Reroll
    rolls_left: int
    face: int
    actor: int | None

    @property
    def to_act(self) -> int | None:
        return self.actor

    def moves(self) -> Sequence[Move]:
        return (Move("keep"), Move("reroll")) if self.actor == 0 else ()

    def chances(self) -> Sequence[tuple[Move, Fraction]]:
        faces = range(1, self.rules.faces + 1) if self.actor == CHANCE else ()
        return [(Move("roll", face), Fraction(1, len(faces))) for face in faces]

    def after(self, step: Move) -> RerollState:
        if step.verb == "roll":
            left = self.rolls_left - 1
            return RerollState(self.rules, left, step.args[0], 0 if left else None)
        if step.verb == "keep":
            return replace(self, actor=None)
        return replace(self, face=0, actor=CHANCE)

    @property
    def scores(self) -> tuple[int, ...]:
        return (self.face,)

    @property
    def winners(self) -> tuple[int, ...]:
        return (0,) if self.is_over and self.face == self.rules.faces else ()


@dataclass(frozen=True)
class Nim(Rules):
    """Two seats take one or two stones in turn, a point each. Whoever takes the last wins.

    The seat to act wins unless the stones are a multiple of three.
    """

    stones: int = 7
    players = 2

    def start(self) -> NimState:
        return NimState(self, (0, 0), 0)


@dataclass(frozen=True)
class NimState(State):
    rules: Nim
    taken: tuple[int, int]
    turn: int

    @property
    def stones(self) -> int:
        return self.rules.stones - sum(self.taken)

    @property
    def to_act(self) -> int | None:
        return self.turn if self.stones else None

    def moves(self) -> Sequence[Move]:
        return [Move("take", count) for count in (1, 2) if count <= self.stones]

    def after(self, step: Move) -> NimState:
        taken = list(self.taken)
        taken[self.turn] += step.args[0]
        return NimState(self.rules, (taken[0], taken[1]), 1 - self.turn)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.taken

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.stones else (1 - self.turn,)


@dataclass(frozen=True)
class HighCard(Rules):
    """Two seats each get a secret card from 1 to `cards`. In turn, each stays or folds.

    A fold ends the game and gives the other seat 1 point. If both stay, the higher card
    scores 2 and the lower scores -2. The higher score wins.
    """

    cards: int = 5
    players = 2

    def start(self) -> HighCardState:
        return HighCardState(self, (), ())


@dataclass(frozen=True)
class HighCardState(State):
    rules: HighCard
    hands: tuple[int, ...]
    calls: tuple[str, ...]

    @property
    def to_act(self) -> int | None:
        if len(self.hands) < 2:
            return CHANCE
        return None if "fold" in self.calls or len(self.calls) == 2 else len(self.calls)

    def moves(self) -> Sequence[Move]:
        return (Move("stay"), Move("fold")) if self.to_act in (0, 1) else ()

    def chances(self) -> Sequence[tuple[Move, Fraction]]:
        if self.to_act != CHANCE:
            return ()
        unseen = [card for card in range(1, self.rules.cards + 1) if card not in self.hands]
        return [(Move("deal", card), Fraction(1, len(unseen))) for card in unseen]

    def after(self, step: Move) -> HighCardState:
        if step.verb == "deal":
            return replace(self, hands=(*self.hands, step.args[0]))
        return replace(self, calls=(*self.calls, step.verb))

    @property
    def scores(self) -> tuple[int, ...]:
        if not self.is_over:
            return (0, 0)
        if "fold" in self.calls:
            return (0, 1) if self.calls[0] == "fold" else (1, 0)
        return (2, -2) if self.hands[0] > self.hands[1] else (-2, 2)

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.scores.index(max(self.scores)),) if self.is_over else ()

    def view(self, seat: int) -> HighCardView:
        shown = self.calls == ("stay", "stay")
        hands = tuple(c if shown or at == seat else None for at, c in enumerate(self.hands))
        return HighCardView(self.rules, seat, self.to_act, hands, self.calls)


@dataclass(frozen=True)
class HighCardView(View):
    rules: HighCard
    seat: int
    to_act: int | None
    hands: tuple[int | None, ...]
    calls: tuple[str, ...]

    def moves(self) -> Sequence[Move]:
        return (Move("stay"), Move("fold")) if self.to_act == self.seat else ()

    def sample(self, rng: Random) -> HighCardState:
        unseen = [card for card in range(1, self.rules.cards + 1) if card not in self.hands]
        rng.shuffle(unseen)
        hands = tuple(card or unseen.pop() for card in self.hands)
        return type(self.rules.start())(self.rules, hands, self.calls)


@dataclass(frozen=True)
class Wrapper(State):
    """Another game's state, of which it passes on the members that every state must write."""

    rules: Rules
    inner: State

    to_act = property(lambda self: self.inner.to_act)
    scores = property(lambda self: self.inner.scores)
    winners = property(lambda self: self.inner.winners)

    def moves(self) -> Sequence[Move]:
        return self.inner.moves()

    def chances(self) -> Sequence[tuple[Move, Fraction]]:
        return list(self.inner.chances())

    def after(self, step: Move) -> Wrapper:
        return Wrapper(self.rules, self.inner.after(step))


@dataclass(frozen=True)
class WrappedDungeon(Rules):
    def start(self) -> Wrapper:
        return Wrapper(self, LonelyDungeon().start())
