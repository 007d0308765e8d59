"""Where things lie, on a wide table and on a narrow one. Both grow downward when they must."""

from dataclasses import dataclass
from typing import Final

from cardcrawl.art.scene import Area
from cardcrawl.games.tower_of_aces.floors import WIDTHS, Room


@dataclass(frozen=True)
class Layout:
    """`panel` has its least height. `roof` is the middle of the top of the first floor."""

    narrow: bool
    width: int
    height: int
    life: Area
    attack: tuple[float, float]
    deck: tuple[float, float]
    aces: Area
    roof: tuple[float, float]
    pitch: tuple[float, float]
    news: Area
    panel: Area
    ending: Area

    def room(self, room: Room) -> Area:
        (x, y), (across, down) = self.roof, self.pitch
        left = x + across * (room.column - WIDTHS[room.row] / 2)
        return Area(left, y + down * room.row, across, down).grown(-3)


WIDE: Final = Layout(
    narrow=False,
    width=900,
    height=580,
    life=Area(18, 13, 410, 32),
    attack=(458, 29),
    deck=(582, 29),
    aces=Area(686, 12, 200, 34),
    roof=(222, 100),
    pitch=(80, 65),
    news=Area(446, 56, 440, 66),
    panel=Area(446, 128, 440, 292),
    ending=Area(250, 140, 400, 262),
)
NARROW: Final = Layout(
    narrow=True,
    width=360,
    height=0,
    life=Area(8, 8, 344, 28),
    attack=(18, 57),
    deck=(116, 57),
    aces=Area(196, 43, 160, 28),
    roof=(180, 108),
    pitch=(68, 52),
    news=Area(6, 482, 348, 66),
    panel=Area(6, 553, 348, 160),
    ending=Area(14, 420, 332, 262),
)
