"""The script and style that make a canvas behave inside a notebook page."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, Final

import traitlets
from anywidget import AnyWidget

from cardcrawl.art.scene import Command, Explain, Scene
from cardcrawl.core.saves import MAX_BYTES
from cardcrawl.widgets.uploads import Inbox

_HERE: Final = Path(__file__).parent


class Bridge(AnyWidget):
    """Tells the kernel about width, keys, aim and uploads. `bridge.js` is the other half."""

    # Text, not paths: anywidget would start a thread to watch the files.
    _esm = (_HERE / "bridge.js").read_text(encoding="utf-8")
    _css = (_HERE / "table.css").read_text(encoding="utf-8")

    narrow = traitlets.Bool(False).tag(sync=True)
    calm = traitlets.Bool(False, help="The browser asks for less motion.").tag(sync=True)
    dense = traitlets.Bool(False, help="The screen has over two dots to a pixel.").tag(sync=True)
    board = traitlets.Dict().tag(sync=True)
    max_bytes = traitlets.Int(MAX_BYTES).tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._inbox = Inbox()
        self._position: Hashable = None
        self._moment = 0
        self._aimed: int | None = None

    def listen(
        self,
        on_key: Callable[[str], None],
        on_click: Callable[[float, float], None],
        on_upload: Callable[[str, Path, str], None],
        on_appear: Callable[[], None],
    ) -> None:
        def receive(_: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
            if "key" in message:
                on_key(message["key"])
            elif "upload" in message:
                try:
                    path = self._inbox.add(b"".join(buffers), message["offset"])
                    if message["last"]:
                        on_upload(message["upload"], path, message["name"])
                        self._inbox.clear()
                finally:
                    self.send({"taken": True})
            elif "aimed" in message:
                self._aimed = message["aimed"]
                if message.get("click"):
                    on_click(*message["click"])
            elif "appeared" in message:
                on_appear()

        self.on_msg(receive)

    def click_is_stale(self) -> bool:
        """Whether the click that has just come was aimed at a position that has gone."""
        aimed, self._aimed = self._aimed, None
        return aimed not in (None, self._moment)

    def describe(self, scene: Scene, text: str, position: Hashable) -> None:
        """Give the page the canvas's spoken text, and where the pointer becomes a hand."""
        self._moment += position != self._position
        self._position = position
        spots = [
            [spot.label, *map(round, spot.area)]
            for spot in scene.spots
            if not isinstance(spot.action, Explain)
        ]
        self.board = {
            "text": text,
            "width": scene.width,
            "spots": spots,
            "moment": self._moment,
            "replaying": any(spot.action == Command("skip") for spot in scene.spots),
        }

    def reveal(self, css: str) -> None:
        """Scroll a part of the table into sight."""
        self.send({"reveal": f".{css}"})
