"""The store's copy on disk: a file for each record, and one that says who is working."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from cardcrawl.core import files
from cardcrawl.core.errors import CardcrawlError
from cardcrawl.store.records import MAX_BYTES, StoredRecord, checked_name

_ENDING: Final = ".json"
_OWNER: Final = "owner.txt"


class Folder:
    """No file is ever edited, so kernels need no lock. Only `write` raises."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def names(self) -> set[str]:
        try:
            found = os.listdir(self.path)
        except OSError:
            return set()
        return {file.removesuffix(_ENDING) for file in found if file.endswith(_ENDING)}

    def read(self, name: str) -> str | None:
        """None if another kernel has just replaced it."""
        return self._text(name + _ENDING)

    def owner(self) -> str | None:
        """None if nobody has worked on this disk yet."""
        text = self._text(_OWNER)
        with contextlib.suppress(CardcrawlError):
            return None if text is None else checked_name(text)
        return None

    def write(self, records: Iterable[StoredRecord], owner: str | None) -> None:
        """Raises `OSError`. The browser's copy stands in for waiting on the disk."""
        texts = {it.name + _ENDING: it.text for it in records}
        if owner is not None:
            texts[_OWNER] = owner + "\n"
        for file, text in texts.items():
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            files.write(self.path / file, text.encode())

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            with contextlib.suppress(OSError):
                (self.path / (name + _ENDING)).unlink()

    def _text(self, file: str) -> str | None:
        try:
            with (self.path / file).open(encoding="utf-8", errors="replace", newline="") as opened:
                return opened.read(MAX_BYTES + 1)
        except OSError:
            return None

    def set_aside(self, name: str) -> bool:
        return bool(set_aside(self.path / (name + _ENDING)))


def set_aside(file: Path) -> Path | None:
    """Move a damaged file to a free name beside it. None if it cannot be moved."""
    names = (file.with_name(f"{file.name}.damaged{f'-{n}' * (n > 1)}") for n in range(1, 1000))
    for free in (name for name in names if not os.path.lexists(name)):
        with contextlib.suppress(OSError):
            return file.rename(free)
        break
    return None
