"""The expert: a small network that has learned what states are worth."""
