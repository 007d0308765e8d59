"""Where things lie, on a wide table and on a narrow one. The viewer sits at the bottom."""

from dataclasses import dataclass
from typing import Final

from cardcrawl.art.french import SMALL_WIDTH
from cardcrawl.art.pickers import NARROW_CARDS_HEIGHT
from cardcrawl.art.scene import Area, Pose

PLATE_WIDTH: Final = 172
PLATE_HEIGHT: Final = 76

# Play passes to the right, which from the bottom of the screen is anticlockwise.
_CHAIRS: Final = {
    "right": (720, 170),
    "top right": (548, 8),
    "top": (364, 8),
    "top left": (180, 8),
    "left": (8, 170),
}
_TAKEN: Final = {
    2: ["top"],
    3: ["top right", "top left"],
    4: ["right", "top", "left"],
    5: ["right", "top right", "top left", "left"],
    6: list(_CHAIRS),
}


@dataclass(frozen=True)
class Layout:
    """`plates` starts with the viewer's, and goes on in the order of play."""

    narrow: bool
    width: int
    height: int
    felt: Area
    plates: tuple[Area, ...]
    monster: Pose
    attack: Pose
    saves: Pose
    natural_weapon: Pose
    discard: Pose
    hand: Area
    buttons: Area
    tray: Area

    def cards(self, count: int) -> list[Pose]:
        """The viewer's hand, which overlaps once it is too long."""
        size = 1.0 if self.narrow else 1.14
        pitch = min(SMALL_WIDTH * size + 6, (self.hand.w - SMALL_WIDTH * size) / max(1, count - 1))
        x, y = self.hand.centre[0], self.hand.y + 45 * size
        return [Pose(x + pitch * (n - (count - 1) / 2), y, size) for n in range(count)]


def wide(players: int) -> Layout:
    chairs = [(8, 388), *(_CHAIRS[name] for name in _TAKEN[players])]
    return Layout(
        narrow=False,
        width=900,
        height=510,
        felt=Area(110, 56, 680, 312),
        plates=tuple(Area(x, y, PLATE_WIDTH, PLATE_HEIGHT) for x, y in chairs),
        monster=Pose(450, 232, 0.96),
        attack=Pose(290, 224, 1.2),
        saves=Pose(596, 224, 1.2),
        natural_weapon=Pose(680, 232, 0.72),
        discard=Pose(856, 46, 0.72),
        hand=Area(192, 378, 540, 128),
        buttons=Area(744, 388, 148, 100),
        tray=Area(188, 374, 706, 130),
    )


def narrow(players: int, picking: bool) -> Layout:
    """The other seats lie two abreast, above the monster."""
    rows = players // 2
    chairs = [(5 + 178 * (n % 2), 40 + 100 * (n // 2)) for n in range(players - 1)]
    if players % 2 == 0:
        chairs[-1] = (94, chairs[-1][1])
    top = 40 + 100 * rows
    mine = top + 214
    return Layout(
        narrow=True,
        width=360,
        height=mine + 102 + (NARROW_CARDS_HEIGHT + 6 if picking else 120),
        felt=Area(4, top, 352, 206),
        plates=tuple(Area(x, y, PLATE_WIDTH, PLATE_HEIGHT) for x, y in [(5, mine), *chairs]),
        monster=Pose(180, top + 102, 0.8),
        attack=Pose(64, top + 98, 1),
        saves=Pose(296, top + 84, 0.9),
        natural_weapon=Pose(296, top + 172, 0.42),
        discard=Pose(338, 20, 0.34),
        hand=Area(6, mine + 102, 348, 116),
        buttons=Area(185, mine, 170, 96),
        tray=Area(6, mine + 102, 348, NARROW_CARDS_HEIGHT),
    )
