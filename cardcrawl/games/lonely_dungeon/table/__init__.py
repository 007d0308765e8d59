"""The picture of the game, and what a click on it does."""
