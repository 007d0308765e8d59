"""Budgets. They count steps, not seconds, so that a search always ends in the same place."""

from typing import Any

from cardcrawl.core.errors import TooLarge


class Work:
    """The steps that a search has taken and may take, and a place for a game's own tables."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.spent = 0.0
        self.tables: dict[Any, Any] = {}

    def spend(self, steps: float = 1) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise OutOfWork

    def foresee(self, steps: int) -> None:
        """Give up now on a search that would take at least this many steps in all."""
        if steps > self.limit:
            raise OutOfWork


class OutOfWork(TooLarge):
    """A search reached its limit."""
