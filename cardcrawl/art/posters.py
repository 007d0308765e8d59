"""A game's poster in the lobby: its emblem in a pool of light, with a cast round it."""

import zlib
from typing import Final, NamedTuple

from cardcrawl.art.emblems import SWORD, TORCH, star
from cardcrawl.art.shapes import Box, Circle, Group, Path, both, group
from cardcrawl.art.svg import to_svg

WIDTH: Final = 480
HEIGHT: Final = 120

_SPARE_COLOURS: Final = ("#1d6a75", "#8a5416", "#8a2a5e", "#56661f")
_SPARE_CAST: Final = group(both(SWORD.at(74, 6, 0.8, 20), TORCH.at(126, 0, 0.7)))


class Poster(NamedTuple):
    """`cast` is drawn behind the emblem, and a narrow poster shows 140 to each side of it.

    `colour` is dark enough for pale text. `moves` spans the middle half of games, by how many
    moves the greedy bot makes in seat 0.
    """

    colour: str
    cast: Group
    audience: str = ""
    moves: tuple[int, int] | None = None

    @classmethod
    def plain(cls, name: str) -> "Poster":
        """For a game that has drawn none."""
        return cls(_SPARE_COLOURS[zlib.crc32(name.encode()) % len(_SPARE_COLOURS)], _SPARE_CAST)

    @property
    def facts(self) -> list[str]:
        """Who it is for, and how long it takes."""
        length = "{}–{} moves".format(*self.moves) if self.moves else ""
        return [fact for fact in (self.audience, length) if fact]

    def picture(self, emblem: Group) -> str:
        x, y = WIDTH / 2, HEIGHT / 2
        shapes = group(
            Box(0, 0, WIDTH, HEIGHT, 0, self.colour),
            Path(star(18, 300, 96, x, y), "#ffffff12"),
            *(Circle(x, y, radius, "#ffe9a31c") for radius in (112, 82, 56)),
            self.cast.at(x, y),
            emblem.at(x, y + 6, 1.02),
        )
        return to_svg([shapes], WIDTH, HEIGHT, "")
