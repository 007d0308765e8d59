"""Dungeon Dealer in the lobby."""

from typing import Final

from cardcrawl.art.posters import Poster
from cardcrawl.art.shapes import group
from cardcrawl.kit.french_faces import small

from ..rules.cards import one_card
from .portraits import HEROES

_FAN: Final = ("7D", -186, -24), ("KC", -128, -12), ("AS", 128, 12), ("9H", 186, 24)

POSTER: Final = Poster(
    "#1f6647",
    group(
        *(small(one_card(card)).at(x, abs(turn) * 1.5 - 30, 0.66, turn) for card, x, turn in _FAN),
        HEROES["Thief"].at(-112, 28, 0.68),
        HEROES["Cleric"].at(112, 28, 0.68),
        HEROES["Warrior"].at(-66, 18, 0.86),
        HEROES["Wizard"].at(66, 18, 0.86),
    ),
    "2–6 people or bots",
    (48, 54),
)
