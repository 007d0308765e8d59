"""Shutting down the kernels of Voilà pages that are gone.

A page says goodbye as it closes, but not if it crashes, loses its network, or never finishes
loading. Jupyter's own culler cannot tell such a kernel from that of a notebook in JupyterLab.
"""

import asyncio
from collections import Counter
from typing import Any, Final

from jupyter_core.utils import ensure_async
from traitlets import Float
from traitlets.config import LoggingConfigurable

SWEEPS: Final = 8
"""How many sweeps in a row must find a kernel with no page."""


class KernelSweeper(LoggingConfigurable):
    seconds = Float(
        120, min=1, help="How long a Voilà kernel lasts with no page, as while one is loading."
    ).tag(config=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        # Sweeps, not the clock, so that a sleeping computer's time does not count.
        self._alone: Counter[str] = Counter()

    async def run(self, manager: Any) -> None:
        while True:
            await asyncio.sleep(self.seconds / SWEEPS)
            try:
                await self.sweep(manager)
            except Exception:
                self.log.exception("Could not shut down an unused kernel.")

    async def sweep(self, manager: Any) -> None:
        alone = [
            kernel["id"]
            for kernel in await ensure_async(manager.list_kernels())
            if not kernel["connections"] and _is_voilas(manager.get_kernel(kernel["id"]))
        ]
        self._alone = Counter({kernel: self._alone[kernel] + 1 for kernel in alone})
        for kernel in alone:
            if self._alone[kernel] >= SWEEPS and kernel in manager:
                await ensure_async(manager.shutdown_kernel(kernel))


def _is_voilas(kernel: Any) -> bool:
    # No public name tells who started a kernel.
    return "VOILA_REQUEST_URL" in (kernel._launch_args or {}).get("env", {})
