"""Turns, casting, resolving and combat."""
