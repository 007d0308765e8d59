"""The column that is played on: heading, prompt, board, news and buttons."""

from collections.abc import Sequence

import ipywidgets as w

from cardcrawl.art.scene import Explain, HotSpot, Scene
from cardcrawl.core.luck import MANUAL
from cardcrawl.widgets import markup, parts
from cardcrawl.widgets.presenter import Presenter
from cardcrawl.widgets.table.bridge import Bridge, LayoutName
from cardcrawl.widgets.table.surface import Surface


class Screen:
    """Draws a presenter once for each layout that a view is using. The style shows each its own."""

    def __init__(self, bridge: Bridge, review: w.Widget, keeper: w.Widget) -> None:
        self.scenes: dict[LayoutName, Scene] = {}
        self._bridge = bridge
        self._surfaces: dict[LayoutName, Surface] = {}
        self._heading, self._tools = parts.html("cc-heading"), parts.html("cc-tools")
        self._prompt, self._board_text = parts.html("cc-prompt"), parts.html("cc-board-text")
        self._toast, self._status = parts.html("cc-toast"), parts.html("cc-status")
        self._moves = parts.html("cc-moves")
        self._boards = parts.box("cc-boards")
        header = parts.box("cc-header", self._heading, self._tools)
        stage = parts.box(
            "cc-column cc-stage", header, self._prompt, self._toast, self._boards, self._board_text
        )
        self.aside = parts.html("cc-box cc-aside cc-hidden")
        below = self.aside, review, self._status, keeper, self._moves
        self.widget = parts.box("cc-column cc-play", stage, *below)

    def paint(self, presenter: Presenter, commands: frozenset[str], animate: bool) -> None:
        layouts = self._bridge.layouts
        self.scenes = {it: presenter.scene(it == "narrow", commands) for it in layouts}
        self._paint(animate)

    def write(self, presenter: Presenter) -> None:
        """The words and buttons that go with what was last painted."""
        parts.set_class(self.widget, "cc-both", len(self.scenes) > 1)
        parts.show(self._board_text, not self._surfaces)
        self._board_text.value = "" if self._surfaces else markup.tag("pre", presenter.text())
        self.prompt()
        if presenter.notice:
            self.say(presenter.notice, is_on_board=presenter.notice_near is not None)
        else:
            self._status.value, self._toast.value = markup.tag("span", presenter.news()), ""
        self._moves.value = "".join(
            markup.group(f"cc-row cc-for-{layout}", *map(_button, enumerate(offered(scene))))
            for layout, scene in self.scenes.items()
        )
        self._bridge.describe(self.scenes, presenter.text(), presenter.position)

    def head(
        self, presenter: Presenter, owner: str, caption: str, is_kept: bool, tools: Sequence[str]
    ) -> None:
        game = presenter.game
        luck = "real cards and dice" if game.seed == MANUAL else f"seed {game.seed}"
        small = " · ".join(filter(None, [owner, caption or luck * (not presenter.hides_seed)]))
        self._heading.value = (
            markup.tag("span", game.rules.title, "cc-title")
            + ("" if is_kept else markup.tag("span", "not being kept", "cc-small cc-warning"))
            + markup.tag("span", small, "cc-small")
        )
        self._tools.value = markup.group("cc-row", *tools)

    def prompt(self, text: str = "") -> None:
        """By default, what the scene asks."""
        self._prompt.value = "".join(
            markup.tag("span", text or scene.prompt, f"cc-for-{layout}")
            for layout, scene in self.scenes.items()
        )

    def say(self, notice: str, is_on_board: bool = False) -> None:
        """On a phone the line under the board is out of sight, so it also covers the prompt."""
        self._status.value = markup.tag("span", notice, "cc-said")
        self._toast.value = "" if is_on_board else markup.tag("span", notice)

    def is_crossed(self, layout: LayoutName, x: float, y: float) -> bool:
        return layout in self._surfaces and self._surfaces[layout].is_crossed(x, y)

    def send_again(self) -> None:
        """For a page that may have missed messages while it was cut off."""
        texts = self._heading, self._tools, self._prompt, self._board_text, self._moves
        for widget in *texts, self._bridge:
            widget.send_state("board" if widget is self._bridge else "value")

    def close(self) -> None:
        self.scenes = {}
        self._paint(False)

    def _paint(self, animate: bool) -> None:
        """A layout that is not in use loses its canvas, whose picture would go stale."""
        drawn = {layout: scene for layout, scene in self.scenes.items() if scene.layers}
        old = self._surfaces
        self._surfaces = {it: old.pop(it) if it in old else Surface(f"cc-for-{it}") for it in drawn}
        for layout, scene in drawn.items():
            self._surfaces[layout].show(scene, animate, self._bridge.dense)
        self._boards.children = tuple(surface.canvas for surface in self._surfaces.values())
        for surface in old.values():
            surface.close()


def offered(scene: Scene) -> list[HotSpot]:
    """The spots that are buttons too."""
    return [spot for spot in scene.spots if spot.label and not isinstance(spot.action, Explain)]


def _button(numbered: tuple[int, HotSpot]) -> str:
    at, spot = numbered
    label = f"[{spot.key.upper()}] {spot.label}" if len(spot.key) == 1 else spot.label
    return markup.button(label, "cc-once", input="spot", value=f"{at} {spot.label}")
