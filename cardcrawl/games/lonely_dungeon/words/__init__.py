"""What the game says: the log, captions, the Deck and Odds tabs and the rule book."""
