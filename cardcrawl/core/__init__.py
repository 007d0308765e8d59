"""Cards, the game protocol, `Game`, seeds and saves. Standard library only."""
