"""Where things lie, on a wide table and on a narrow one."""

from dataclasses import dataclass, replace
from typing import Final

from cardcrawl.art.scene import Area

from ..rules.floors import WIDTHS, Room


@dataclass(frozen=True)
class Layout:
    """`roof` is the middle of the top of the first floor. `items` counts columns and rows."""

    narrow: bool
    width: int
    height: int
    life: Area
    attack: Area
    deck: Area
    aces: Area
    roof: tuple[float, float]
    pitch: tuple[float, float]
    news: Area
    panel: Area
    tray: Area
    items: tuple[int, int]
    ending: Area

    def room(self, room: Room) -> Area:
        """With its share of the walls."""
        (x, y), (across, down) = self.roof, self.pitch
        left = x + across * (room.column - WIDTHS[room.row] / 2)
        return Area(left, y + down * room.row, across, down)


WIDE: Final = Layout(
    narrow=False,
    width=900,
    height=500,
    life=Area(18, 10, 410, 30),
    attack=Area(446, 6, 120, 38),
    deck=Area(570, 6, 110, 38),
    aces=Area(688, 9, 200, 32),
    roof=(222, 88),
    pitch=(80, 57),
    news=Area(446, 48, 442, 60),
    panel=Area(446, 114, 442, 270),
    tray=Area(446, 390, 442, 102),
    items=(4, 2),
    ending=Area(250, 120, 400, 262),
)
NARROW: Final = Layout(
    narrow=True,
    width=360,
    height=600,
    life=Area(4, 6, 226, 26),
    attack=Area(0, 106, 48, 70),
    deck=Area(312, 106, 48, 70),
    aces=Area(234, 6, 121, 26),
    roof=(180, 114),
    pitch=(62, 38),
    news=Area(5, 37, 350, 50),
    panel=Area(5, 386, 350, 160),
    tray=Area(1, 546, 358, 54),
    items=(5, 1),
    ending=Area(14, 120, 332, 262),
)
NARROW_ARENA: Final = replace(
    NARROW, panel=Area(5, 92, 350, 404), tray=Area(1, 496, 358, 104), items=(5, 2)
)
"""In a fight and between towers, the panel takes the tower's place."""
