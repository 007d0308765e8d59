"""The built-in players, and the game as numbers for those that learn."""
