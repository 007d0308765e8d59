"""Tesselate Crypt: a dungeon crawl for Magic decks, against an automatic Horde."""
