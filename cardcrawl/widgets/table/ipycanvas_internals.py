"""Every use of ipycanvas's private names, which is why its version is held at 0.14."""

from collections.abc import Sequence
from typing import Any, Final

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS, _CanvasManager

DrawCommand = tuple[int, Sequence[Any]]
_ATTRIBUTES: Final = Canvas.ATTRS


def command(name: str, *args: Any) -> DrawCommand:
    """A call on the browser's 2D context, such as `moveTo`."""
    return COMMANDS[name], args


def setting(name: str, value: Any) -> DrawCommand:
    """An assignment on the context, such as `fill_style`."""
    return command("set", _ATTRIBUTES[name], value)


def reference(canvas: Canvas) -> str:
    return f"IPY_MODEL_{canvas.model_id}"


def switch_to(canvas: Canvas) -> DrawCommand:
    """Every message starts with this: a reloaded page has forgotten the current canvas."""
    return command("switchCanvas", reference(canvas))


class Studio:
    """Canvases with a manager of their own, so that one table cannot freeze another."""

    def __init__(self) -> None:
        self.manager = _CanvasManager()

    def canvas(self, **traits: Any) -> Canvas:
        return Canvas(_canvas_manager=self.manager, **traits)

    def send(self, commands: list[DrawCommand]) -> None:
        """Draw a frame in one message, which keeps clear of Jupyter's message rate limit."""
        self.manager._send_custom(commands)
