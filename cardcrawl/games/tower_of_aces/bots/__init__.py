"""The built-in players, their estimates, and the game as numbers."""
