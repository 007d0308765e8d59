"""The experts and the value networks that they play by. These need NumPy, but never numba."""
