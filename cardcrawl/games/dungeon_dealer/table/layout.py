"""Where things lie, on a wide table and on a narrow one. The viewer sits at the bottom."""

from typing import Final, NamedTuple

from cardcrawl.art.scene import Area, Pose

PLATE_HEIGHT: Final = 54
TRAIL_HEIGHT: Final = 27
"""Of a plate and the cards under it, before they are scaled to their place."""

# Play passes to the right, which from the bottom of the screen is anticlockwise.
_CHAIRS: Final = {
    "right": (720, 160),
    "top right": (548, 8),
    "top": (364, 8),
    "top left": (180, 8),
    "left": (8, 160),
}
_TAKEN: Final = {
    2: ["top"],
    3: ["top right", "top left"],
    4: ["right", "top", "left"],
    5: ["right", "top right", "top left", "left"],
    6: list(_CHAIRS),
}


class Layout(NamedTuple):
    """`plates` starts with the viewer's, and goes on in the order of play.

    `tray` holds the hand, or the picker for real cards. `reason` says why the attack hit or missed.
    """

    narrow: bool
    width: int
    height: int
    felt: Area
    plates: tuple[Area, ...]
    monster: Pose
    attack: Pose
    reason: Area
    saves: Pose
    natural_weapon: Pose
    discard: Pose
    buttons: Area
    tray: Area


def wide(players: int) -> Layout:
    chairs = [(8, 380), *(_CHAIRS[name] for name in _TAKEN[players])]
    return Layout(
        narrow=False,
        width=900,
        height=500,
        felt=Area(110, 50, 680, 308),
        plates=tuple(Area(x, y, 172, 68) for x, y in chairs),
        monster=Pose(450, 228, 0.96),
        attack=Pose(296, 198, 1.05),
        reason=Area(220, 280, 152, 38),
        saves=Pose(592, 198, 1.05),
        natural_weapon=Pose(676, 206, 0.72),
        discard=Pose(856, 46, 0.72),
        buttons=Area(744, 380, 148, 94),
        tray=Area(188, 364, 548, 132),
    )


def narrow(players: int) -> Layout:
    """The other seats lie above the monster, in one row or two. The felt takes what is left."""
    lower = 2 if players > 4 else 0
    upper = players - 1 - lower
    h = PLATE_HEIGHT if players > 3 else 64
    w, pitch = 114 if upper > 2 else 172, h * (1 + TRAIL_HEIGHT / PLATE_HEIGHT)
    chairs = [
        Area(182 + (w + 4) * (n - count / 2), 38 + pitch * row, w, h)
        for row, count in enumerate([upper, lower])
        for n in range(count)
    ]
    top = 40 + pitch * (1 + bool(lower))
    felt = Area(4, top, 352, 384 - top)
    y, size = felt.centre[1], 0.74 if lower else 0.9
    side = 89 - 37.5 * size
    return Layout(
        narrow=True,
        width=360,
        height=600,
        felt=felt,
        plates=(Area(5, 388, 140, PLATE_HEIGHT), *chairs),
        monster=Pose(180, y - 1, size),
        attack=Pose(side + 4, y - 30, 0.72),
        reason=Area(11, y + 34, 2 * side - 14, 46),
        saves=Pose(356 - side, y - 30, 0.72),
        natural_weapon=Pose(382 - side, y + 54, 0.53),
        discard=Pose(336, 19, 0.8),
        buttons=Area(151, 392, 204, 46),
        tray=Area(5, 472, 350, 124),
    )
