"""Where cards lie, and the actions that move them."""
