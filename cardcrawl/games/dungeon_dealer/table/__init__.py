"""Dungeon Dealer's picture table."""
