"""Dungeon Dealer's players, and the playouts behind its hints."""
