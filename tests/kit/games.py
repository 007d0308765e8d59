"""Games for the kit's tests: the tutorial's, one with hidden hands, and one of any size."""

from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from random import Random

import nbformat

import cardcrawl as cc
from cardcrawl import kit

TUTORIAL = Path(__file__).parents[2] / "tutorials" / "write-a-game.ipynb"


def tutorial_source():
    """The cells that make the game, as one file."""
    cells = nbformat.read(TUTORIAL, as_version=4).cells
    return "\n\n\n".join(it.source for it in cells if "game" in it.metadata.get("tags", ())) + "\n"


def tutorial_names():
    names = {"__name__": __name__}
    exec(tutorial_source(), names)
    return names


@dataclass(frozen=True)
class Tricks(kit.Tabletop):
    """Each plays a card, and the higher takes the trick. Once, a card may be boosted by a die."""

    players = 2
    size: int = kit.number(5, "Cards in a hand", 1, 20)

    def start(self):
        return Deal(self, kit.Pile.shuffled(kit.spanish.DECK))

    def table(self, view):
        me, rival = view.seat, 1 - view.seat
        return [
            *(kit.Gauge(self.seat_name(n), view.won[n], self.size, "crown") for n in (0, 1)),
            kit.Heap("Stock", view.stock),
            kit.Die("Boost", 6, view.roll),
            kit.Row(self.seat_name(rival), view.hands[rival], small=True),
            kit.Row("Trick", view.trick),
            kit.Row("Your hand", view.hands[me]),
        ]


@dataclass(frozen=True)
class Deal(cc.State):
    rules: Tricks
    stock: kit.Pile
    hands: tuple[tuple[kit.Card, ...], ...] = ((), ())
    trick: tuple[kit.Card, ...] = ()
    won: tuple[int, int] = (0, 0)
    roll: int | None = None
    is_rolling: bool = False

    @property
    def is_dealing(self):
        return len(self.stock) > 48 - 2 * self.rules.size

    @property
    def to_act(self):
        if self.is_dealing or self.is_rolling:
            return cc.CHANCE
        return None if sum(self.won) == self.rules.size else len(self.trick) % 2

    def moves(self):
        if self.to_act not in (0, 1):
            return []
        verbs = ["play", "boost"] if self.to_act == 0 and self.roll is None else ["play"]
        return [cc.Move(verb, card) for card in self.hands[self.to_act] for verb in verbs]

    def chances(self):
        return kit.draws(self.stock) if self.is_dealing else kit.rolls(6) * self.is_rolling

    def after(self, step):
        (it,), hands = step.args, list(self.hands)
        if step.verb == "roll":
            return replace(self, roll=it, is_rolling=False)
        if step.verb == "draw":
            hands[len(self.stock) % 2] = tuple(sorted((*hands[len(self.stock) % 2], it)))
            return replace(self, stock=self.stock.draw(it), hands=tuple(hands))
        hands[self.to_act] = kit.without(hands[self.to_act], it)
        if self.to_act == 0:
            return replace(self, hands=tuple(hands), trick=(it,), is_rolling=step.verb == "boost")
        led = self.trick[0].rank + (self.roll or 0) >= it.rank
        won = self.won[0] + led, self.won[1] + (not led)
        return replace(self, hands=tuple(hands), trick=(*self.trick, it), won=won)

    @property
    def scores(self):
        return self.won

    @property
    def winners(self):
        return tuple(n for n in (0, 1) if self.is_over and self.won[n] == max(self.won))

    def view(self, seat):
        hands = [hand if n == seat else (None,) * len(hand) for n, hand in enumerate(self.hands)]
        unseen = kit.Pile.shuffled([*self.stock, *self.hands[1 - seat]])
        return Seen(replace(self, stock=unseen, hands=tuple(hands)), seat, self.to_act)


@dataclass(frozen=True)
class Seen(cc.View):
    known: Deal
    seat: int
    to_act: int | None

    def __getattr__(self, name):
        if name == "known":
            raise AttributeError(name)
        return getattr(self.known, name)

    @property
    def stock(self):
        return len(self.known.stock) - len(self.hands[1 - self.seat])

    def moves(self):

        return self.sample(Random(0)).moves() if self.to_act == self.seat else []

    def sample(self, rng):
        cards, hands = list(self.known.stock), list(self.hands)
        rng.shuffle(cards)
        hands[1 - self.seat] = tuple(sorted(cards.pop() for _ in hands[1 - self.seat]))
        return replace(self.known, stock=kit.Pile.shuffled(cards), hands=tuple(hands))


@dataclass(frozen=True)
class Showcase(kit.Tabletop):
    """One step, of those given, at a table of the given parts."""

    parts: tuple = ()
    offered: tuple = ()
    by_chance: bool = False

    def start(self):
        return Shown(self)

    def table(self, view):
        return self.parts


@dataclass(frozen=True)
class Shown(cc.State):
    rules: Showcase
    step: str = ""
    scores = (0,)
    winners = ()

    @property
    def to_act(self):
        return None if self.step else cc.CHANCE if self.rules.by_chance else 0

    def moves(self):
        return self.rules.offered if self.to_act == 0 else ()

    def chances(self):
        steps = self.rules.offered if self.to_act == cc.CHANCE else ()
        return [(step, Fraction(1, len(steps))) for step in steps]

    def after(self, step):
        return replace(self, step=str(step))
