"""Tower of Aces in the lobby."""

from typing import Final

from cardcrawl.art.posters import Poster
from cardcrawl.art.shapes import both, group

from . import portraits

POSTER: Final = Poster(
    "#24559c",
    group(
        both(portraits.TURRET.at(128, 4, 1.14)),
        portraits.CHEST.at(-190, 36, 0.54),
        portraits.NINEMARE.at(190, 28, 0.66),
        portraits.BEE.at(78, -38, 0.36, -10),
        portraits.SIXPENZE.at(-86, 24, 0.72),
        portraits.QWEENIE.at(88, 24, 0.72),
    ),
    "Solo",
    (50, 240),
)
