"""The moves and outcomes, and the ways to pay for potions."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from typing import Final

from cardcrawl.core.moves import Move
from cardcrawl.games.lonely_dungeon.cards import DECK, worth
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import JOKER

GAZE: Final = Move("gaze")


@cache
def card_move(verb: str, card: Card) -> Move:
    """`fight`, `take`, `discard`, `top`, `bottom` or `draw`, with its card."""
    return Move(verb, card)


@cache
def rolls(die: int) -> tuple[tuple[Move, Fraction], ...]:
    return tuple((Move("roll", face), Fraction(1, die)) for face in range(1, die + 1))


@cache
def draws(unseen: int, has_twins: bool) -> dict[Card, tuple[Move, Fraction]]:
    """Each card's draw and its odds, from so many cards, with or without both jokers."""
    copies = dict.fromkeys(DECK, 1) | {JOKER: 1 + has_twins}
    return {card: (card_move("draw", card), Fraction(n, unseen)) for card, n in copies.items()}


def buy(potions: Iterable[Card], coins: Iterable[Card]) -> Move:
    return Move("buy", *sorted(potions), "with", *sorted(coins))


def basket(purchase: Move) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """The potions and the coins of a `buy` move."""
    split = purchase.args.index("with")
    return purchase.args[:split], purchase.args[split + 1 :]


@lru_cache(maxsize=4096)
def purchases(potions: tuple[Card, ...], hand: tuple[Card, ...]) -> tuple[Move, ...]:
    """One coin buys one or more potions, or several coins buy one. Both inputs are sorted."""
    with_one_coin = [
        buy(chosen, [coin])
        for count in range(1, len(potions) + 1)
        for chosen in combinations(potions, count)
        for coin in hand
        if coin.rank >= worth(chosen)
    ]
    with_several = [
        buy([potion], coins)
        for potion in potions
        for coins in _payments(potion.rank, tuple(c for c in hand if c.rank < potion.rank))
    ]
    return (*with_one_coin, *with_several)


def _payments(price: int, coins: tuple[Card, ...]) -> Iterator[tuple[Card, ...]]:
    """Sets of coins that cover the price with none spare: the smallest coin tips the balance."""
    for at, largest in enumerate(coins):
        if largest.rank >= price:
            yield (largest,)
        else:
            for smaller in _payments(price - largest.rank, coins[:at]):
                yield (*smaller, largest)
