"""What cards are worth, and which beats which."""

from typing import Final

from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, CLUBS, DECK, DIAMONDS, HEARTS, JACK, PLACES, SPADES

WARRIOR, WIZARD, THIEF, CLERIC = "Warrior", "Wizard", "Thief", "Cleric"
CLASS_SUITS: Final = {WARRIOR: CLUBS, WIZARD: DIAMONDS, THIEF: SPADES, CLERIC: HEARTS}

REGULAR, MAGICAL, TRAP, UNDEAD = "regular", "magical", "trap", "undead"
MONSTER_TYPES: Final = {CLUBS: REGULAR, DIAMONDS: MAGICAL, SPADES: TRAP, HEARTS: UNDEAD}

NUMBERS: Final[dict[Card | None, int]] = {card: n for n, card in enumerate(DECK)}
"""Each card's place in order of rank, and then of suit."""

HIDDEN: Final = Card(0, "face-down card", "?")
"""Stands for each card that a view may not know."""


def one_card(given: Card | str) -> Card:
    return given if isinstance(given, Card) else PLACES.card("the argument", given)


def value(card: Card) -> int:
    """An Ace is 1, a number its number, and a face 11."""
    return min(card.rank, 11)


def is_face(card: Card) -> bool:
    return card.rank >= JACK


def beats_or_ties(card: Card, other: Card) -> bool:
    """Card against card: by rank, except that an Ace beats every face."""
    if card.rank == ACE and is_face(other):
        return True
    return card.rank >= other.rank and not (other.rank == ACE and is_face(card))


def beats_monster(card: Card, monster: Card, hp: int, full_hp: int) -> bool:
    """Whether a card is strong enough for a monster at this HP, whatever its suit."""
    if card.rank == ACE:
        return is_face(monster)
    if not is_face(card):
        return card.rank >= hp
    if is_face(monster):
        return hp < full_hp or card.rank > monster.rank
    return monster.rank != ACE
