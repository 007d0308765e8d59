"""The table that every game shares: its board, its input and its painter."""
