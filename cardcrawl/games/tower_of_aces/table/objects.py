"""The Tower of Aces' chests, traps and tools, each drawn within 55 of the origin."""

from typing import Final

from cardcrawl.art.emblems import COIN, SKULL, star
from cardcrawl.art.palette import DARK_GOLD, GOLD, INK, SHINE, STEEL, WOOD
from cardcrawl.art.shapes import Box, Circle, Path, both, group, symmetric

_PIT: Final = "#0e0c14"
_FLAGSTONE: Final = "#8b8aa0"
_SPARK: Final = "#ffe9a3"
_SHOE: Final = "M-27 -36 C-58 52 58 52 27 -36"
_COIL: Final = "M6 -14 C-44 -8 -40 30 -6 26 C26 22 22 -2 0 6 C-22 16 -8 50 30 42"

# fmt: off
CHEST: Final = group(
    Path(symmetric("M0 -42 L28 -42 Q44 -38 40 -8 L0 -8"), WOOD, INK, 2.5),
    Path(symmetric("M0 -34 L26 -34 Q35 -30 33 -8 L0 -8"), "#5f3718"),
    *(COIN.at(x, y, 0.23) for x, y in [(-8, -16), (10, -13), (-27, -1), (27, 0), (-10, 0), (9, 2)]),
    Box(-43, 4, 86, 42, 4, WOOD, INK, 2.5),
    Path("M-42 19 L42 19 M-42 33 L42 33", stroke="#6b3f1d"),
    both(Box(27, 4, 9, 42, 0, GOLD, INK)),
    Box(-10, 4, 20, 24, 4, GOLD, INK), Circle(0, 13, 3.4, INK), Path("M0 12 L3 23 -3 23 Z", INK),
    Path(star(4, 11, 3.5, 44, -42) + star(4, 8, 2.6, -47, -28), _SPARK),
)

TRAPDOOR: Final = group(
    Path("M-38 -16 L38 -16 54 44 -54 44 Z", _FLAGSTONE, INK, 2.5),
    Path("M-28 -8 L28 -8 39 35 -39 35 Z", _PIT, INK, 2.5),
    both(
        Path("M28 -8 L39 35 20 34 15 4 Z", WOOD, INK, 2.2),
        Path("M26 12 L33 11 M27 26 L36 26", stroke=INK, width=2.5),
    ),
    Path("M-9 -50 L9 -50 9 -20 21 -20 0 8 -21 -20 -9 -20 Z", "#ff8a2b", INK, 2.5),
    both(Path("M20 -46 L20 -32 M30 -40 L30 -27", stroke=SHINE, width=3)),
)

SPIKES: Final = group(
    *(
        group(
            Path(f"M-12 0 L0 {-h} 12 0 Z", STEEL, INK, 2.5),
            Path(f"M0 {6 - h} L10 0 0 0 Z", "#7fa3c9"),
            Path(f"M-3 {17 - h} L0 {-h} 3.4 {20 - h} Z", "#c9343b"),
        ).at(x, 38)
        for x, h in [(-40, 56), (40, 56), (-21, 76), (21, 76), (0, 90)]
    ),
    Box(-54, 34, 108, 16, 3, _FLAGSTONE, INK, 2.5),
    Path("M-28 35 L-28 49 M28 35 L28 49", stroke=INK),
    SKULL.at(2, 24, 0.44, -12),
)

HORSESHOE: Final = group(
    Path(_SHOE, stroke=INK, width=24), both(Box(14, -49, 27, 14, 4, GOLD, INK, 2.5)),
    Path(_SHOE, stroke=GOLD, width=19),
    both(Circle(31, -20, 2.4, DARK_GOLD), Circle(32, 0, 2.4, DARK_GOLD),
         Circle(21, 21, 2.4, DARK_GOLD)),
    Path("M0 -10 Q-2 6 6 15", stroke=INK, width=4),
    *(
        group(Path(symmetric("M0 0 C20 -12 8 -28 0 -17"), "#58c463", INK)).at(0, -12, 1, turn)
        for turn in (45, 135, 225, 315)
    ),
    Path(star(4, 10, 3, 46, 36) + star(4, 8, 2.6, -46, 38) + star(4, 8, 2.6, 0, -46), _SPARK),
)

DOOR: Final = group(
    Path(symmetric("M0 -50 Q44 -48 44 0 L44 50 L0 50"), _FLAGSTONE, INK, 3),
    both(Path("M32 24 L43 24 M32 0 L43 0 M25 -25 L35 -31 M8 -37 L10 -48", stroke=INK)),
    Path(symmetric("M0 -37 Q31 -35 31 0 L31 50 L0 50"), "#9fdcff", INK, 3),
    Circle(8, -4, 13, _SPARK),
    Path("M-30 22 Q-10 6 8 22 Q20 14 30 18 L30 49 -30 49 Z", "#58b058"),
    Path("M2 22 Q-16 34 -14 49 L16 49 Q0 36 6 22 Z", "#e8d3a0"),
)

ROPE: Final = group(
    Path(_COIL, stroke=INK, width=14), Path(_COIL, stroke="#d9b36c", width=8),
    *(
        Path("M6 -14 L26 -44 M4 -40 Q12 -54 26 -44 Q44 -38 38 -20", stroke=stroke, width=width)
        for stroke, width in [(INK, 13), (STEEL, 7)]
    ),
)

_LEVEL_KEY: Final = group(
    Path("M-10 20 L34 20 34 32 27 32 27 44 17 44 17 32 -10 32 Z", GOLD, INK, 4),
    Circle(-26, 26, 15, "", INK, 18), Circle(-26, 26, 15, "", GOLD, 10),
)
KEY: Final = group(group(_LEVEL_KEY.at(4, -26)).at(0, 0, 1.15, -40))

SHIELD: Final = group(
    Path(symmetric("M0 -48 Q20 -36 41 -38 Q46 26 0 50"), STEEL, INK, 5),
    Path(symmetric("M0 -35 Q16 -27 30 -27 Q32 18 0 37"), "#3b8fd9"),
    Path("M0 -35 Q16 -27 30 -27 Q32 18 0 37 Z", "#2b6cb0"),
)

BLOW: Final = group(
    Path(star(9, 52, 30), "#e5484d", INK, 4),
    Path(star(9, 32, 18), "#ffb03b"),
)

TURRET: Final = group(
    Path("M-24 52 L-20 -18 -30 -26 -30 -50 -17 -50 -17 -39 -7 -39 -7 -50 7 -50 7 -39 17 -39 "
         "17 -50 30 -50 30 -26 20 -18 24 52 Z", _FLAGSTONE, INK, 3),
    Path("M-20 -18 L20 -18 M-21 14 L-8 14 M8 20 L22 20", stroke=INK),
    Path(symmetric("M0 -9 Q6 -8 6 7 L0 7"), _SPARK, INK),
    Path(symmetric("M0 28 Q11 29 11 52 L0 52"), "#5f3718", INK, 2.5),
)
# fmt: on
