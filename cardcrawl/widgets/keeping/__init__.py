"""The store as tables and lessons show it, and its copy in the browser."""
