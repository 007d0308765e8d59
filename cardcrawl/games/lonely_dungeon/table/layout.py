"""Where things lie, on a wide table and on a narrow one."""

from dataclasses import dataclass, replace
from typing import Final

from cardcrawl.art.cells import grid
from cardcrawl.art.parts import CARD_HEIGHT, CARD_WIDTH
from cardcrawl.art.pickers import TILE
from cardcrawl.art.scene import Area, Pose

_TILES_IN_A_ROW: Final = 6


@dataclass(frozen=True)
class Layout:
    """`tray` is the lower part: the hand and the shop, or the picker for real cards and dice.

    `waiting` holds the face-up cards while the crystal ball takes their place.
    """

    narrow: bool
    width: int
    height: int
    life: Area
    slots: tuple[Pose, ...]
    deck: Pose
    pile: Pose
    die: Pose
    tray: Area
    hand: Area
    shop: Area
    waiting: Area
    known: tuple[Area, Area]
    ending: Area

    def vision(self, count: int) -> list[Pose]:
        if self.narrow:
            return [Pose(62 + 118 * (n % 3), 130 + 224 * (n // 3), 0.75) for n in range(count)]
        return [Pose(450 + 130 * (n - (count - 1) / 2), 158, 0.82) for n in range(count)]

    def beneath(self, pose: Pose) -> list[Area]:
        """The places of two buttons under a card."""
        card = card_area(pose)
        if self.narrow:
            return grid(Area(card.x, card.y + card.h + 5, card.w, 38), 2, gap=3)
        return grid(Area(card.x, card.y + card.h + 6, card.w, 66), 1, 2, gap=4)

    def discard(self, pose: Pose) -> Area:
        """The place of a coin's Discard button: under it, or on its corner if there is no room."""
        x, y, w, _ = card_area(pose)
        return Area(x + w - 64, y + 3, 61, 38) if self.narrow else self.beneath(pose)[0]

    def coins(self, count: int) -> list[Pose]:
        """Under the hand's title or beside it, in one row or two."""
        x, y, w, h = self.hand
        if self.narrow:
            room = Area(x + 66, y + 4, w - 70, h - 8)
        else:
            room = Area(x + 6, y + 22, w - 12, h - 26)
        rows = 2 if count > _TILES_IN_A_ROW and room.h > TILE else 1
        cells = grid(room, max(_TILES_IN_A_ROW, -(-count // rows)), rows, gap=3)
        return [Pose(*cell.centre, min(cell.w, cell.h, TILE) / TILE) for cell in cells[:count]]


WIDE: Final = Layout(
    narrow=False,
    width=900,
    height=490,
    life=Area(18, 15, 420, 32),
    slots=tuple(Pose(x, 178) for x in (207, 369, 531, 693)),
    deck=Pose(66, 196, 0.6),
    pile=Pose(834, 196, 0.6),
    die=Pose(66, 424),
    tray=Area(14, 338, 872, 140),
    hand=Area(236, 370, 384, 108),
    shop=Area(630, 370, 256, 108),
    waiting=Area(630, 370, 256, 108),
    known=(Area(18, 338, 424, 26), Area(458, 338, 424, 26)),
    ending=Area(250, 96, 400, 262),
)
NARROW: Final = Layout(
    narrow=True,
    width=360,
    height=600,
    life=Area(6, 8, 226, 27),
    slots=tuple(Pose(x, y, 0.82) for y in (138, 336) for x in (68, 198)),
    deck=Pose(311, 86, 0.37),
    pile=Pose(311, 212, 0.37),
    die=Pose(311, 334, 0.85),
    tray=Area(6, 438, 348, 160),
    hand=Area(6, 440, 348, 92),
    shop=Area(6, 538, 348, 56),
    waiting=Area(242, 384, 112, 100),
    known=(Area(14, 541, 336, 25), Area(14, 566, 336, 25)),
    ending=Area(14, 30, 332, 262),
)
NARROW_GAZING: Final = replace(
    NARROW,
    deck=Pose(298, 308, 0.35),
    tray=Area(6, 446, 348, 148),
    hand=Area(6, 490, 348, 43),
)


def card_area(pose: Pose) -> Area:
    return Area.around(pose.x, pose.y, CARD_WIDTH * pose.scale, CARD_HEIGHT * pose.scale)
