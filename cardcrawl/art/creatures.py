"""Monsters' portraits, each drawn within 55 of the origin."""

from typing import Final

from cardcrawl.art.emblems import COIN, SKULL
from cardcrawl.art.palette import BONE, DARK_GOLD, GOLD, INK, SHINE, WHITE, WOOD
from cardcrawl.art.shapes import Box, Circle, Path, both, group, symmetric

_MAW: Final = "#5c1220"
_EMBER: Final = "#ff5a3c"

# fmt: off
BAT: Final = group(
    both(
        Path("M12 0 Q24 -30 56 -28 Q50 -12 56 6 Q44 0 39 16 Q29 8 22 24 Q16 16 8 20 Z",
             "#584a86", INK, 2.5),
        Path("M54 -26 Q40 -10 39 13 M54 -26 Q28 -12 22 20", stroke="#3a2f5e", width=1.6),
    ),
    Path(symmetric("M0 -15 L7 -16 L18 -36 Q24 -20 20 -6 Q26 26 0 34"), "#7566ad", INK, 2.5),
    both(
        Path("M11 -16 L17 -27 17 -12 Z", "#e39ab5"),
        Path("M3 0 L16 -6 Q16 5 8 5 Q4 4 3 0 Z", "#ffe27a", INK, 1.5),
        Circle(9, 1, 2, INK),
        Path("M3 15 L9 13 6.5 23 Z", WHITE, INK, 1.2),
    ),
    Path("M-11 12 Q0 18 11 12", stroke=INK, width=2.2),
)

GHOST: Final = group(
    Path("M0 -46 C24 -46 30 -24 30 -6 Q40 -8 46 -16 Q48 8 31 15 Q32 34 39 46 Q26 48 20 37 "
         "Q12 54 2 39 Q-8 54 -16 38 Q-26 50 -37 44 Q-31 30 -31 15 Q-48 8 -46 -16 "
         "Q-40 -8 -30 -6 C-30 -24 -24 -46 0 -46 Z", "#eef6fb", INK, 2.5),
    Path("M18 -36 Q30 -18 27 14 Q28 32 34 43 Q25 43 21 33 Q24 -6 18 -36 Z", "#c2d8ea"),
    both(Path("M4 -16 L19 -25 Q23 -8 12 -7 Q4 -8 4 -16 Z", INK), Circle(12, -14, 2.4, "#7fe3ff")),
    Path(symmetric("M0 1 Q9 1 9 13 Q9 25 0 22"), INK),
)

SKELETON: Final = group(
    Path(symmetric("M0 20 Q30 22 42 36 L45 54 L0 54"), "#39465e", INK, 2.5),
    Path("M0 22 L0 51 M-22 36 Q0 29 22 36 M-19 46 Q0 39 19 46", stroke=BONE, width=4.5),
    SKULL.at(0, -10, 0.8),
    both(Circle(14.5, -11.5, 3, _EMBER)),
    Path("M8 -44 L4 -35 10 -30 7 -24", stroke=INK, width=1.8),
)

KNIGHT: Final = group(
    both(
        Path("M20 -16 Q50 -16 45 -53 Q38 -32 18 -32 Z", BONE, INK, 2.5),
        Path("M38 32 L53 17 49 40 Z", "#c9dcee", INK, 2),
    ),
    Path(symmetric("M0 22 Q44 20 52 54 L0 54"), "#4a5470", INK, 2.5),
    both(Path("M22 30 Q20 42 24 53", stroke=GOLD, width=2.5)),
    Path(symmetric("M0 -46 Q27 -40 27 -12 L25 22 L0 42"), "#8793b0", INK, 2.5),
    Path("M0 -44 Q25 -39 25 -12 L23 21 0 39 Z", "#66728f"),
    Path(symmetric("M0 -5 L22 -15 L21 -2 L5 5 L4 28 L0 31"), INK),
    both(
        Path("M7 -3 L18 -9 17 -3 8 1 Z", _EMBER),
        Path("M11 12 L11 21 M17 9 L17 17", stroke=INK, width=2),
    ),
    Path("M0 -50 L5 -32 0 -10 -5 -32 Z", GOLD, INK, 2),
)

