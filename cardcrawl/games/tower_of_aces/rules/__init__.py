"""The rules: what can happen, and with what odds."""
