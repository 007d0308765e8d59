"""Simulation, advice, trees, reviews and charts, for any game that follows the protocol."""
