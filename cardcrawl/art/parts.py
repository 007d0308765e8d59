"""What every table is built from: the wall, wells, buttons, gauges, card backs, endings."""

import textwrap
from collections.abc import Sequence
from functools import cache
from typing import Final, Literal

from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import HEART, SKULL, STAR, star
from cardcrawl.art.scene import Area, Command, HotSpot, Pose, Scene, Sprite, Stage
from cardcrawl.art.shapes import (
    LEAST_TEXT,
    SERIF,
    Anchor,
    Box,
    Circle,
    Group,
    Path,
    Shape,
    Text,
    group,
    text_width,
    wrapped,
)

CARD_WIDTH: Final = 150
CARD_HEIGHT: Final = 232
_LINE: Final = 1.25
Weight = Literal["main", "plain", "off", "grave"]

_BUTTON_COLOURS: Final = {
    "main": (colour.GOLD, colour.DARK_GOLD, colour.INK),
    "plain": ("#3a384d", "#6b6887", colour.PAPER),
    "off": (colour.WELL, colour.EDGE, colour.MUTED),
    "grave": ("#5c1a20", colour.RED, colour.WHITE),
}


@cache
def wall(width: int, height: int) -> Group:
    """Courses of dark stone."""
    course, brick = 56, 128
    joints = [f"M1 {y} L{width - 1} {y}" for y in range(course, height - 8, course)]
    for row, y in enumerate(range(0, height, course)):
        starts = range(brick // 4 + row % 2 * brick // 2, width - 8, brick)
        joints += [f"M{x} {max(y, 2)} L{x} {min(y + course, height - 2)}" for x in starts]
    return group(
        Box(0, 0, width, height, 10, colour.STONE),
        Path(" ".join(joints), stroke=colour.MORTAR, width=3),
    )


def well(area: Area) -> Box:
    """A sunken place for things to lie in."""
    return Box(*area, 10, colour.WELL, colour.EDGE, 1)


def paragraph(
    text: str, area: Area, size: float, fill: str = colour.PAPER, anchor: Anchor = "start"
) -> Group:
    """Lines in the middle of the area's height: smaller if need be, and as a last resort cut."""
    while len(lines := wrapped(text, area.w, size)) * size * _LINE > area.h and size > LEAST_TEXT:
        size = max(LEAST_TEXT, size - 0.5)
    if len(lines) > (most := max(1, int(area.h / size / _LINE))):
        lines[most - 1 :] = [lines[most - 1] + "…"]
    x, step = area.x if anchor == "start" else area.centre[0], size * _LINE
    top = area.centre[1] - step * (len(lines) - 1) / 2
    return group(*(Text(t, x, top + step * n, size, fill, anchor) for n, t in enumerate(lines)))


def card_blank(fill: str = "", stroke: str = "", width: float = 2, inset: float = 0) -> Box:
    area = Area.around(0, 0, CARD_WIDTH, CARD_HEIGHT).grown(-inset)
    return Box(*area, max(4, 11 - inset), fill, stroke, width)


CARD_SHADOW: Final = card_blank(colour.SHADOW)._replace(y=-CARD_HEIGHT / 2 + 6)
CARD_GAP: Final = group(card_blank(colour.WELL, colour.EDGE, 2))
CARD_BACK: Final = group(
    card_blank("#6e2231", colour.INK, 3),
    card_blank("", colour.GOLD, 3, inset=11),
    Path("M0 -92 L54 0 0 92 -54 0 Z", "#521724", colour.DARK_GOLD, 3),
    Path(" ".join(star(4, 13, 4, x, y) for x in (-42, 42) for y in (-82, 82)), colour.GOLD),
    Circle(0, -13, 16, colour.GOLD),
    Path("M0 -16 L15 34 -15 34 Z", colour.GOLD),
)


def button(scene: Scene, spot: HotSpot, text: str, weight: Weight = "plain") -> None:
    """Draw a button, and make it a hot spot."""
    scene.add(_button_face(spot.area, text, weight))
    scene.spots.append(spot)


def _button_face(area: Area, text: str, weight: Weight) -> Group:
    fill, edge, ink = _BUTTON_COLOURS[weight]
    size = min(18, area.h * 0.5, max(14, area.w * 0.25))
    box = Box(*area, 8, fill, edge, 1.5)
    if weight == "grave":
        words = Text(text, area.centre[0] + 12, area.centre[1], size, ink).within(area.w - 34)
        return group(box, SKULL.at(area.x + 16, words.y, 0.2), words)
    return group(box, Text(text, *area.centre, size, ink, bold=weight == "main").within(area.w - 8))


def ring(area: Area, stroke: str) -> Box:
    """An outline round something that is picked, hinted at, or has the keyboard."""
    return Box(*area.grown(3), 12, "", stroke, 4)


def hint_mark(area: Area) -> Group:
    """The coach's pointer: a ring with a star, so that it is not told by colour alone."""
    return group(ring(area, colour.BLUE), STAR.at(area.x - 3, area.y - 3, 0.24))


def speech(text: str, near: Area, width: float) -> Group:
    """A bubble just above or below `near`, on a table of this width."""
    size, room = 17, min(420, width - 40)
    lines = textwrap.wrap(text, int(room / size / 0.52), max_lines=6, placeholder="…") or [""]
    w = min(room, max(text_width(line, size) for line in lines)) + 24
    h = 22 * len(lines) + 18
    x = min(max(near.centre[0], w / 2 + 6), width - w / 2 - 6)
    anchor = near.centre[1] if near.h > 100 else near.y
    y = anchor - h - 8 if anchor > h + 14 else near.y + min(near.h, 100) + 8
    return group(
        Box(x - w / 2, y + 4, w, h, 10, colour.SHADOW),
        Box(x - w / 2, y, w, h, 10, colour.WHITE, colour.INK, 2.5),
        *(Text(t, x, y + 20 + 22 * n, size, colour.INK).within(room) for n, t in enumerate(lines)),
    )


def life_gauge(area: Area, life: int, most: int, before: int) -> Group:
    """A heart and a bar. Life that has just been lost stays as a pale stretch."""
    x, y, w, h = area.x + area.h * 1.5, area.y, area.w - area.h * 1.5, area.h
    unit = (w - 6) / most
    bar = Box(x + 3, y + 3, unit * life, h - 6, 3, "#c9343b")
    shapes: list[Shape] = [HEART.at(area.x + h * 0.62, y + h / 2, h / 78), well(Area(x, y, w, h))]
    if before > life:
        shapes.append(bar._replace(w=unit * before, fill="#f3eedd4d"))
    if life:
        shapes.append(bar)
    if 1 < most <= 40:
        ticks = (x + 3 + unit * n for n in range(1, most))
        d = " ".join(f"M{at:.1f} {y + 3} L{at:.1f} {y + h - 3}" for at in ticks)
        shapes.append(Path(d, stroke="#15141d66", width=1.5))
    text = Text(f"Life {life} / {most}", x + w / 2, y + h / 2, h * 0.56, colour.WHITE, bold=True)
    return group(*shapes, text)


def last_offers(area: Area, stage: Stage) -> list[HotSpot]:
    """The buttons for `ending` once a game is over, as far as this table offers them."""
    offers = [("Play again", Command("again"), "n"), ("Review the game", Command("review"), "v")]
    return [HotSpot(area, *offer) for offer in offers if offer[1].name in stage.commands]


def ending(
    scene: Scene,
    area: Area,
    emblem: Group,
    lines: Sequence[str],
    spots: Sequence[HotSpot],
    below: Sequence[Shape] = (),
) -> None:
    """The last screen: an emblem, then a title, a sentence and the score, then buttons.

    It veils the table and takes over its hot spots. `below` is drawn with its origin at the score.
    """
    scene.add(Box(0, 0, scene.width, scene.height, 10, colour.VEIL))
    scene.spots.clear()
    title, sentence, score = lines
    x, y = area.centre
    w, h = area.w, area.h if spots else area.h - 48
    top = -h / 2
    art = group(
        Box(-w / 2, top + 6, w, h, 16, colour.SHADOW),
        Box(-w / 2, top, w, h, 16, colour.NIGHT, colour.GOLD, 2.5),
        emblem.at(0, top + 44, 0.62),
        Text(title, 0, top + 100, 34, colour.GOLD, bold=True, font=SERIF).within(w - 24),
        paragraph(sentence, Area.around(0, top + 136, w - 24, 36), 16, anchor="middle"),
        Text(score, 0, top + 168, 24, colour.WHITE, bold=True).within(w - 24),
        group(*below).at(0, top + 168),
    )
    step = (w - 28) / max(1, len(spots))
    for n, spot in enumerate(spots):
        face = Area(-w / 2 + 20 + n * step, h / 2 - 58, step - 12, 42)
        art = group(*art.shapes, _button_face(face, spot.label, "plain" if n else "main"))
        scene.spots.append(spot._replace(area=face._replace(x=face.x + x, y=face.y + y)))
    scene.add(Sprite("ending", art, Pose(x, y), enters=Pose(x, y, 0.5)))
