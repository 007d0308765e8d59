"""The exact odds of a position, as icepool dice and fractions."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Final, NamedTuple, TypeVar

from icepool import Die

from cardcrawl.core.errors import CardcrawlError, whole_number
from cardcrawl.kit import Card

from .agenda import DEATH, LOOT
from .cards import PARRIERS
from .deck import DrawPile
from .fight_chain import fight_ends
from .floors import EMPTY, EXITS, FACE_DOWN, read_room
from .moves import DRAW
from .rooms import toughness
from .situation import Situation

BUDGET: Final = 100_000
MAX_BUDGET: Final = 10_000_000
_Outcome = TypeVar("_Outcome", Card, int)


class FightOdds(NamedTuple):
    """`win + lose + unresolved` is 1. `damage` is what you take in the fights that you win.

    `unresolved` is 0 unless the budget ran out. Then `win` and `lose` are exact lower bounds,
    and `damage` is None. It is also None if you cannot win.
    """

    win: Fraction
    lose: Fraction
    unresolved: Fraction
    damage: "Die[int] | None"


@dataclass(frozen=True)
class Odds:
    """What the dice and the unseen cards can do in one state. Every answer is exact.

    >>> import cardcrawl as cc
    >>> state = cc.TowerOfAces().position(start_roll=3, life=4, roll=2, rooms={"a1": "6S"})
    >>> state.odds.kill("d1"), state.apply("charge a1").odds.fight().win
    (Fraction(4, 51), Fraction(2, 3))
    """

    state: Situation

    def room(self) -> Die[Card]:
        """The card in a face-down room. All of them are alike."""
        if FACE_DOWN not in self.state.rooms:
            raise CardcrawlError("No room is face down.")
        return Die(self.state.deck.unseen)

    def next_draw(self) -> Die[Card]:
        """The next card off the deck, or off the shuffled discards if the deck is empty."""
        if not (draws := self._draws(self.state.deck)):
            raise CardcrawlError("The deck and the discards are empty, so there is no next draw.")
        return _die(draws)

    def _draws(self, deck: DrawPile) -> dict[Card, Fraction]:
        draws = (deck if deck.size else deck.shuffled(*self.state.discards)).chances(DRAW)
        return {draw.args[0]: chance for draw, chance in draws}

    def kill(self, room: str) -> Fraction:
        """The chance that this room holds an enemy whom your present charge slays outright."""
        state, place = self.state, read_room(room)
        if (charge := state.charge) is None:
            raise CardcrawlError("No charge has been rolled: you are not choosing a room.")
        if place in EXITS or state.rooms[place] == EMPTY:
            return Fraction(0)
        cards = state.deck.unseen if state.rooms[place] == FACE_DOWN else (state.rooms[place],)
        return Fraction(sum(self._slays(card, charge) for card in cards), len(cards))

    def _slays(self, card: Card, charge: int) -> Fraction | int:
        """Under house rules a charge may slay a King who parries, if he draws a low base."""
        needed, deck = toughness(self.state, card), self.state.deck
        if card not in PARRIERS or needed > charge:
            return 0 < needed <= charge
        draws = self._draws(deck.revealed(card) if card in deck.unseen else deck)
        return 1 - sum(chance for base, chance in draws.items() if needed + base.rank > charge)

    def fight(self, *, budget: int = BUDGET) -> FightOdds:
        """The present fight, if you use no item and always attack the weakest enemy.

        You win if you are alive when no enemy is left. `budget` counts steps of the game.
        """
        budget = whole_number("budget", budget, 1, MAX_BUDGET)
        if not self.state.enemies or self.state.agenda[0] == DEATH:
            raise CardcrawlError("There is no fight now. Charge or enter an enemy's room first.")
        if self.state.agenda[0] == LOOT:
            raise CardcrawlError("Draw the items that you bought first.")
        ends = fight_ends(self.state, budget)
        damage = _die(ends.won) if ends.won and not ends.unresolved else None
        return FightOdds(sum(ends.won.values(), Fraction(0)), ends.lost, ends.unresolved, damage)

    def __repr__(self) -> str:
        return "<Odds: room(), next_draw(), kill(room), fight()>"


def _die(chances: Mapping[_Outcome, Fraction]) -> Die[_Outcome]:
    common = lcm(*(chance.denominator for chance in chances.values()))
    return Die({it: int(chance * common) for it, chance in chances.items()}).simplify()
