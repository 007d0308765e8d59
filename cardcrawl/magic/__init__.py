"""A compact core of Magic: The Gathering's rules, and readers for its text, lists and cards."""

from cardcrawl.magic.cards.card import Card
from cardcrawl.magic.cards.deck import Deck
from cardcrawl.magic.files.card_files import make_card, make_deck
from cardcrawl.magic.files.catalogue.download import download_cards
from cardcrawl.magic.files.catalogue.index import Cards
from cardcrawl.magic.files.catalogue.reading import read_cards
from cardcrawl.magic.files.decklists.decklist import Decklist
from cardcrawl.magic.files.decklists.reading import read_deck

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
