"""Exact odds from one seat's view. Unseen cards count as a fair deal, whatever was chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import comb

from cardcrawl.core.errors import CardcrawlError, quoted, whole_number
from cardcrawl.kit import Card
from cardcrawl.kit.french import CLUBS

from . import skills
from .cards import HIDDEN, one_card
from .situation import Played, Situation


@dataclass(frozen=True)
class Odds:
    """What the unseen cards can do, as one seat sees it. Every answer is exact.

    >>> import cardcrawl as cc
    >>> state = cc.DungeonDealer(players=3).position(monster="8C", hands=["10C", "2S", "9H"])
    >>> state.odds.stands("10C"), state.odds.holds_a_hit(1)
    (Fraction(7, 10), Fraction(17, 50))
    """

    seen: Situation
    seat: int

    def stands(self, card: Card | str) -> Fraction:
        """The chance that one of your cards hits, and that the Dealer holds nothing to save it."""
        if (card := one_card(card)) not in self.seen.hands[self._hero(self.seat)]:
            raise CardcrawlError(f"Name one card of your hand, not {quoted(card)}.")
        attack = Played(self.seat, card, "play", "pending")

        def chance(at: Situation) -> Fraction:
            if not skills.lands(at, self.seat, attack.card):
                return Fraction(0)
            return 1 - _holds(at, at.dealer, lambda held: skills.saves(at, held, attack))

        return _mean(self.seen, chance)

    def holds_a_hit(self, seat: int) -> Fraction:
        """The chance that this hero holds a card that would hit now."""
        hero = self._hero(seat)
        return _mean(self.seen, lambda at: _holds(at, hero, partial(skills.lands, at, hero)))

    def _hero(self, seat: int) -> int:
        if self.seen.victor is not None or self.seen.phase in ("reveal", "deal"):
            raise CardcrawlError("These odds are for a decision during a battle.")
        hero = whole_number("The seat", seat, 0, self.seen.rules.players - 1)
        if hero == self.seen.dealer:
            raise CardcrawlError(f"Seat {hero} is the Dealer, who does not attack.")
        return hero

    def __repr__(self) -> str:
        return "<Odds: stands(card), holds_a_hit(seat)>"


def _mean(at: Situation, chance: Callable[[Situation], Fraction]) -> Fraction:
    """Over each club that a face-down Natural Weapon could be."""
    if at.natural_weapon != HIDDEN:
        return chance(at)
    cases = [at.changed(natural_weapon=card) for card in at.unseen if card.suit == CLUBS]
    return sum(map(chance, cases), Fraction(0)) / len(cases)


def _holds(at: Situation, seat: int, is_wanted: Callable[[Card], bool]) -> Fraction:
    hand, unseen = at.hands[seat], at.unseen
    if HIDDEN not in hand:
        return Fraction(any(map(is_wanted, hand)))
    others = sum(not is_wanted(card) for card in unseen)
    return 1 - Fraction(comb(others, len(hand)), comb(len(unseen), len(hand)))
