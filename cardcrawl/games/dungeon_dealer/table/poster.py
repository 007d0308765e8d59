"""Dungeon Dealer in the lobby."""

from typing import Final

from cardcrawl.art.posters import Poster
from cardcrawl.art.shapes import group
from cardcrawl.kit.french import read_cards
from cardcrawl.kit.french_faces import small

from .portraits import HEROES

_FAN: Final = zip(
    read_cards("7D KC AS 9H"), (-186, -128, 128, 186), (-24, -12, 12, 24), strict=True
)

POSTER: Final = Poster(
    "#1f6647",
    group(
        *(small(card).at(x, abs(turn) * 1.5 - 30, 0.66, turn) for card, x, turn in _FAN),
        HEROES["Thief"].at(-112, 28, 0.68),
        HEROES["Cleric"].at(112, 28, 0.68),
        HEROES["Warrior"].at(-66, 18, 0.86),
        HEROES["Wizard"].at(66, 18, 0.86),
    ),
    "2–6 people or bots",
    (48, 54),
)
