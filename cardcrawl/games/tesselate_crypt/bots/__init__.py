"""The built-in players, and the hints."""
