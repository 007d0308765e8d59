"""The table that every game shares, the lobby and the canvas painter. No rule lives here."""
