"""The Spanish deck of 50, and what each card is in the dungeon."""

from typing import Final

from cardcrawl.kit import Card
from cardcrawl.kit.spanish import CARDS, CLUBS, COINS, CUPS, JOKER, SWORDS

DECK: Final = tuple(sorted([JOKER, JOKER, *CARDS.values()]))

BOSSES: Final = frozenset(card for card in DECK if card.rank >= 10)
MONSTERS: Final = BOSSES | {card for card in DECK if card.suit in (SWORDS, CLUBS)}
MONEY: Final = frozenset(card for card in DECK if card.suit == COINS) - BOSSES
HEALERS: Final = frozenset(card for card in DECK if card.suit == CUPS)
POTIONS: Final = HEALERS - BOSSES
KINDS: Final = {
    "Monsters 1–9": MONSTERS - BOSSES,
    "Bosses": BOSSES,
    "Coins": MONEY,
    "Potions": POTIONS,
    "Crystal balls": frozenset([JOKER]),
}


def worth(cards: tuple[Card, ...]) -> int:
    """What coins pay."""
    return sum(card.rank for card in cards)
