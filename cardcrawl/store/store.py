"""One kernel's hold on the store. `docs/keeping.md` and `docs/formats.md` describe it."""

import os
import secrets
import sys
import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Final

import platformdirs

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.store.folder import Folder
from cardcrawl.store.records import (
    NewerRecord,
    StoredRecord,
    Version,
    checked_name,
    read,
    same_name,
    written,
)

GAME: Final = "game"
ANSWERS: Final = "answers"
BLANK: Final = "blank"
"""Marks a body that only fixes a student's variants. It is kept, but is not spoken of as work."""
MAX_GAMES: Final = 1_000
MAX_GAME_BYTES: Final = 2_000_000  # a browser gives a whole site about 5,000,000
_CLOCKS_DIFFER: Final = 1_000  # milliseconds


def current_store() -> "Store":
    """The user's store, or the one in the folder that `CARDCRAWL_STORE` names."""
    chosen = os.environ.get("CARDCRAWL_STORE")
    usual = platformdirs.user_data_path("cardcrawl", appauthor=False) / "store"
    return _store_in(Path(chosen).expanduser() if chosen else usual)


@cache
def _store_in(folder: Path) -> "Store":
    return Store(folder.absolute())


class Store:
    """The records of everyone at this computer. `owner` is the one who is working, or empty.

    The disk and each browser hold copies, which `lacking` brings up to date. Trouble with a
    copy never raises: it is told in `disk_trouble` and `notices`, and the work stays in memory.
    """

    def __init__(self, folder: Path) -> None:
        self.lock = threading.RLock()  # widgets' messages may arrive on another thread
        self.id = secrets.token_hex(6)
        self.owner = self.disk_trouble = ""
        self.has_disk = sys.platform != "emscripten"  # there, the folder is in memory
        self.notices: list[str] = []
        self._began = _now() + _CLOCKS_DIFFER
        self._folder = Folder(folder)
        self._records: dict[str, StoredRecord] = {}
        self._gone: dict[str, Version] = {}
        self._replaced_up_to: dict[str, int] = {}
        self._own_lines: set[str] = set()
        self._on_disk: set[str] = set()
        self._unreadable: set[str] = set()
        self._restored: set[str] = set()
        self._told: set[str] = set()
        self._owner_on_disk: str | None = None
        self._owner_is_known = self._has_met_a_page = False
        self._listeners: list[tuple[Callable[[], None], Sequence[str]]] = []
        self.sync()

    def watch(self, listener: Callable[[], None], *kinds: str) -> Callable[[], None]:
        """Call `listener` after a `put` of these kinds, and after any other change."""
        self._listeners.append(entry := (listener, kinds))
        return lambda: self._listeners.remove(entry)

    def records(self, kind: str, owner: str | None = None) -> list[StoredRecord]:
        """The newest first, and by default of whoever is working."""
        name = self.owner if owner is None else owner
        found = (it for it in self._all() if it.kind == kind and same_name(it.owner, name))
        return sorted(found, key=_age)

    def latest(self, name: str) -> StoredRecord | None:
        """What has become of a record: itself, the newest that replaced it, or nothing."""
        if name not in self._gone:
            return self._records.get(name)
        heirs = (it for it in self._all() if it.builds_on(self._gone[name]))
        return min(heirs, key=_age, default=None)

    def others(self) -> list[str]:
        """Those whose work is put aside, the latest first."""
        work = (it for it in sorted(self._all(), key=_age) if BLANK not in it.body)
        names = {it.owner.casefold(): it.owner for it in work}
        return [name for name in names.values() if not same_name(name, self.owner)]

    @property
    def has_restored(self) -> bool:
        """Whether any of the owner's work is from before this kernel."""
        return self.owner.casefold() in self._restored

    @property
    def is_whole(self) -> bool:
        """With no disk, all earlier work, and who is working, are unknown until a page speaks."""
        return self.has_disk or self._has_met_a_page

    def check_whole(self) -> None:
        if not self.is_whole:
            raise CardcrawlError(
                "Your work is kept in this browser, and Python can read it only once a table or "
                "an exercise is showing. Show one, and then run this cell again."
            )

    def put(
        self,
        kind: str,
        body: dict[str, Any],
        replacing: Sequence[StoredRecord] = (),
        owner: str | None = None,
    ) -> StoredRecord:
        """Keep a new record. Raises `BadSave` only if it is too large."""
        with self.lock:
            # Never behind another machine's clock, or the latest game would not be the last.
            now = max([_now(), *(it.time + 1 for it in self._all())])
            owner = self.owner if owner is None else owner
            record = self._add_own(kind, owner, now, body, replacing)
            self._settle(kind, has_grown=not replacing)
            return record

    def turn_to(self, name: str) -> None:
        """Put the owner's work aside, and go on with this person's."""
        with self.lock:
            self.owner, self._owner_is_known = checked_name(name), True
            self._settle()

    def rename(self, old: str, new: str) -> None:
        """Give one person's work to another name, and go on as that person."""
        with self.lock:
            new = checked_name(new)
            for it in self._all():
                if same_name(it.owner, old):
                    self._add_own(it.kind, new, it.time, it.body, [it])
            if old.casefold() in self._restored:
                self._restored ^= {old.casefold()}
                self._restored.add(new.casefold())
            self.turn_to(new)

    def tell(self, notice: str) -> None:
        """Have every table and lesson say this, once."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)
            self.call_listeners()

    def clear_notices(self) -> None:
        self.notices.clear()
        self.call_listeners()

    def sync(self) -> None:
        """Take in whatever other kernels have written to the disk."""
        with self.lock:
            if self._read_disk():
                self._settle()

    def meet(
        self, texts: Mapping[str, str], owner: str | None, is_switch: bool = False
    ) -> list[str]:
        """Take in a browser's records, by name. Returns the names of the damaged ones.

        A disk that nobody has worked on, as a new Binder's, goes on with the browser's `owner`.
        With no disk to tell of it, so does a kernel that hears of a switch in another tab.
        """
        with self.lock:
            has_changed = self._read_disk()
            if not self._owner_is_known:
                has_changed = self._owner_is_known = True
                if owner:  # cells that ran before the page could speak were that person's too
                    self.rename("", owner)
            elif is_switch and owner is not None and not self.has_disk:
                self.owner, has_changed = owner, True
            new = {name: text for name, text in texts.items() if not self._knows(name)}
            damaged = [name for name, text in new.items() if not self._take_in(name, text)]
            was_whole, self._has_met_a_page = self.is_whole, True
            if has_changed or new or not was_whole:
                self._settle()
            return damaged

    def lacking(self, held: Collection[str]) -> tuple[list[StoredRecord], list[str]]:
        """For a copy that holds these names: the records to add, and then the names to remove.

        Work that is put aside does not spread, as from a classroom's browser to a student's disk.
        """
        with self.lock:
            gone = {name: self._gone[name] for name in self._gone.keys() & held}
            missing = (self._records[name] for name in self._records.keys() - held)
            added = [
                it
                for it in missing
                if same_name(it.owner, self.owner)
                or it.version.line in self._own_lines
                or any(map(it.builds_on, gone.values()))
            ]
            return added, [*gone]

    def _all(self) -> list[StoredRecord]:
        with self.lock:
            return [*self._records.values()]

    def _knows(self, name: str) -> bool:
        return name in self._records or name in self._gone

    def _read_disk(self) -> bool:
        """Whether anything there was news."""
        has_changed = False
        if (owner := self._folder.owner()) != self._owner_on_disk:
            self._owner_on_disk = owner
            if owner is not None:
                self.owner, self._owner_is_known, has_changed = owner, True, True
        self._on_disk = self._folder.names()
        for name in self._on_disk - self._records.keys() - self._unreadable:
            if name in self._gone or (text := self._folder.read(name)) is None:
                continue
            has_changed = True
            if not self._take_in(name, text) and self._folder.set_aside(name):
                self._on_disk.remove(name)
            elif not self._knows(name):
                self._unreadable.add(name)
        return has_changed

    def _take_in(self, name: str, text: str) -> bool:
        """False if the record is damaged."""
        try:
            record = read(name, text)
        except NewerRecord:
            self.tell("Work from a newer cardcrawl is set aside until you upgrade.")
        except CardcrawlError:
            self.tell("A damaged record of a game or of answers was set aside.")
            return False
        else:
            self._add(record)
            if record.time <= self._began and BLANK not in record.body:
                self._restored.add(record.owner.casefold())
        return True

    def _add_own(
        self,
        kind: str,
        owner: str,
        now: int,
        body: dict[str, Any],
        replacing: Sequence[StoredRecord],
    ) -> StoredRecord:
        seen: dict[str, int] = {}
        for old in replacing:
            seen |= {line: max(n, seen.get(line, 0)) for line, n in old.seen.items()}
        # Only its writer continues a line, and only from its end, so that no line ever forks.
        ends = (it.version.line for it in replacing if it.name in self._records)
        line = next((it for it in ends if it in self._own_lines), None) or secrets.token_hex(5)
        self._own_lines.add(line)
        record = written(kind, owner, now, line, {**seen, line: seen.get(line, 0) + 1}, body)
        self._add(record)
        return record

    def _add(self, record: StoredRecord) -> None:
        self._records[record.name] = record
        for line, number in record.seen.items():
            number -= line == record.version.line
            self._replaced_up_to[line] = max(number, self._replaced_up_to.get(line, 0))

    def _drop(self, record: StoredRecord) -> None:
        self._gone[record.name] = record.version
        del self._records[record.name]

    def _settle(self, kind: str | None = None, has_grown: bool = True) -> None:
        """After any change: drop what is replaced, write to the disk, and tell the listeners."""
        for record in self._all():
            if record.version.number <= self._replaced_up_to.get(record.version.line, 0):
                self._drop(record)
        if has_grown:
            self._drop_oldest_games()
        trouble, self.disk_trouble = self.disk_trouble, self._write_disk()
        self.call_listeners(kind if trouble == self.disk_trouble else None)

    def _drop_oldest_games(self) -> None:
        size = 0
        for count, record in enumerate(self.records(GAME), 1):
            size += len(record.text)
            if count > MAX_GAMES or size > MAX_GAME_BYTES:
                self._drop(record)
                self.tell("The store of your games is full, so the oldest make way for new ones.")

    def _write_disk(self) -> str:
        """Returns the trouble, if there was any."""
        added, gone = self.lacking(self._on_disk)
        is_news = self._owner_is_known and self.owner != self._owner_on_disk
        try:
            self._folder.write(added, self.owner if is_news else None)
        except (OSError, ValueError) as error:
            return str(getattr(error, "strerror", None) or error)
        self._owner_on_disk = self.owner if is_news else self._owner_on_disk
        self._folder.remove(gone)  # last, so that a full disk keeps what it had
        self._on_disk = self._on_disk.difference(gone).union(it.name for it in added)
        return ""

    def call_listeners(self, kind: str | None = None) -> None:
        for entry in tuple(self._listeners):
            listener, kinds = entry
            if (kind is None or kind in kinds) and entry in self._listeners:
                listener()


def _now() -> int:
    return time.time_ns() // 10**6


def _age(record: StoredRecord) -> tuple[int, str]:
    return -record.time, record.name
