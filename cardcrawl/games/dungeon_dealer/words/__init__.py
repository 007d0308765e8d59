"""Dungeon Dealer in words: the log, captions, sheets and the rule book."""
