"""Dungeon Dealer, designed for NaGaDeMon 2012 and published at fustians.blogspot.com."""
