"""Exact and Monte Carlo search over the game protocol."""
