"""What states are worth under expert play, as a small network has learned it."""
