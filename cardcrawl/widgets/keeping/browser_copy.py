"""The store's copy in the browser, which outlives a Binder's disk. See `keeper.js`."""

import contextlib
from collections.abc import Callable
from functools import cache
from typing import Any

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.store.notes import NOTES
from cardcrawl.store.records import checked_name
from cardcrawl.store.store import ANSWERS, GAME, Store
from cardcrawl.widgets.pacing import Throttle

Send = Callable[[dict[str, Any]], None]


class BrowserCopy:
    """The page says what it holds, and is told what to add and remove. It decides nothing."""

    def __init__(self, store: Store) -> None:
        self.is_blocked = False
        self._store = store
        self._held: set[str] = set()
        self._owner: str | None = None
        self._ways: list[Send] = []
        store.watch(Throttle(self._update).ask, GAME, ANSWERS, NOTES)

    def hear(self, report: dict[str, Any], way: Send) -> None:
        """Take in a page's report. The way by which it came serves for what follows."""
        with self._store.lock:
            self.forget(way)
            self._ways.append(way)
            self._held, owner = {*report["held"]}, None
            with contextlib.suppress(CardcrawlError):
                if isinstance(report["owner"], str):  # in Pyodide a null is not None
                    owner = checked_name(report["owner"])
            if owner is None:
                self._owner = None
            damaged = self._store.meet(report["records"], owner, bool(report.get("switched")))
            self._held.difference_update(damaged)
            way({"heard": [*report["records"]], "damaged": damaged})
            self._update()

    def forget(self, way: Send) -> None:
        self._ways = [it for it in self._ways if it != way]

    def _update(self) -> None:
        with self._store.lock:
            if not self._ways:
                return
            (added, gone), owner = self._store.lacking(self._held), self._store.owner
            if added or gone or owner != self._owner:
                records = {it.name: it.text for it in added}
                # A Binder that was left open must not claim the browser by merely tidying it.
                is_working = owner != self._owner or any(it.owner == owner for it in added)
                claim = {"owner": owner} if is_working else {}
                self._ways[-1]({"add": records, "remove": gone, **claim})
                self._held, self._owner = self._held.difference(gone).union(records), owner


@cache
def browser_copy(store: Store) -> BrowserCopy:
    return BrowserCopy(store)
