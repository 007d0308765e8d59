"""Grids of every face of a die or every card, for entering what real ones showed."""

from collections.abc import Callable, Sequence
from typing import Final

from cardcrawl.art.cells import grid, open_page, turn_to
from cardcrawl.art.dice import die
from cardcrawl.art.palette import EDGE
from cardcrawl.art.parts import button, well
from cardcrawl.art.scene import Action, Area, HotSpot, Play, Scene, Stage
from cardcrawl.art.shapes import Box, Group
from cardcrawl.core.cards import Card

CHIP_WIDTH: Final = 46
CHIP_HEIGHT: Final = 24
TILE: Final = 54

_NARROW_DICE: Final = 5
_NARROW_CARDS: Final = 7


def dice_picker(
    scene: Scene, tray: Area, narrow: bool, controls: Sequence[tuple[str, Action]]
) -> None:
    """`controls` holds a label and an action for each face, from 1."""
    sides = len(controls)
    rows = -(-sides // (_NARROW_DICE if narrow else 10))
    cells = grid(tray.grown(-4), -(-sides // rows), rows)
    scene.add(well(tray))
    for n, (control, cell) in enumerate(zip(controls, cells, strict=False)):
        scene.add(die(sides, n + 1).at(*cell.centre, min(1.1, cell.w / 80, cell.h / 86)))
        scene.spots.append(HotSpot(cell, *control, str(n + 1) if n < 9 else ""))


def card_picker(
    scene: Scene,
    tray: Area,
    stage: Stage,
    suits: Sequence[Sequence[Card]],
    faces: tuple[Callable[[Card], Group], Callable[[Card], Group]],
    control: Callable[[Card], tuple[str, Action]],
) -> None:
    """A row for each suit, or a page on a narrow table. Cards that cannot come leave a gap.

    `faces` draw a card as a chip and as a tile. Whichever suits the cells is used.
    """
    scene.add(well(tray))
    inner, columns, (chip, tile) = tray.grown(-4), max(map(len, suits)), faces
    if stage.narrow:
        tabs, *rows = grid(inner, 1, 3)
        for n, (suit, tab) in enumerate(zip(suits, grid(tabs, len(suits), gap=4), strict=True)):
            spot = HotSpot(tab, f"Show the {suit[0].suit}", turn_to(stage, n))
            button(scene, spot, suit[0].suit, "main" if n == open_page(stage) else "plain")
        shown, columns = suits[open_page(stage)], _NARROW_CARDS
        suits = [shown[:columns], shown[columns:]]
    else:
        rows = grid(inner, 1, len(suits))
    for cards, row in zip(suits, rows, strict=True):
        for card, cell in zip(cards, grid(row, columns), strict=False):
            scene.spots.append(spot := HotSpot(cell, *control(card)))
            w, h = cell.w - 3, cell.h - 3
            if not isinstance(spot.action, Play):
                scene.add(Box(*cell.grown(-4), 5, "", EDGE, 1))
            elif w > 1.5 * h:
                scene.add(chip(card).at(*cell.centre, min(w / CHIP_WIDTH, h / CHIP_HEIGHT)))
            else:
                scene.add(tile(card).at(*cell.centre, min(w, h) / TILE))
