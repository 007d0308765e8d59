"""Files from the browser, which come in pieces: Jupyter's socket drops any message past 10 MB."""

import tempfile
from html import escape
from pathlib import Path


def upload_button(kind: str, label: str, limit: int) -> str:
    """HTML that `bridge.js` brings to life. It sends at most one byte past `limit`."""
    return (
        f'<span><input type="file" class="cc-file" data-kind="{kind}" data-limit="{limit}">'
        f'<button class="cc-button cc-upload">{escape(label)}</button></span>'
    )


class Inbox:
    """Gathers one file at a time on disk, since a card file could fill a Binder's memory."""

    def __init__(self) -> None:
        self._folder: tempfile.TemporaryDirectory[str] | None = None

    def add(self, piece: bytes, offset: int) -> Path:
        if offset == 0 or self._folder is None:
            self.clear()
            self._folder = tempfile.TemporaryDirectory(prefix="cardcrawl-")
        path = Path(self._folder.name, "upload")
        with path.open("ab") as file:
            file.write(piece)
        return path

    def clear(self) -> None:
        if self._folder:
            self._folder.cleanup()
        self._folder = None
