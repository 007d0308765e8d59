"""Rooms, portraits and items, drawn round the origin."""

from functools import cache
from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import CROWN, HEART, SWORD
from cardcrawl.art.parts import paragraph
from cardcrawl.art.scene import Area
from cardcrawl.art.shapes import SERIF, Box, Circle, Group, Path, Shape, Text, both, group
from cardcrawl.kit import Card
from cardcrawl.kit.french import ACE, CLUBS, DIAMONDS, HEARTS, JACK, KING, QUEEN, SPADES
from cardcrawl.kit.french_faces import ink, pip

from ..rules.cards import name_of
from . import portraits

DIM: Final = "#15141d8c"

_FOE, _FIND = ("#4f739e", "#6c92bd"), ("#3f6e4c", "#588b62")
_HAZARD, _BOSS = ("#8a5a22", "#a8742f"), ("#7d1d22", "#b23a28")
_PICTURES: Final = {
    2: (portraits.TOOPHER, _FOE),
    3: (portraits.THREEBEES, _FOE),
    4: (portraits.CHEST, _FIND),
    5: (portraits.TRAPDOOR, _HAZARD),
    6: (portraits.SIXPENZE, _FOE),
    7: (portraits.HORSESHOE, _FIND),
    8: (portraits.SLEIGHT, _FOE),
    9: (portraits.NINEMARE, _FOE),
    10: (portraits.SPIKES, _HAZARD),
    JACK: (portraits.JACKT, _HAZARD),
    QUEEN: (portraits.QWEENIE, _FOE),
}
TWO_SWORDS: Final = group(both(SWORD.at(0, 0, 1.05, 35)))
_TOOLS: Final = {
    KING: CROWN,
    QUEEN: portraits.ROPE,
    JACK: portraits.KEY,
    SPADES: portraits.BLOW,
    HEARTS: HEART,
    DIAMONDS: portraits.SHIELD,
    CLUBS: TWO_SWORDS,
}


def _picture(card: Card, is_grunt: bool = False) -> tuple[Group, tuple[str, str]]:
    if is_grunt:
        return portraits.GRUNT, _FOE
    if card.rank in _PICTURES:
        return _PICTURES[card.rank]
    return (portraits.ace_holder if card.rank == ACE else portraits.king)(card.suit), _BOSS


def _blank(w: float, h: float, fill: str, stroke: str = "", width: float = 1.5) -> Box:
    return Box(*Area.around(0, 0, w, h), 6, fill, stroke, width)


@cache
def portrait(card: Card, is_grunt: bool = False) -> Group:
    """A square picture, 100 across."""
    picture, (ground, glow) = _picture(card, is_grunt)
    return group(
        Box(-50, -50, 100, 100, 9, ground),
        Circle(0, 0, 42, glow),
        picture.at(0, 3, 0.86),
        Box(-50, -50, 100, 100, 9, "", colour.GOLD if ground == _BOSS[0] else colour.INK, 3),
    )


@cache
def room_face(card: Card, w: float, h: float, is_exit: bool) -> Group:
    """A card on its side: its index, its picture, and its name beneath if there is room."""
    is_named = h > 44
    side, top = h - (18 if is_named else 6), -h / 2 + 3
    x = -side / 2 - 1
    shapes: list[Shape] = [
        _blank(w, h, "#a9dcb5" if is_exit else colour.PAPER, colour.INK),
        Text(card.text[:-1], x, top + side * 0.27, 15, ink(card.suit), bold=True),
        pip(card.suit).at(x, top + side * 0.78, side / 250),
        portrait(card).at(w / 2 - 3 - side / 2, top + side / 2, side / 100),
    ]
    if is_named:
        name = "Exit" if is_exit else name_of(card).split()[0]
        shapes.append(Text(name, 0, h / 2 - 8, 12.5, colour.INK, bold=True, font=SERIF).within(w))
    return group(*shapes)


@cache
def room_back(name: str, w: float, h: float, is_exit: bool) -> Group:
    frame = _blank(w, h, "#6e2231", colour.INK), _blank(w - 7, h - 7, "", colour.DARK_GOLD)
    if is_exit:
        return group(
            *frame,
            portraits.DOOR.at(-w / 4 + 1, 0, h / 165),
            Text("Exit", w / 5 - 1, -h / 6, 12, colour.GOLD, bold=True),
            Text(name, w / 5 - 1, h / 6, 12, colour.PAPER, bold=True),
        )
    x, y = w / 2 - 7, h / 2 - 5
    return group(
        *frame,
        Path(f"M0 {-y} L{x} 0 0 {y} {-x} 0 Z", "#521724", colour.DARK_GOLD, 1.5),
        Text(name, 0, 0, 15, colour.PAPER, bold=True),
    )


@cache
def item_face(card: Card, caption: str, w: float, h: float, is_lit: bool) -> Group:
    """An item that says what it does. One that is lit has a gold frame."""
    tool, is_bright = _TOOLS.get(card.rank) or _TOOLS[card.suit], is_lit or card.rank == KING
    is_roomy = w > 90
    left, y, size = -w / 2, -h / 2 + (13 if is_roomy else 10), 18 if is_roomy else 15
    words = Area.around(0, (y + 6 + h / 2) / 2, w - 6 * is_roomy, h / 2 - y - 8)
    return group(
        _blank(w, h, colour.PAPER if is_bright else "#b9b2a8", colour.INK),
        Text(card.text[:-1], left + 1.5 * size, y, size, ink(card.suit), "end", True),
        pip(card.suit).at(left + 2 * size, y, size / 110),
        tool.at(w / 2 - 0.9 * size, y, size / 88),
        paragraph(caption, words, 13 if is_roomy else 11.5, colour.INK, "middle"),
        *[_blank(w, h, "", colour.GOLD, 3)] * is_lit,
    )
