"""Cards of either deck, drawn round the origin so as to be readable at a given scale."""

from functools import lru_cache
from typing import Final

from cardcrawl.art import emblems
from cardcrawl.art.cells import grid
from cardcrawl.art.palette import BLOOD, INK, PAPER
from cardcrawl.art.parts import CARD_SHADOW, card_blank, paragraph
from cardcrawl.art.pickers import CHIP_HEIGHT, CHIP_WIDTH, TILE
from cardcrawl.art.scene import Area
from cardcrawl.art.shapes import LEAST_TEXT, SERIF, Box, Circle, Group, Shape, Text, group, wrapped
from cardcrawl.core.cards import Card
from cardcrawl.kit import french, french_faces
from cardcrawl.kit.table.parts import CardFace, picture_named

_WORDS_FROM: Final = 0.4  # the least scale at which a card has room for words
_BACKDROPS: Final = {
    **dict.fromkeys(["spades", "swords"], ("#4f739e", "#6c92bd")),
    **dict.fromkeys(["hearts", "cups"], ("#8c3450", "#b04b69")),
    **dict.fromkeys(["diamonds", "coins"], ("#a8681f", "#c78a3a")),
    "clubs": ("#3f6e4c", "#588b62"),
}
_PIP_ROWS: Final = ["1", "11", "111", "22", "212", "222", "232", "2222", "333", "3223"]


def fitted(text: str, area: Area, size: float, fill: str) -> Group:
    """A centred paragraph in which not even a long word sticks out."""
    lines = paragraph(text, area, size, fill, "middle").shapes
    return group(*(line.cut_to(area.w) for line in lines if isinstance(line, Text)))


@lru_cache(maxsize=512)
def face(look: CardFace, scale: float) -> Group:
    card, size = look.card, max(31, 15 / scale)
    words, foot = _words(look, scale) if scale >= _WORDS_FROM else (group(), 0)
    y, top = -110 + size / 2, -110 + size * 1.08
    middle = Area(-67, top, 134, 108 - top - foot / scale)
    return group(
        CARD_SHADOW,
        card_blank(PAPER, INK),
        _index(card, -66, y, size),
        _pip(card).at(66 - size * 0.42, y, size / 108),
        *(_portrait(look, middle) if look.picture else _pips(card, middle, scale)),
        words.at(0, 112 - foot / scale, 1 / scale),
    )


def _words(look: CardFace, scale: float) -> tuple[Group, float]:
    """Title and caption, with their height, in the table's own units: those of the least text."""
    room, size = 140 * scale, max(LEAST_TEXT, 17 * scale)
    lines = min(2, len(wrapped(look.caption, room, size)))
    above, below = 1.6 * size * bool(look.title), 1.3 * size * lines
    title = Text(look.title, 0, size * 0.9, 1.15 * size, INK, bold=True, font=SERIF)
    caption = fitted(look.caption, Area(-room / 2, above, room, below), size, INK)
    return group(title.cut_to(room), caption), above + below


def _portrait(look: CardFace, area: Area) -> list[Shape]:
    ground, glow = _BACKDROPS.get(look.card.suit, ("#271c52", "#3f2f7d"))
    side = min(area.w, area.h)
    return [
        Box(*area, 6, ground),
        Circle(*area.centre, side * 0.45, glow),
        picture_named(look.picture).at(*area.centre, side / 120),
        Box(*area, 6, "", INK, 2.5),
    ]


def _pips(card: Card, area: Area, scale: float) -> list[Shape]:
    """As many signs as the rank, if they can be told apart. A court card's wears a crown."""
    (x, y), side = area.centre, min(area.w, area.h)
    if scale < _WORDS_FROM or card.rank < 2:
        return [_pip(card).at(x, y, side / 135)]
    if card.rank > len(_PIP_ROWS):
        crown = emblems.CROWN.at(x, y - side * 0.3, side / 200)
        return [Box(*area, 6, "#ecdcb4"), crown, _pip(card).at(x, y + side * 0.2, side / 190)]
    rows = _PIP_ROWS[card.rank - 1]
    size = min(area.h / len(rows), area.w / int(max(rows)), 72) / 118
    return [
        _pip(card).at(*cell.centre, size)
        for count, line in zip(rows, grid(area.grown(-4), 1, len(rows)), strict=True)
        for cell in grid(line, int(count))
    ]


def _index(card: Card, x: float, y: float, size: float) -> Text:
    if isinstance(card, french.FrenchCard):
        return Text(card.text[:-1], x, y, size, french_faces.ink(card.suit), "start", True)
    ink = BLOOD if card.suit == "cups" else INK
    return Text(str(card.rank or card.text[:1]), x, y, size, ink, "start", True)


def _pip(card: Card) -> Group:
    if isinstance(card, french.FrenchCard):
        return french_faces.pip(card.suit)
    sign = emblems.SUITS.get(card.suit, emblems.STAR)
    return group(sign.at(0, 0, 1.15, 38)) if card.suit in ("swords", "clubs") else sign


def chip(card: Card) -> Group:
    blank = Box(*Area.around(0, 0, CHIP_WIDTH, CHIP_HEIGHT), 5, PAPER, INK, 1)
    return group(blank, _index(card, -19, 0, 16), _pip(card).at(11, 0, 0.19))


def tile(card: Card) -> Group:
    blank = Box(*Area.around(0, 0, TILE, TILE), 7, PAPER, INK, 1.5)
    return group(blank, _index(card, -22, -12, 23), _pip(card).at(11, 12, 0.26))
