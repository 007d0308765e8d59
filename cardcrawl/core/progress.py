"""A progress bar that leaves no trace, in a terminal or a notebook."""

import sys
from typing import Any

from tqdm import tqdm


def progress_bar(total: int, done: int, **style: Any) -> Any:
    """A tqdm bar. It counts games, unless `style` gives it another unit."""
    options = {"total": total, "initial": done, "unit": " games", "leave": False, **style}
    ipython = sys.modules.get("IPython")
    if ipython is None or not hasattr(ipython.get_ipython(), "kernel"):
        return tqdm(**options)
    return tqdm(**options, file=_NotebookLine(ipython), ncols=90, ascii=False)


class _NotebookLine:
    """A cell output that shows the last line written to it.

    tqdm's own widget would stay in a saved notebook, and reopen as "model not found".
    """

    def __init__(self, ipython: Any) -> None:
        self._output = ipython.display.display({}, raw=True, display_id=True)

    def write(self, text: str) -> None:
        line = text.strip()
        self._output.update({"text/plain": line} if line else {}, raw=True)

    def flush(self) -> None:
        """Each write is sent at once."""
