"""Self-play that makes the experts' weights: `python -m` this package."""
