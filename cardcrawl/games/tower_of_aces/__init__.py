"""Tower of Aces, designed by baconman."""
