"""Small helpers for building widgets and for getting rid of them."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as w

Guard = Callable[[Callable[[], None]], None]
"""Runs a callback, and shows its error in the table: Jupyter would show it nowhere."""


def styled(widget: Any, css: str) -> Any:
    widget._dom_classes = (*widget._dom_classes, *css.split())
    return widget


def box(css: str, *children: w.Widget) -> w.Box:
    return w.Box(children, _dom_classes=css.split())


def html(css: str) -> w.HTML:
    return w.HTML(_dom_classes=["cc-html", *css.split()])


def button(label: str, on_click: Callable[[], None], css: str = "", tooltip: str = "") -> w.Button:
    made = w.Button(description=label, tooltip=tooltip, _dom_classes=["cc-button", *css.split()])
    made.on_click(lambda _: on_click())
    return made


def set_class(widget: w.DOMWidget, css: str, on: bool) -> None:
    (widget.add_class if on else widget.remove_class)(css)


def show(widget: w.DOMWidget, visible: bool) -> None:
    set_class(widget, "cc-hidden", not visible)


def offer(menu: w.Dropdown, choices: Sequence[tuple[str, Any]]) -> None:
    """Change a menu's (label, value) entries, keeping its value if that is still among them."""
    if tuple(choices) != menu.options:
        chosen = menu.value
        with menu.hold_sync():
            menu.options = tuple(choices)
            menu.index = next((n for n, it in enumerate(choices) if it[1] == chosen), 0)


def close_all(*widgets: w.Widget) -> None:
    """Close widgets with all that they hold: ipywidgets would keep each alive for ever."""
    for widget in widgets:
        parts = [getattr(widget, name, None) for name in ("layout", "style")]
        children = getattr(widget, "children", ())
        widget.close()
        close_all(*children, *filter(None, parts))


class ButtonRow:
    """Buttons whose labels keep changing. They are reused, so their number stays bounded."""

    def __init__(self, css: str, on_click: Callable[[int], None]) -> None:
        self.widget = box(f"cc-row {css}")
        self._on_click = on_click

    def show(self, labels: Sequence[str]) -> None:
        for at in range(len(self.widget.children), len(labels)):
            self.widget.children += (self._button(at),)
        for at, each in enumerate(self.widget.children):
            with each.hold_sync():
                each.description = labels[at] if at < len(labels) else ""
                show(each, at < len(labels))

    def _button(self, at: int) -> w.Button:
        def click() -> None:
            if made.description:  # a late click may reach a button that has since been hidden
                self._on_click(at)

        made = button("", click, "cc-once")
        return made
