"""Exact odds from one seat's view. Unseen cards count as a fair deal, whatever was chosen."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from cardcrawl.core.errors import CardcrawlError, quoted, whole_number
from cardcrawl.core.state import CHANCE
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
        return can_stand(self.seen, self.seat, card)

    def holds_a_hit(self, seat: int) -> Fraction:
        """The chance that this hero holds a card that would hit now."""
        return holds_a_hit(self.seen, self._hero(seat))

    def _hero(self, seat: int) -> int:
        at = self.seen
        if not at.monster or at.victor is not None or at.to_act in (None, CHANCE):
            raise CardcrawlError("These odds are for a decision during a battle.")
        if (hero := whole_number("The seat", seat, 0, at.rules.players - 1)) == at.dealer:
            raise CardcrawlError(f"Seat {hero} is the Dealer, who does not attack.")
        return hero

    def __repr__(self) -> str:
        return "<Odds: stands(card), holds_a_hit(seat)>"


def holds_a_hit(at: Situation, seat: int) -> Fraction:
    """The chance that a hero holds a card that would hit now."""
    return _mean(at, lambda case: _holds(case, seat, lambda card: skills.lands(case, seat, card)))


def can_stand(at: Situation, seat: int, card: Card) -> Fraction:
    """The chance that a card hits, and that the Dealer holds nothing to save it."""
    attack = Played(seat, card, "play", "pending")

    def chance(case: Situation) -> Fraction:
        saved = _holds(case, at.dealer, lambda saving_card: skills.saves(case, saving_card, attack))
        return (1 - saved) * skills.lands(case, seat, card)

    return _mean(at, chance)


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
