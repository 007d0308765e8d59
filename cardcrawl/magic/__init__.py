"""A compact core of Magic: The Gathering's rules, and a reader for its rules text."""

from cardcrawl.magic.card_files import make_card, make_deck
from cardcrawl.magic.cards import Card, Deck

__all__ = ["Card", "Deck", "make_card", "make_deck"]
