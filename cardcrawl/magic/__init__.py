"""A compact core of Magic: The Gathering's rules, and readers for its text, lists and cards."""

from cardcrawl.magic.card_files import make_card, make_deck
from cardcrawl.magic.cards import Card, Deck
from cardcrawl.magic.catalogue.download import download_cards
from cardcrawl.magic.catalogue.index import Cards
from cardcrawl.magic.catalogue.reading import read_cards
from cardcrawl.magic.decklists.decklist import Decklist
from cardcrawl.magic.decklists.reading import read_deck

__all__ = [
    "Card",
    "Cards",
    "Deck",
    "Decklist",
    "download_cards",
    "make_card",
    "make_deck",
    "read_cards",
    "read_deck",
]
