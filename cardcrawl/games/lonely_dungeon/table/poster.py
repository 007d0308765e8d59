"""The Lonely Dungeon in the lobby."""

from typing import Final

from cardcrawl.art.creatures import BAT, KNIGHT, MIMIC, MINOTAUR, SLIME
from cardcrawl.art.dice import die
from cardcrawl.art.emblems import CUP, TORCH
from cardcrawl.art.posters import Poster
from cardcrawl.art.shapes import both, group

POSTER: Final = Poster(
    "#8c2531",
    group(
        both(TORCH.at(176, -14, 0.62)),
        MIMIC.at(-186, 38, 0.5),
        CUP.at(186, 38, 0.46),
        MINOTAUR.at(-72, 16, 0.84),
        KNIGHT.at(72, 16, 0.84),
        BAT.at(-124, -32, 0.42, -12),
        SLIME.at(-124, 38, 0.52),
        die(8, 8).at(126, 30, 0.66, 14),
    ),
    "Solo",
    (20, 60),
)
