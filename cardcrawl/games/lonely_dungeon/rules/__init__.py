"""The rules of play, with no words, bots or drawing."""
