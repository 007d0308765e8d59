"""Scenes, the shapes they are made of, and the SVG painter. Standard library only."""
