"""The rules of Dungeon Dealer, which know nothing of its words, bots or table."""
