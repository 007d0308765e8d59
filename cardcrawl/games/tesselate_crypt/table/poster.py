"""Tesselate Crypt in the lobby."""

from typing import Final

from cardcrawl.art.posters import Poster
from cardcrawl.art.shapes import group

from .portraits import portrait

_CAST: Final = {
    "elf": (-184, 30, 0.6),
    "vampire": (184, 30, 0.6),
    "creature": (-130, 26, 0.66),
    "zombie": (128, 26, 0.68),
    "angel": (-78, 16, 0.84),
    "dragon": (78, 10, 0.88),
}
_PICTURE: Final = group(*(portrait(frozenset([kind])).at(*at) for kind, at in _CAST.items()))
POSTER: Final = Poster("#573a94", _PICTURE, "1–4 Magic players", (45, 190))
