"""The exact odds of a position, as icepool dice and fractions."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from icepool import Die

from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.kit import Card, without
from cardcrawl.kit.spanish import read_cards

from .cards import HEALERS, MONSTERS
from .phases import CoinClaim
from .situation import Situation


@dataclass(frozen=True)
class Odds:
    """What the dice and the deck can do in one state. Every answer is exact.

    >>> import cardcrawl as cc
    >>> odds = cc.LonelyDungeon().position(life=5, table="12e 3c 4o 2b", deck="9e 10c").odds
    >>> odds.damage("2b"), odds.death("12e")
    (Die({0: 7, 1: 1}), Fraction(7, 8))
    >>> odds.next_draw()
    Die({9e: 1, 10c: 1})
    >>> odds.damage_left().mean(), odds.damage_left(deck_only=True).mean()
    (Fraction(141, 8), Fraction(10, 1))
    """

    state: Situation

    def __post_init__(self) -> None:
        if self.state._is_variant:
            raise CardcrawlError(
                f"The odds cannot know what {type(self.state).__name__} changes. Override a "
                "method of the rules, such as damage(card, roll), or use solve()."
            )

    def damage(self, card: str) -> Die[int]:
        """The damage from one fight with a monster, wherever it lies. Below 0 it heals."""
        return Die(self.state.rules.damages[_monster(card)])

    def death(self, card: str) -> Fraction:
        """The chance that fighting a monster at the present life would kill."""
        return self.state.deadliness(_monster(card))

    def next_draw(self) -> Die[Card]:
        """The next card off the deck as it lies now, without those still in the crystal ball."""
        deck = self.state.deck
        if not deck:
            raise CardcrawlError("The deck is empty, so there is no next draw.")
        return Die(Counter([deck.known_next] if deck.known_next else deck.middle))

    def damage_left(self, *, deck_only: bool = False) -> Die[int]:
        """The total damage from all the monsters still to fight, or from those in the deck."""
        cards = tuple(self.state.deck) if deck_only else self._cards_to_come()
        monsters = sorted(card for card in cards if card in MONSTERS)
        return _total(tuple(self.state.rules.damages[card] for card in monsters))

    def ceiling(self) -> Fraction:
        """A chance to win that no strategy can beat.

        It is the chance that the damage left is less than life plus every cup left.
        """
        if self.state.is_over:
            return Fraction(len(self.state.winners))
        healing = self.state.rules.total_healing(HEALERS.intersection(self._cards_to_come()))
        return Fraction(self.damage_left().probability("<", self.state.life + healing))

    def _cards_to_come(self) -> tuple[Card, ...]:
        state = self.state
        cards = (*state.table, *state.vision, *state.deck)
        # A beaten coin boss lies on the table until it is claimed.
        return without(cards, state.phase.coin) if isinstance(state.phase, CoinClaim) else cards

    def __repr__(self) -> str:
        return "<Odds: damage(card), death(card), next_draw(), damage_left(), ceiling()>"


def _monster(card: object) -> Card:
    cards = read_cards(card) if isinstance(card, str) else ()
    if len(cards) != 1:
        raise CardcrawlError(f"Name one card, such as '12e', not {quoted(card)}.")
    if cards[0] not in MONSTERS:
        raise CardcrawlError(f"The {cards[0].name} is not a monster, so it does no damage.")
    return cards[0]


@lru_cache(maxsize=64)
def _total(fights: tuple[tuple[int, ...], ...]) -> Die[int]:
    return sum(map(Die, fights), start=Die([0]))
