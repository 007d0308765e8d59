"""The illustrated table."""
