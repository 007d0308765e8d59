"""Tesselate Crypt in the lobby."""

from typing import Final

from cardcrawl.art.posters import Poster
from cardcrawl.art.shapes import group

from .portraits import portrait_of

POSTER: Final = Poster(
    "#573a94",
    group(
        portrait_of("elf").at(-184, 30, 0.6),
        portrait_of("vampire").at(184, 30, 0.6),
        portrait_of("creature").at(-130, 26, 0.66),
        portrait_of("zombie").at(128, 26, 0.68),
        portrait_of("angel").at(-78, 16, 0.84),
        portrait_of("dragon").at(78, 10, 0.88),
    ),
    "1–4 Magic players",
    (45, 190),
)
