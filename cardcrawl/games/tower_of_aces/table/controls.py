"""A scene in the making, with the small pieces that every part of the table draws."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import SKULL
from cardcrawl.art.scene import Action, Area, Explain, HotSpot, Play, Scene, Stage
from cardcrawl.art.shapes import Box, Text, text_width
from cardcrawl.core.moves import Move

from ..rules.state import TowerState
from ..words.captions import Preview
from ..words.narration import label
from .layout import Layout

_STYLES: Final = {
    "main": (colour.GOLD, colour.DARK_GOLD, colour.INK, colour.INK),
    "plain": ("#3a384d", "#6b6887", colour.WHITE, colour.PAPER),
    "grave": ("#5c1a20", colour.RED, colour.WHITE, colour.PAPER),
}


@dataclass(frozen=True)
class TowerTable:
    scene: Scene
    state: TowerState
    stage: Stage
    place: Layout
    hinted: list[Area] = field(default_factory=list)
    """Places on the way to the hinted move."""

    def picked(self, *choices: Hashable) -> Hashable | None:
        """The first of these that is picked. Rooms are numbers, so 0 is a real answer."""
        return next((it for it in choices if it in self.stage.picked), None)

    def control(self, step: Move) -> tuple[str, Action]:
        """The label and action that play this step, or say why it cannot be played."""
        state = self.state
        if step in (self.stage.outcomes or state.moves()):
            return label(state, step), Play(step)
        if state.is_over:
            return "", Explain("The game is over.")
        return "", Explain(state.why_not(step))

    def choice(
        self,
        area: Area,
        move: Move,
        title: str,
        preview: Preview,
        key: str = "",
        main: bool = False,
    ) -> None:
        """A button for a move, with what it would do in a second line."""
        style = "grave" if preview.is_grave else "main" if main else "plain"
        fill, edge, bright, soft = _STYLES[style]
        (x, y), size = area.centre, 18 if area.h > 48 else 15.5 if area.h > 36 else 13.5
        heading = Text(
            title, x + 8 * preview.is_grave, y - size / 2, size, bright, bold=True
        ).within(area.w - 8)
        self.scene.add(
            Box(*area, 8, fill, edge, 1.5),
            heading,
            Text(preview.brief, x, y + size * 0.6, size - 2, soft).within(area.w - 4),
        )
        if preview.is_grave:
            self.scene.add(SKULL.at(x - text_width(title, size, True) / 2 - 2, heading.y, 0.17))
        self.scene.spots.append(HotSpot(area, *self.control(move), key))


def split(area: Area, height: float, gap: float = 6) -> tuple[Area, Area]:
    """The area above a foot of this height, and the foot."""
    rest = area.h - height
    return area._replace(h=rest - gap), area._replace(y=area.y + rest, h=height)
