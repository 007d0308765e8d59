"""The Spanish deck of 50, and what each card is in the dungeon."""

from typing import Final

from cardcrawl.core.cards import Card

SWORDS: Final = "swords"
CLUBS: Final = "clubs"
COINS: Final = "coins"
CUPS: Final = "cups"
SUIT_LETTERS: Final = {SWORDS: "e", CLUBS: "b", COINS: "o", CUPS: "c"}
RANKS: Final = range(1, 13)

JOKER: Final = Card(0, "joker", "J")
CARDS: Final = {
    (rank, suit): Card(rank, suit, f"{rank}{letter}")
    for rank in RANKS
    for suit, letter in SUIT_LETTERS.items()
}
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
