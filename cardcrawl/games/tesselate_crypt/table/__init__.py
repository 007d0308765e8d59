"""The crypt's illustrated table."""
