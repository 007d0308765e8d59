"""Decklists, in the shapes in which people type them and programs save them."""
