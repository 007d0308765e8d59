"""Where a game can go: every future with its exact chance, or a sample of them."""
