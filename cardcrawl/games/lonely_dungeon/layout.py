"""Where things lie, on a wide table and on a narrow one."""

from dataclasses import dataclass
from typing import Final

from cardcrawl.art.furniture import CARD_HEIGHT, CARD_WIDTH
from cardcrawl.art.scene import Area, Pose
from cardcrawl.games.lonely_dungeon.faces import TILE

TILES_IN_A_ROW: Final = 6


@dataclass(frozen=True)
class Layout:
    """`tray` is the lower part: the hand and the shop, or the picker for real cards and dice."""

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
    known: tuple[Area, Area]
    ending: Area

    def vision(self, count: int) -> list[Pose]:
        if self.narrow:
            return [Pose(63 + 117 * (n % 3), 130 + 248 * (n // 3), 0.74) for n in range(count)]
        return [Pose(450 + 130 * (n - (count - 1) / 2), 158, 0.82) for n in range(count)]

    def coins(self, count: int) -> list[Pose]:
        """Under the hand's title, in one row or two."""
        size = 0.7 if count > TILES_IN_A_ROW and not self.narrow else 0.98
        pitch = (self.hand.w - 8) / TILES_IN_A_ROW
        top = self.hand.y + (22 if count > TILES_IN_A_ROW or self.narrow else 34) + TILE * size / 2
        places = (divmod(n, TILES_IN_A_ROW) for n in range(count))
        return [
            Pose(self.hand.x + 4 + pitch * (column + 0.5), top + (TILE * size + 4) * row, size)
            for row, column in places
        ]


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
    known=(Area(18, 338, 424, 26), Area(458, 338, 424, 26)),
    ending=Area(250, 96, 400, 262),
)


def narrow(coins: int, known_ends: tuple[bool, bool], gazing: bool, tray_height: int) -> Layout:
    """Two cards abreast, and only as tall as it needs to be. `tray_height` is a picker's."""
    hand = Area(6, 540, 348, 139 if coins > TILES_IN_A_ROW else 82)
    shop = Area(6, hand.y + hand.h + 6, 348, 52)
    top = Area(8, shop.y + shop.h + 5, 344, 28 * known_ends[0])
    bottom = Area(8, top.y + top.h, 344, 28 * known_ends[1])
    tray = Area(6, 540, 348, tray_height or bottom.y + bottom.h - 540)
    return Layout(
        narrow=True,
        width=360,
        height=int(tray.y + tray.h) + (6 if tray_height else 2),
        life=Area(6, 8, 226, 27),
        slots=tuple(Pose(x, y, 0.88) for y in (146, 394) for x in (73, 211)),
        deck=Pose(297, 372, 0.55) if gazing else Pose(319, 96, 0.42),
        pile=Pose(319, 250, 0.42),
        die=Pose(319, 412, 0.85),
        tray=tray,
        hand=hand,
        shop=shop,
        known=(top, bottom),
        ending=Area(14, 90, 332, 262),
    )


def card_area(pose: Pose) -> Area:
    return Area.around(pose.x, pose.y, CARD_WIDTH * pose.scale, CARD_HEIGHT * pose.scale)


def beneath(pose: Pose, row: int = 0) -> Area:
    """The place of a button under a card."""
    card = card_area(pose)
    return Area(card.x, card.y + card.h + 6 + 35 * row, card.w, 31)
