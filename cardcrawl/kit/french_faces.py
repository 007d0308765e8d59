"""The ordinary deck's suits and small cards, drawn round the origin."""

from functools import cache
from typing import Final

from cardcrawl.art.palette import BLOOD, GOLD, INK, PAPER
from cardcrawl.art.pickers import CHIP_HEIGHT, CHIP_WIDTH, TILE
from cardcrawl.art.shapes import Box, Circle, Group, Path, Text, group, symmetric
from cardcrawl.core.cards import Card
from cardcrawl.kit.french import CLUBS, DIAMONDS, HEARTS, SPADES

SMALL_WIDTH: Final = 64
SMALL_HEIGHT: Final = 90

_STEM: Final = "M0 4 Q2 34 17 47 L-17 47 Q-2 34 0 4 Z"
_OUTLINES: Final = {
    SPADES: (symmetric("M0 -48 C14 -26 44 -14 43 10 C42 34 12 38 0 16"), _STEM),
    HEARTS: (symmetric("M0 -22 C10 -52 47 -46 45 -14 C43 12 16 26 0 47"),),
    DIAMONDS: (symmetric("M0 -49 Q16 -21 38 0 Q16 21 0 49"),),
    CLUBS: ("M0 -12 L14 10 -14 10 Z", _STEM),
}
_SMALL_BLANK: Final = Box(
    -SMALL_WIDTH / 2, -SMALL_HEIGHT / 2, SMALL_WIDTH, SMALL_HEIGHT, 7, PAPER, INK, 1.5
)

SMALL_BACK: Final = group(
    _SMALL_BLANK._replace(fill="#6e2231"),
    Box(-26, -39, 52, 78, 4, "", GOLD, 2),
    Circle(0, -7, 8, GOLD),
    Path("M0 -9 L8 17 -8 17 Z", GOLD),
)


def ink(suit: str) -> str:
    return BLOOD if suit in (HEARTS, DIAMONDS) else INK


@cache
def pip(suit: str, fill: str = "") -> Group:
    """A suit's sign within 50 of the origin, in its own colour unless one is given."""
    fill = fill or ink(suit)
    leaves = [(0, -24), (-23, 9), (23, 9)] if suit == CLUBS else []
    return group(
        *(Path(d, fill) for d in _OUTLINES[suit]), *(Circle(*at, 22, fill) for at in leaves)
    )


@cache
def small(card: Card) -> Group:
    """A card for a hand. Its corner alone tells it, so that cards may overlap."""
    return group(
        _SMALL_BLANK,
        Text(card.text[:-1], -17, -30, 21, ink(card.suit), bold=True),
        pip(card.suit).at(-17, -10, 0.17),
        pip(card.suit).at(9, 19, 0.38),
    )


@cache
def tile(card: Card) -> Group:
    """A card cut down to a square."""
    return group(
        Box(-TILE / 2, -TILE / 2, TILE, TILE, 7, PAPER, INK, 1.5),
        Text(card.text[:-1], -22, -11, 25, ink(card.suit), "start", True),
        pip(card.suit).at(11, 12, 0.26),
    )


@cache
def chip(card: Card) -> Group:
    """A card cut down to its index, for rows of many."""
    return group(
        Box(-CHIP_WIDTH / 2, -CHIP_HEIGHT / 2, CHIP_WIDTH, CHIP_HEIGHT, 5, PAPER, INK, 1),
        Text(card.text[:-1], -9, 0, 16, ink(card.suit), bold=True),
        pip(card.suit).at(11, 0, 0.18),
    )
