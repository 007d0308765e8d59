"""Hands of coins as search sees them: only by what they can buy.

A hand is scored however the game ends, and neither life nor a wider choice ever hurts.
So a hand that can match every purchase of another, now and later, is worth at least as much.
Here a set of coins or of potions is an int, with bit r set for rank r.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations

from cardcrawl.kit import Card
from cardcrawl.kit.spanish import CARDS, COINS, CUPS, RANKS

from ..moves import basket, purchases

Choices = tuple["BuyingPower", ...]


@dataclass(frozen=True, slots=True, eq=False)
class BuyingPower:
    """All the hands that have the same future: what each purchase or new coin leads to."""

    buying: dict[int, Choices]
    taking: dict[int, "BuyingPower"]


class BuyingPowers:
    """Sorts hands by power, as one minimises an automaton. `spend` is told of the work."""

    def __init__(self, spend: Callable[[int], None]) -> None:
        self._spend = spend
        self._of_hand: dict[tuple[int, int, int], BuyingPower] = {}
        self._of_future: dict[Hashable, BuyingPower] = {}
        self._compared: dict[tuple[BuyingPower, BuyingPower], bool] = {}

    def of(self, hand: int, potions: int, coins: int) -> BuyingPower:
        """The power of `hand`, with these potions and coins still on the table or in the deck."""
        key = hand, potions, coins
        if key not in self._of_hand:
            self._of_hand[key] = self._build(essential(hand, potions), potions, coins)
        return self._of_hand[key]

    def _build(self, hand: int, potions: int, coins: int) -> BuyingPower:
        if known := self._of_hand.get((hand, potions, coins)):
            return known
        buying: dict[int, Choices] = {}
        for bought, _ in baskets(potions):
            if hand == potions and bought.bit_count() > 1:
                break
            rest = potions ^ bought
            hands = [essential(left, rest) for left in _change(hand, bought)]
            lefts = [self.of(left, rest, coins) for left in ([rest] if rest in hands else hands)]
            if kept := self._unbeaten(lefts, rivals=list(_in_two_goes(buying, bought))):
                buying[bought] = kept
        richer = {coin: hand | coin if hand != potions else hand for coin in _each(coins)}
        taking = {coin: self.of(more, potions, coins ^ coin) for coin, more in richer.items()}
        self._spend(1 + len(buying) + len(taking))
        future = potions, *((b, frozenset(p)) for b, p in buying.items()), *taking.items()
        power = self._of_future.setdefault(future, BuyingPower(buying, taking))
        self._of_hand[hand, potions, coins] = power
        return power

    def _unbeaten(self, powers: list[BuyingPower], rivals: list[BuyingPower]) -> Choices:
        kept: list[BuyingPower] = []
        for power in powers:
            if not any(self._matches(other, power) for other in (*rivals, *kept)):
                kept = [*(other for other in kept if not self._matches(power, other)), power]
        return tuple(kept)

    def _matches(self, ours: BuyingPower, theirs: BuyingPower) -> bool:
        """Whether `ours` can answer whatever `theirs` does, to the end."""
        if ours is theirs:
            return True
        if (ours, theirs) not in self._compared:
            self._compared[ours, theirs] = all(
                any(self._matches(answer, left) for answer in _ways(ours.buying, bought))
                for bought, lefts in theirs.buying.items()
                for left in lefts
            ) and all(map(self._matches, ours.taking.values(), theirs.taking.values()))
        return self._compared[ours, theirs]


def _ways(buying: dict[int, Choices], bought: int) -> Iterator[BuyingPower]:
    yield from buying.get(bought, ())
    yield from _in_two_goes(buying, bought)


def _in_two_goes(buying: dict[int, Choices], bought: int) -> Iterator[BuyingPower]:
    """Buying one potion, drawing, and buying the rest ends just as buying them at once does."""
    if bought.bit_count() > 1:
        for first in _each(bought):
            for power in buying.get(first, ()):
                yield from _ways(power.buying, bought ^ first)


def rank_set(cards: Iterable[Card]) -> int:
    return sum([1 << card.rank for card in cards])


@lru_cache(maxsize=1 << 16)
def essential(hand: int, potions: int) -> int:
    """`hand`, or the exact change for `potions` if it too can buy them all, one at a time."""
    if _covers(hand, potions):
        return potions
    if hand.bit_count() <= potions.bit_count() or sum(_ranks(hand)) < sum(_ranks(potions)):
        return hand
    dearest = _each(potions)[0]
    rest = potions ^ dearest
    return potions if any(essential(h, rest) == rest for h in _change(hand, dearest)) else hand


def uncovered(hands: Iterable[int]) -> tuple[int, ...]:
    """The hands that no other one matches coin for coin."""
    kept: list[int] = []
    for hand in sorted(set(hands), reverse=True):  # a hand sorts before all that it covers
        if not any(_covers(better, hand) for better in kept):
            kept.append(hand)
    return tuple(kept)


@cache
def baskets(potions: int) -> tuple[tuple[int, int], ...]:
    """Each set of these potions that one purchase might buy, with its price; smaller sets first."""
    sizes = range(1, potions.bit_count() + 1)
    sets = (sum(chosen) for size in sizes for chosen in combinations(_each(potions), size))
    return tuple((bought, price) for bought in sets if (price := sum(_ranks(bought))) in RANKS)


@cache
def _ranks(cards: int) -> tuple[int, ...]:
    """Highest first."""
    return tuple(rank for rank in reversed(RANKS) if cards >> rank & 1)


@cache
def _each(cards: int) -> tuple[int, ...]:
    return tuple(1 << rank for rank in _ranks(cards))


def _covers(hand: int, other: int) -> bool:
    ours, theirs = _ranks(hand), _ranks(other)
    return len(ours) >= len(theirs) and all(map(int.__ge__, ours, theirs))


@lru_cache(maxsize=1 << 15)
def _change(hand: int, bought: int) -> tuple[int, ...]:
    """What the best legal payments for exactly these potions leave of `hand`."""
    if bought.bit_count() > 1:
        enough = [rank for rank in _ranks(hand) if rank >= sum(_ranks(bought))]
        return (hand ^ 1 << enough[-1],) if enough else ()
    potion = CARDS[_ranks(bought)[0], CUPS]
    coins = tuple(CARDS[rank, COINS] for rank in reversed(_ranks(hand)))
    ways = purchases(((potion, potion.rank),), coins)
    return uncovered(hand ^ rank_set(basket(move)[1]) for move in ways)
