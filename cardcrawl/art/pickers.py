"""Grids of every face of a die or every card, for entering what real ones showed."""

from collections.abc import Callable, Sequence
from typing import Final

from cardcrawl.art.dice import die
from cardcrawl.art.furniture import well
from cardcrawl.art.palette import EDGE
from cardcrawl.art.scene import Action, Area, HotSpot, Play, Scene
from cardcrawl.art.shapes import Box, Group
from cardcrawl.core.cards import Card

CHIP_WIDTH: Final = 46
CHIP_HEIGHT: Final = 24
NARROW_CARDS_HEIGHT: Final = 296

_NARROW_DICE: Final = 5
_NARROW_CARDS: Final = 7


def narrow_dice_height(sides: int) -> int:
    return 8 + 62 * -(-sides // _NARROW_DICE)


def dice_picker(
    scene: Scene, tray: Area, narrow: bool, controls: Sequence[tuple[str, Action]]
) -> None:
    """`controls` holds a label and an action for each face, from 1."""
    sides = len(controls)
    columns = _NARROW_DICE if narrow else min(sides, 10)
    scene.add(well(tray))
    for n, control in enumerate(controls):
        cell = _cell(tray, columns, -(-sides // columns), *divmod(n, columns))
        scene.add(die(sides, n + 1).at(*cell.centre, min(1.1, cell.w / 80, cell.h / 86)))
        scene.spots.append(HotSpot(cell, *control, str(n + 1) if n < 9 else ""))


def card_picker(
    scene: Scene,
    tray: Area,
    narrow: bool,
    suits: Sequence[Sequence[Card]],
    chip: Callable[[Card], Group],
    control: Callable[[Card], tuple[str, Action]],
) -> None:
    """A row for each suit, or two on a narrow table. Cards that cannot come leave a gap."""
    columns = _NARROW_CARDS if narrow else max(map(len, suits))
    rows = [suit[at : at + columns] for suit in suits for at in range(0, len(suit), columns)]
    scene.add(well(tray))
    for r, row in enumerate(rows):
        for c, card in enumerate(row):
            spot = HotSpot(cell := _cell(tray, columns, len(rows), r, c), *control(card))
            scene.spots.append(spot)
            if isinstance(spot.action, Play):
                size = min((cell.w - 3) / CHIP_WIDTH, (cell.h - 3) / CHIP_HEIGHT)
                scene.add(chip(card).at(*cell.centre, round(size, 2)))
            else:
                scene.add(Box(*cell.grown(-4), 5, "", EDGE, 1))


def _cell(tray: Area, columns: int, rows: int, row: int, column: int) -> Area:
    inner = tray.grown(-4)
    w, h = inner.w / columns, inner.h / rows
    return Area(inner.x + w * column, inner.y + h * row, w, h)
