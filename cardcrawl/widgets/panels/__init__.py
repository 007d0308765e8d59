"""The tabs and forms beside the table."""
