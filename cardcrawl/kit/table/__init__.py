"""The ready-made table: a game says what lies on it, and this does the rest."""
