"""Probability spaces, and the one of where a game can go."""
