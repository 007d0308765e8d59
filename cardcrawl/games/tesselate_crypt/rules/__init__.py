"""The rules of the crypt, which know nothing of its words, its bots or its table."""
