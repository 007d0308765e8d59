"""The few shapes that every painter can draw. y runs downward, and angles are in degrees."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import pairwise
from typing import Final, Literal, NamedTuple

SANS: Final = "Helvetica, Arial, 'Liberation Sans', sans-serif"
SERIF: Final = "Palatino, 'Palatino Linotype', 'Liberation Serif', serif"
LEAST_TEXT: Final = 11
Anchor = Literal["start", "middle", "end"]


class Path(NamedTuple):
    """An outline in SVG's notation, with absolute M, L, Q, C and Z commands only."""

    d: str
    fill: str = ""
    stroke: str = ""
    width: float = 2


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str = ""
    stroke: str = ""
    width: float = 2


class Box(NamedTuple):
    """A rectangle by its top left corner."""

    x: float
    y: float
    w: float
    h: float
    radius: float = 0
    fill: str = ""
    stroke: str = ""
    width: float = 2


class Text(NamedTuple):
    """One line of text, with `y` through the middle of its capitals."""

    text: str
    x: float
    y: float
    size: float
    fill: str
    anchor: Anchor = "middle"
    bold: bool = False
    font: str = SANS

    @property
    def baseline(self) -> float:
        return round(self.y + 0.35 * self.size, 1)

    def within(self, room: float) -> Text:
        """The same text, made smaller if it would be wider than `room`."""
        width = text_width(self.text, self.size, self.bold)
        return self if width <= room else self._replace(size=round(self.size * room / width, 1))

    def cut_to(self, room: float) -> Text:
        """As `within`, but it stays readable: the end is left out instead."""
        text, size = self.text, max(LEAST_TEXT, self.within(room).size)
        while size == LEAST_TEXT and len(text) > 2 and text_width(text, size, self.bold) > room:
            text = text[:-2].rstrip() + "…"
        return self._replace(text=text, size=size)


class Group(NamedTuple):
    """Shapes that are scaled, turned and moved together. `stretch` scales x alone."""

    shapes: tuple[Shape, ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    stretch: float = 1

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
        """This drawing, which was made round the origin, put in its place."""
        return Group(self.shapes, x, y, scale, turn)


Shape = Path | Circle | Box | Text | Group


def group(*shapes: Shape) -> Group:
    return Group(shapes)


def both(*shapes: Shape) -> Group:
    """The shapes and their reflection in the vertical axis: eyes, wings, horns."""
    return group(*shapes, Group(shapes, stretch=-1))


@lru_cache(maxsize=2048)
def segments(d: str) -> tuple[tuple[str, tuple[float, ...]], ...]:
    """A path's commands with their numbers. As in SVG, M and L take any number of points."""
    parts = []
    for command, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", d):
        numbers = tuple(float(n) if "." in n else int(n) for n in text.split())
        if command in "ML":
            points = [numbers[at : at + 2] for at in range(0, len(numbers), 2)]
            parts += [(command, points[0]), *(("L", point) for point in points[1:])]
        else:
            parts.append((command, numbers))
    return tuple(parts)


def symmetric(half: str) -> str:
    """A closed outline from its right half, which starts and ends on the vertical axis."""
    parts = segments(half)
    back = []
    for (_, start), (command, numbers) in reversed(list(pairwise(parts))):
        points = [*reversed(list(zip(numbers[:-2:2], numbers[1:-2:2], strict=True))), start[-2:]]
        back.append(command + " ".join(f"{-x:g} {y:g}" for x, y in points))
    return f"{half} {' '.join(back)} Z"


def text_width(text: str, size: float, bold: bool = False) -> float:
    """A slightly generous guess, from Helvetica's proportions: painters cannot measure."""
    ems = sum(
        0.3 if c in " .,:;'!ijlIft" else 0.9 if c in "mwMW%" else 0.71 if c.isupper() else 0.55
        for c in text
    )
    return ems * size * (1.07 if bold else 1)


def wrapped(text: str, room: float, size: float) -> list[str]:
    """The words of `text`, in lines that fit `room`."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
