"""Many games between bots, and comparisons of them."""
