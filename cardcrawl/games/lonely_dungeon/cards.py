"""The Spanish deck of 50, and what each card is in the dungeon."""

from typing import Final

from cardcrawl.kit import Card
from cardcrawl.kit.spanish import CARDS, CLUBS, COINS, CUPS, JOKER, SWORDS

DECK: Final = tuple(sorted([JOKER, JOKER, *CARDS.values()]))

BOSSES: Final = frozenset(card for card in DECK if card.rank >= 10)
MONSTERS: Final = BOSSES | {card for card in DECK if card.suit in (SWORDS, CLUBS)}
MONEY: Final = frozenset(card for card in DECK if card.suit == COINS) - BOSSES
POTIONS: Final = frozenset(card for card in DECK if card.suit == CUPS) - BOSSES
KINDS: Final = {
    "Monsters 1–9": MONSTERS - BOSSES,
    "Bosses": BOSSES,
    "Coins": MONEY,
    "Potions": POTIONS,
    "Crystal balls": frozenset([JOKER]),
}


def damage(monster: Card, roll: int) -> int:
    """A fight costs the monster's rank minus the roll, never less than 0."""
    return max(0, monster.rank - roll)


def worth(cards: tuple[Card, ...]) -> int:
    """What coins pay, and what potions cost and heal."""
    return sum(card.rank for card in cards)
