"""Measurements, which run from a clone and are not installed."""
