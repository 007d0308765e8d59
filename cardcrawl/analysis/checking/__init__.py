"""`check`, and the laws that every game must keep."""