SLIME: Final = group(
    Path("M-2 -26 Q2 -40 12 -38 Q7 -32 13 -24 C34 -16 36 10 40 26 Q54 32 46 41 Q34 46 22 42 "
         "Q0 50 -20 42 Q-38 47 -47 40 Q-52 31 -39 26 C-36 0 -30 -22 -2 -26 Z",
         "#7ed957", INK, 2.5),
    Path("M-44 36 Q-30 38 -20 33 Q4 42 24 32 Q36 38 45 34 Q42 43 22 39 Q0 47 -20 39 "
         "Q-38 44 -44 36 Z", "#4fae3f"),
    Path("M-27 0 Q-24 -14 -12 -18", stroke="#ffffffa6", width=4),
    Circle(-11, 4, 9.5, WHITE, INK), Circle(14, 2, 7, WHITE, INK),
    Circle(-9, 5, 4, INK), Circle(12.5, 3, 3, INK),
    Path("M-12 20 Q2 23 16 16 Q14 31 1 31 Q-9 30 -12 20 Z", _MAW, INK),
    Path("M3 21 L9 20 7 26 Z", WHITE),
)

GOBLIN: Final = group(
    Path(symmetric("M0 22 Q28 24 36 54 L0 54"), "#7a4a2b", INK, 2.5),
    both(
        Path("M22 -14 Q38 -26 55 -28 Q48 2 24 10 Z", "#8cc152", INK, 2.5),
        Path("M29 -8 Q38 -16 47 -20 Q42 -4 29 2 Z", "#d98c7a"),
    ),
    Path("M-9 -30 L-10 -45 -2 -36 3 -50 6 -36 14 -43 10 -30 Z", "#c4502b", INK, 2),
    Path(symmetric("M0 -34 C22 -34 30 -18 29 2 Q26 28 0 37"), "#8cc152", INK, 2.5),
    both(
        Path("M5 -6 L22 -14 Q23 0 13 0 Q7 -1 5 -6 Z", "#ffe27a", INK, 1.8),
        Circle(13, -5, 2.6, INK),
        Path("M3 -10 L23 -19", stroke=INK, width=3),
    ),
    Path("M-19 12 Q0 21 19 12 Q13 29 0 29 Q-13 29 -19 12 Z", _MAW, INK),
    Path("M-15 14 L-11 22 -7 17 -3 23 0 18 3 23 7 17 11 22 15 14 Q0 20 -15 14 Z", WHITE),
    Path("M-3 -2 Q-9 10 0 13 Q9 10 3 -2", "#76a943", INK, 1.8),
    Circle(-36, 6, 4, stroke=GOLD),
)

TROLL: Final = group(
    Path(symmetric("M0 6 Q48 8 53 54 L0 54"), "#5f8578", INK, 2.5),
    both(Circle(33, -6, 8, "#7fa696", INK, 2.5)),
    Path("M-7 -36 Q-5 -50 4 -54 Q3 -45 8 -36 Z", BONE, INK, 2.2),
    Path(symmetric("M0 -39 C20 -39 29 -26 30 -6 C44 14 38 42 0 42"), "#7fa696", INK, 2.5),
    Circle(0, -12, 13, WHITE, INK, 2.2), Circle(0, -10, 6.5, "#e08a1e"), Circle(0, -10, 3, INK),
    Path("M-19 -27 L0 -20 19 -27 17 -19 0 -14 -17 -19 Z", "#3e5c53", INK, 1.8),
    Path("M-24 24 Q0 13 24 24 Q0 36 -24 24 Z", _MAW, INK),
    both(Circle(4, 8, 2, INK), Path("M12 29 Q12 16 21 6 Q25 18 22 26 Z", BONE, INK, 2)),
    Circle(-22, -14, 2, "#5f8578"), Circle(24, -3, 2.4, "#5f8578"),
)

