"""The built-in bots, compiled with numba. Only simulation and training import this package."""
