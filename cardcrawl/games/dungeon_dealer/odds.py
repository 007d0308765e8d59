"""Exact odds from one seat's view. Unseen cards count as a fair deal, whatever was chosen."""

from collections.abc import Callable
from fractions import Fraction
from math import comb

from cardcrawl.core.cards import Card
from cardcrawl.core.french import CLUBS
from cardcrawl.games.dungeon_dealer import skills
from cardcrawl.games.dungeon_dealer.cards import HIDDEN
from cardcrawl.games.dungeon_dealer.situation import Played, Situation


def holds_a_hit(at: Situation, seat: int) -> Fraction:
    """The chance that a hero holds a card that would hit now."""
    return _mean(at, lambda case: _holds(case, seat, lambda card: skills.lands(case, seat, card)))


def can_stand(at: Situation, seat: int, card: Card) -> Fraction:
    """The chance that a card hits, and that the Dealer holds nothing to save it."""

    def chance(case: Situation) -> Fraction:
        attacked = case.changed(played=(Played(seat, card, "play", "pending"),))
        saved = _holds(case, at.dealer, lambda saving_card: skills.saves(attacked, saving_card))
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
