"""Cards and decks as plain data."""
