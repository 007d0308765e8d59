"""Cards as items. A bag is a tuple of them, highest first, with the Aces at the end."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, DECK, JACK, KING, QUEEN, SUITS

PRICE: Final = 15
PURCHASE: Final = 3
KING_BONUS: Final = 2
MAX_CARRIED: Final = 22
ALL_ACES: Final = 4

Cards = tuple[Card, ...]

_HEIGHT: Final = {card: (-card.rank, SUITS.index(card.suit)) for card in DECK}
_KINDS: Final = (ACE, KING, QUEEN, JACK, *SUITS)
_KIND: Final = {
    card: _KINDS.index(card.rank if card.rank in _KINDS else card.suit) for card in DECK
}


def highest_first(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_HEIGHT.__getitem__))


def is_number(card: Card) -> bool:
    return ACE < card.rank < JACK


def worth(cards: Iterable[Card]) -> int:
    return sum([card.rank for card in cards])


class Bag(NamedTuple):
    """Items by what they do, each kind highest first. The suits hold only their numbers."""

    aces: Cards
    kings: Cards
    queens: Cards
    jacks: Cards
    spades: Cards
    hearts: Cards
    diamonds: Cards
    clubs: Cards


@lru_cache(maxsize=4096)
def sorted_out(items: Cards) -> Bag:
    kinds: list[Cards] = [()] * len(Bag._fields)
    for item in items:
        kinds[_KIND[item]] += (item,)
    return Bag(*kinds)


def payments(diamonds: Cards, price: int = PRICE) -> Iterator[Cards]:
    """Sets of diamonds that cover the price with none spare: the lowest tips the balance."""
    for at, highest in enumerate(diamonds):
        if highest.rank >= price:
            yield (highest,)
        else:
            for lower in payments(diamonds[at + 1 :], price - highest.rank):
                yield (highest, *lower)
