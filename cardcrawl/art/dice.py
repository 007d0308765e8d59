"""Dice, drawn within 40 of the origin."""

from functools import cache
from typing import Final

from cardcrawl.art.palette import BONE, INK
from cardcrawl.art.shapes import Box, Circle, Group, Path, Text, group

_CORNERS: Final = [(-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0)]


@cache
def die(sides: int, face: int | None) -> Group:
    """A die that shows `face`, or its own size before it has been rolled."""
    if sides == 6:
        cube = Box(-31, -31, 62, 62, 12, BONE, INK, 3)
        if face is None:
            return group(cube, Text("d6", 0, 0, 32, INK, bold=True))
        pips = _CORNERS[: face // 2 * 2] + [(0, 0)] * (face % 2)
        return group(cube, *(Circle(16 * x, 16 * y, 6, INK) for x, y in pips))
    label = Text(f"d{sides}", 0, 5, 17, INK) if face is None else Text(str(face), 0, 3, 29, INK)
    return group(
        Path("M0 -40 L35 -20 35 20 0 40 -35 20 -35 -20 Z", "#c9bfa5", INK, 3),
        Path("M-35 20 L35 20 0 40 Z", "#a89d82", INK, 2),
        Path("M0 -40 L35 20 -35 20 Z", BONE, INK, 2),
        label._replace(bold=True).within(32),
    )


def tumble(sides: int, face: int) -> tuple[Group, ...]:
    """Some other faces to flash past on the way to `face`."""
    return tuple(die(sides, (face + 3 * n) % sides + 1) for n in range(4))
