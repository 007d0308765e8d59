"""Tower of Aces in the lobby."""

from typing import Final

from cardcrawl.art.posters import Poster
from cardcrawl.art.shapes import both, group
from cardcrawl.games.tower_of_aces.table import folk, things

POSTER: Final = Poster(
    "#24559c",
    group(
        both(things.TURRET.at(128, 4, 1.14)),
        things.CHEST.at(-190, 36, 0.54),
        folk.NINEMARE.at(190, 28, 0.66),
        folk.BEE.at(78, -38, 0.36, -10),
        folk.SIXPENZE.at(-86, 24, 0.72),
        folk.QWEENIE.at(88, 24, 0.72),
    ),
    "Solo",
    (50, 240),
)
