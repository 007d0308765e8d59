"""The script and style that make a canvas behave inside a notebook page."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

import traitlets
from anywidget import AnyWidget

from cardcrawl.art.scene import Explain, Scene
from cardcrawl.core.saves import MAX_BYTES

_HERE: Final = Path(__file__).parent


class Bridge(AnyWidget):
    """Tells the kernel about width, keys and uploads. `bridge.js` is the other half."""

    # Text, not paths: anywidget would start a thread to watch the files.
    _esm = (_HERE / "bridge.js").read_text(encoding="utf-8")
    _css = (_HERE / "table.css").read_text(encoding="utf-8")

    narrow = traitlets.Bool(False).tag(sync=True)
    calm = traitlets.Bool(False, help="The browser asks for less motion.").tag(sync=True)
    board = traitlets.Dict().tag(sync=True)
    max_bytes = traitlets.Int(MAX_BYTES).tag(sync=True)

    def listen(
        self,
        on_key: Callable[[str], None],
        on_upload: Callable[[bytes], None],
        on_appear: Callable[[], None],
    ) -> None:
        def receive(_: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
            if "key" in message:
                on_key(message["key"])
            elif "upload" in message:
                on_upload(b"".join(buffers))
            elif "appeared" in message:
                on_appear()

        self.on_msg(receive)

    def describe(self, scene: Scene, text: str) -> None:
        """Give the page the canvas's spoken text, and where the pointer becomes a hand."""
        spots = [
            [spot.label, *map(round, spot.area)]
            for spot in scene.spots
            if not isinstance(spot.action, Explain)
        ]
        self.board = {"text": text, "width": scene.width, "spots": spots}

    def reveal(self, css: str) -> None:
        """Scroll a part of the table into sight."""
        self.send({"reveal": f".{css}"})
