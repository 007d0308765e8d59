"""Closing the widgets that a cell showed, once it has been run again.

ipywidgets keeps every widget open for ever, so each run of a cell would add a table's worth.
"""

import sys
from typing import Any, Final

_SHOWN: Final[dict[str, tuple[str, list[Any]]]] = {}
"""For each cell, its latest run that showed any of our widgets, and those widgets."""


def showing(widget: Any) -> None:
    """Note that the running cell shows this widget, in place of those from its last run."""
    cell, run = _running_cell()
    if not cell:
        return
    last_run, earlier = _SHOWN.get(cell, (run, []))
    _SHOWN[cell] = run, [*earlier, widget] if last_run == run else [widget]
    for old in earlier:
        if not any(old is it for _, widgets in _SHOWN.values() for it in widgets):
            old.close()


def _running_cell() -> tuple[str, str]:
    """The ids of the cell and of its run. Outside JupyterLab and its like, there are none."""
    ipython = sys.modules.get("IPython")
    kernel = getattr(ipython.get_ipython(), "kernel", None) if ipython else None
    request = kernel.get_parent() if kernel else {}
    metadata, header = request.get("metadata", {}), request.get("header", {})
    return metadata.get("cellId", ""), header.get("msg_id", "")
