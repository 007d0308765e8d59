"""Suits and small signs, each drawn within 50 of the origin."""

import math
from typing import Final

from cardcrawl.art.palette import (
    BONE,
    DARK_GOLD,
    GOLD,
    GREEN,
    INK,
    RED,
    SHINE,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
)
from cardcrawl.art.shapes import Box, Circle, Path, both, group, symmetric


def star(points: int, outer: float, inner: float, x: float = 0, y: float = 0) -> str:
    """The outline of a star with a point straight up."""
    corners = ((outer if n % 2 == 0 else inner, math.pi * n / points) for n in range(2 * points))
    path = (f"{x + r * math.sin(a):.1f} {y - r * math.cos(a):.1f}" for r, a in corners)
    return f"M{' '.join(path)} Z"


SWORD: Final = group(
    Path("M0 -52 L9 -38 8 18 -8 18 -9 -38 Z", STEEL, INK, 3),
    Path("M0 -47 L7 -37 6 17 0 17 Z", "#7fa3c9"),
    Box(-4.5, 22, 9, 21, 2, "#3b5ba5", INK, 3),
    Path(symmetric("M0 16 L15 16 Q22 16 24 11 Q29 24 15 26 L0 26"), GOLD, INK, 3),
    Circle(0, 45, 6.5, GOLD, INK, 3),
)

CLUB: Final = group(
    Path("M6 10 Q22 12 28 -6 Q10 -6 6 10 Z M-10 -8 Q-28 -6 -31 -24 Q-14 -24 -10 -8 Z",
         "#58b058", INK, 3),
    Path(
        "M-6 46 Q-4 10 -12 -12 Q-20 -34 -12 -45 Q0 -56 13 -45 Q19 -38 17 -30 L23 -27 20 -19 "
        "L14 -18 Q5 10 6 46 Q0 53 -6 46 Z",
        WOOD, INK, 3,
    ),
    Path("M-8 -39 Q-11 -30 -6 -17", stroke="#d39b62", width=4),
    Circle(6, -33, 3.5, "#5f3718"),
    Circle(2, -10, 2.5, "#5f3718"),
    Path("M-5 29 L5 26 M-5 37 L5 34", stroke=INK, width=2.5),
)  # fmt: skip

COIN: Final = group(
    Circle(0, 0, 45, GOLD, INK, 4),
    Circle(0, 0, 34, "#e6a72e", DARK_GOLD, 3),
    Path(star(8, 28, 13), "#ffe9a3"),
    Circle(0, 0, 8, "#d9662b"),
)

CUP: Final = group(
    Path(symmetric("M0 -38 L33 -38 Q35 4 6 13 L6 30 Q10 38 25 41 L25 48 L0 48"), GOLD, INK, 3.5),
    Path("M-32 -24 Q0 -15 32 -24 L28 -9 Q0 0 -28 -9 Z", "#c62f45", INK, 2.5),
    Path("M-33 -38 C-30 -50 30 -50 33 -38 C30 -27 -30 -27 -33 -38 Z", "#e8455e", INK, 3.5),
    Path("M-20 -40 Q-12 -43 -2 -43", stroke=SHINE, width=3),
    Box(-11, 17, 22, 8, 4, GOLD, INK, 3),
    Circle(0, -12, 4, BONE),
)

CRYSTAL_BALL: Final = group(
    Path(symmetric("M0 22 L22 22 L20 35 Q30 38 32 48 L0 48"), GOLD, INK, 3),
    Path("M-20 37 L20 37", stroke=DARK_GOLD, width=3),
    Circle(0, -9, 38, VIOLET, INK, 3),
    Path("M-34 0 C-18 -16 2 16 35 -8 C34 34 -26 38 -34 0 Z", "#6443bd"),
    Path("M-22 -8 Q0 -30 22 -8 Q0 12 -22 -8 Z", "#efe6ff"),
    Circle(0, -9, 8.5, "#2b1a5e"),
    Circle(3, -12, 2.5, WHITE),
    Path("M-28 -20 Q-23 -35 -8 -39", stroke="#ffffffb3", width=4),
)

SUITS: Final = {"swords": SWORD, "clubs": CLUB, "coins": COIN, "cups": CUP, "joker": CRYSTAL_BALL}

HEART: Final = group(
    Path(symmetric("M0 -24 C12 -52 50 -44 48 -12 C46 14 18 28 0 46"), RED, INK, 5),
    Path("M-34 -14 Q-34 -28 -21 -28", stroke=SHINE, width=7),
)

SKULL: Final = group(
    Path(symmetric("M0 -44 C28 -44 42 -26 40 -2 Q39 16 24 21 L22 42 L0 44"), BONE, INK, 4),
    both(Path("M7 -6 Q20 -18 30 -8 Q32 9 17 9 Q6 7 7 -6 Z", INK)),
    Path("M0 10 L7 23 -7 23 Z", INK),
    Path("M-11 32 L-11 42 M0 32 L0 43 M11 32 L11 42", stroke=INK, width=3.5),
)

CROWN: Final = group(
    Path(symmetric("M0 -34 L20 0 L44 -22 L35 30 L0 30"), GOLD, INK, 4),
    Box(-38, 24, 76, 15, 4, "#e6a72e", INK, 4),
    both(Circle(44, -24, 6, GOLD, INK, 3), Circle(21, 12, 4, "#3b8fd9")),
    Circle(0, -37, 7, GOLD, INK, 3),
    Circle(0, 8, 7, RED, INK, 2.5),
)

PADLOCK: Final = group(
    Path("M-20 0 L-20 -20 C-20 -48 20 -48 20 -20 L20 0", stroke=INK, width=17),
    Path("M-20 0 L-20 -20 C-20 -48 20 -48 20 -20 L20 0", stroke=STEEL, width=9),
    Box(-35, -8, 70, 54, 9, "#8d93a8", INK, 4),
    Circle(0, 13, 8, INK),
    Path("M0 13 L6 34 -6 34 Z", INK),
)

TICK: Final = group(
    Circle(0, 0, 46, GREEN, INK, 7),
    Path("M-22 2 L-6 19 23 -17", stroke=INK, width=13),
)

STAR: Final = group(Path(star(5, 50, 22), GOLD, INK, 5))

TORCH: Final = group(
    Circle(0, -20, 62, "#ff9d3c0d"),
    Circle(0, -20, 40, "#ff9d3c14"),
    Path("M-6 0 L6 0 3 44 -3 44 Z", WOOD, INK, 2.5),
    Path("M0 -48 C4 -34 18 -28 14 -12 Q11 -1 0 -1 Q-14 -1 -15 -16 Q-14 -24 -9 -30 "
         "Q-8 -24 -5 -23 Q-7 -37 0 -48 Z", "#ff8a2b"),
    Path("M1 -26 Q12 -10 4 -3 Q-11 -1 -5 -14 Z", "#ffe27a"),
    Path("M-14 -4 L14 -4 9 8 -9 8 Z", "#5b5a70", INK, 2.5),
)  # fmt: skip