MINOTAUR: Final = group(
    Path(symmetric("M0 4 Q48 10 54 54 L0 54"), "#5e3520", INK, 2.5),
    both(
        Path("M18 -18 C52 -14 62 -36 42 -54 C46 -36 36 -32 16 -33 Z", BONE, INK, 2.5),
        Path("M22 -14 Q36 -16 44 -6 Q32 3 22 -2 Z", "#8a5230", INK, 2.5),
    ),
    Path(symmetric("M0 -38 Q26 -38 27 -12 Q27 4 18 24 L0 28"), "#96592f", INK, 2.5),
    Path("M-16 -35 Q0 -47 16 -35 L10 -24 6 -29 0 -18 -6 -29 -10 -24 Z", "#3d2113", INK, 1.8),
    Path(symmetric("M0 6 Q22 6 22 23 Q21 37 0 37"), "#d6a07a", INK, 2.5),
    both(
        Path("M6 -5 L21 -13 Q21 -1 13 -1 Z", _EMBER, INK, 1.8),
        Path("M4 -7 L23 -17", stroke=INK, width=3.2),
        Circle(9, 20, 3.8, INK),
    ),
    Path("M-8 23 C-20 50 20 50 8 23", stroke=INK, width=7),
    Path("M-8 23 C-20 50 20 50 8 23", stroke=GOLD, width=3.6),
)

MIMIC: Final = group(
    Path("M-40 -16 L40 -16 37 20 -37 20 Z", _MAW, INK, 2.5),
    COIN.at(-17, 11, 0.2), COIN.at(-3, 13, 0.2),
    Path("M-38 -16 L-31 0 -25 -16 -19 -3 -13 -16 -6 1 0 -16 6 1 13 -16 19 -3 25 -16 31 0 38 -16 Z "
         "M-37 19 L-31 6 -25 19 Z M37 19 L31 6 25 19 Z", BONE, INK, 1.5),
    Path(symmetric("M0 -48 L28 -48 Q45 -44 45 -15 L0 -15"), WOOD, INK, 2.5),
    Box(-42, 18, 84, 32, 3, WOOD, INK, 2.5),
    Path("M-41 34 L41 34", stroke="#6b3f1d"),
    both(
        Box(29, 18, 8, 32, 0, GOLD, INK),
        Path("M27 -48 Q37 -42 37 -15 L29 -15 Q29 -38 21 -48 Z", GOLD, INK),
        Path("M4 -27 L22 -38 Q24 -22 13 -22 Z", "#ffe27a", INK),
        Circle(14, -28, 2.6, INK),
    ),
    Box(-14, 23, 14, 17, 3, GOLD, INK), Circle(-7, 31, 2.5, INK),
    Path("M4 8 Q20 0 24 18 Q30 42 17 44 Q6 42 9 22 Q9 14 4 8 Z", "#ec6a83", INK, 2.2),
    Path("M15 14 Q19 24 18 34", stroke="#b23a57", width=1.6),
)

WITCH: Final = group(
    Path(symmetric("M0 24 Q32 26 42 54 L0 54"), "#4b3282", INK, 2.5),
    both(Path("M18 -14 Q36 6 38 40 L30 32 27 44 16 24 Z", "#d8d5e3", INK, 2.2)),
    Path(symmetric("M0 -18 L22 -16 Q26 16 8 34 Q5 40 0 40"), "#a5cf7a", INK, 2.5),
    both(
        Path("M4 2 L18 -4 Q18 7 11 7 Q6 6 4 2 Z", "#ffe27a", INK, 1.6),
        Circle(11, 2.5, 2.3, INK),
    ),
    Path("M-13 21 Q0 28 13 20 Q8 33 0 32 Q-9 32 -13 21 Z", _MAW, INK, 1.8),
    Box(-6, 24, 4, 4.5, 0, WHITE),
    Path("M-2 4 Q-9 16 3 23 Q8 14 3 4", "#8db863", INK, 1.8),
    Path("M-50 -8 Q-30 -24 0 -23 Q32 -25 50 -12 Q30 -2 0 -8 Q-30 -1 -50 -8 Z", "#5d3fa3", INK, 2.5),
    Path("M-22 -19 Q-12 -40 0 -53 Q18 -57 33 -43 Q20 -46 13 -42 Q16 -30 23 -20 Q0 -13 -22 -19 Z",
         "#6d4cbd", INK, 2.5),
    Path("M-18 -27 Q0 -22 18 -28 L23 -20 Q0 -13 -22 -19 Z", DARK_GOLD, INK, 1.8),
    Path("M-8 -35 Q-4 -43 1 -48", stroke=SHINE, width=2),
)
# fmt: on
