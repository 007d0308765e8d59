"""Everyone and everything that is found in the tower, each drawn within 55 of the origin."""

from functools import cache
from typing import Final

from cardcrawl.art.dice import die
from cardcrawl.art.emblems import COIN, CROWN, SKULL, star
from cardcrawl.art.palette import BONE, DARK_GOLD, GOLD, INK, PAPER, RED, SHINE, STEEL, WHITE, WOOD
from cardcrawl.art.shapes import Box, Circle, Group, Path, Text, both, group, symmetric
from cardcrawl.kit.french import CLUBS, DIAMONDS, HEARTS, SPADES
from cardcrawl.kit.french_faces import ink, pip

_MAW: Final = "#5c1220"
_EMBER: Final = "#ff5a3c"
_EYE: Final = "#ffe27a"
_SKIN: Final = "#f0c39a"
_PIT: Final = "#0e0c14"
_FLAGSTONE: Final = "#8b8aa0"
_SPARK: Final = "#ffe9a3"
_SHOE: Final = "M-27 -36 C-58 52 58 52 27 -36"
_COIL: Final = "M6 -14 C-44 -8 -40 30 -6 26 C26 22 22 -2 0 6 C-22 16 -8 50 30 42"

# A robe and a beard for each King.
_KINGS: Final = {
    SPADES: ("#2f4170", "#343044"),
    HEARTS: ("#b3262e", "#f3eedd"),
    DIAMONDS: ("#1f8391", "#d9772b"),
    CLUBS: ("#2f7040", "#7a4a2b"),
}

# fmt: off
TOOPHER: Final = group(
    Path(symmetric("M0 10 Q36 12 40 52 L0 52"), "#a8703c", INK, 2.5),
    both(Circle(27, -33, 11, "#c58a4e", INK, 2.5), Circle(27, -33, 5, "#e39ab5")),
    Path(symmetric("M0 -42 C22 -42 31 -28 32 -12 C48 0 40 26 0 28"), "#c58a4e", INK, 2.5),
    Path(symmetric("M0 8 L17 10 Q17 36 0 36"), _MAW, INK),
    both(
        Box(0, 10, 11, 25, 3, WHITE, INK),
        Path("M0 -2 C22 -12 32 14 12 16 Q2 16 0 10 Z", "#f0d2a6", INK),
        Path("M22 2 L46 -3 M23 8 L47 11", stroke=INK, width=1.6),
        Circle(14, -17, 7, WHITE, INK, 1.8), Circle(12.5, -16, 3.5, INK),
        Path("M5 -23 L22 -28", stroke=INK, width=3.2),
    ),
    Path(symmetric("M0 -9 Q13 -9 0 3"), INK, INK, 3),
    Path("M-52 54 Q-46 40 -32 45 Q-20 38 -8 46 Q6 40 16 46 Q32 37 40 46 Q50 44 52 54 Z",
         "#5e3f2a", INK, 2.5),
)

BEE: Final = group(
    Path("M2 -12 C-20 -52 16 -56 10 -12 Z M10 -12 C22 -54 52 -34 16 -8 Z", "#e3f3fc", INK, 3.5),
    Path("M34 0 L54 12 32 14 Z", BONE, INK, 3.5),
    Path("M-14 4 C-14 -26 38 -24 38 6 C38 34 -14 34 -14 4 Z", "#ffcc33", INK, 4),
    Path("M8 -13 Q15 6 8 24 M23 -10 Q30 6 23 21", stroke=INK, width=7),
    Path("M-26 -12 Q-28 -28 -40 -28 M-16 -14 Q-14 -30 -24 -36", stroke=INK, width=3.5),
    Circle(-20, 5, 20, "#ffcc33", INK, 4),
    Circle(-25, 3, 7.5, WHITE, INK), Circle(-27, 4, 3.8, INK),
    Path("M-35 -2 L-15 -8 M-28 17 Q-20 12 -13 16", stroke=INK, width=3.5),
)
THREEBEES: Final = group(
    BEE.at(0, -21, 0.6, -8), BEE.at(-28, 30, 0.58, 8),
    Group(BEE.shapes, 28, 30, 0.58, -8, -1),
)

SIXPENZE: Final = group(
    Path(symmetric("M0 18 Q36 20 46 54 L0 54"), "#7d2f45", INK, 2.5),
    Circle(0, 0, 35, "#cfd6e4", INK, 2.5), Circle(0, 0, 29, "", "#8793b0", 2),
    Path("M-31 -14 L26 8", stroke=INK, width=2.5),
    Path("M4 -5 L23 -3 Q22 12 12 11 Q3 9 4 -5 Z", INK),
    Path("M-22 -4 L-6 1 Q-8 9 -15 8 Q-22 6 -22 -4 Z", _EYE, INK, 1.8), Circle(-13, 3, 2.6, INK),
    Path("M-16 16 Q2 21 18 15 Q12 28 0 28 Q-11 27 -16 16 Z", WHITE, INK),
    Path("M-7 19 L-7 26 M9 18 L9 25", stroke=INK, width=1.5), Box(1, 19, 7, 8, 0, GOLD, INK, 1.5),
    Path(symmetric("M0 -52 Q18 -52 26 -36 Q40 -34 52 -40 Q46 -12 22 -17 Q8 -18 0 -10"),
         "#3a3350", INK, 2.5),
    Path("M-45 -34 Q-38 -20 -21 -22 Q-8 -23 0 -16 Q8 -23 21 -22 Q38 -20 45 -34", stroke=GOLD),
    Text("6", 0, -35, 20, GOLD, bold=True),
    die(6, 6).at(37, 36, 0.44, 16),
)

_PLAYING_CARD: Final = Box(-9, -28, 18, 27, 3, PAPER, INK, 1.8)
SLEIGHT: Final = group(
    both(Path("M8 34 L18 10 L44 0 Q40 20 30 34 Z", RED, INK, 2.5)),
    Path(symmetric("M0 26 Q32 26 42 54 L0 54"), "#2e2a45", INK, 2.5),
    Path("M-12 30 L12 30 0 53 Z", WHITE, INK, 1.5),
    Path(symmetric("M0 -18 L22 -18 Q25 14 0 36"), "#d9d2ee", INK, 2.5),
    both(
        Path("M4 0 L18 -7 Q18 4 10 4 Z", _EYE, INK, 1.6), Circle(11, 0, 2.2, INK),
        Path("M0 12 Q8 8 14 13 Q22 16 25 7 Q26 22 12 19 Q4 18 0 15 Z", INK),
    ),
    Path("M-7 23 Q0 27 7 23", stroke=INK), Path("M-4 31 L4 31 0 43 Z", INK, INK),
    Path(symmetric("M0 -53 L24 -53 L19 -18 L0 -18"), "#2e2a45", INK, 2.5),
    Path("M-20 -29 L20 -29 19 -19 -19 -19 Z", RED, INK, 1.8),
    Path("M-36 -20 Q0 -15 36 -20 Q34 -10 0 -10 Q-34 -10 -36 -20 Z", "#2e2a45", INK, 2.5),
    Path("M-16 -48 L-14 -35", stroke=SHINE, width=3),
    *(group(_PLAYING_CARD).at(-34, 48, 1, turn) for turn in (-32, -6, 20)),
    pip(HEARTS).at(-28, 31, 0.11, 20), Circle(-34, 47, 7, WHITE, INK),
    Path(star(4, 11, 3.5, 42, -38) + star(4, 7, 2.4, -42, -38), _EYE),
)

NINEMARE: Final = group(
    Path("M-12 -34 Q-6 -50 12 -54 Q8 -46 14 -42 Q26 -52 40 -46 Q30 -40 33 -32 Q44 -34 53 -22 "
         "Q42 -22 42 -12 Q52 -8 55 6 Q46 2 45 12 Q54 22 52 38 Q46 32 42 40 L10 20 Z",
         "#ff8a2b", INK, 2.5),
    Path("M6 -38 Q22 -42 26 -28 Q38 -24 36 -8 Q44 4 39 16 Q45 26 40 34 L10 10 Z", _EYE),
    Path("M-20 54 Q-16 30 -2 12 Q-14 14 -24 22 Q-32 34 -44 27 Q-56 18 -48 6 Q-34 -12 -20 -30 "
         "L-21 -51 L-8 -37 L2 -50 L6 -33 Q40 -14 40 54 Z", "#3d3560", INK, 2.5),
    Path("M-2 12 Q10 6 10 -8 M16 20 Q20 36 16 50", stroke="#5d5390", width=3),
    Path("M-24 -10 L-5 -22 Q-4 -8 -14 -8 Z", _EMBER, INK, 1.8), Circle(-12, -13, 2.2, _EYE),
    Circle(-42, 9, 3, _EMBER, INK, 1.5),
    Path("M-46 22 L-27 12 -30 21 -40 26 Z", WHITE, INK, 1.5),
)

JACKT: Final = group(
    Path("M18 22 C10 -6 56 -16 54 18 Q54 42 30 42 Z", "#c9a86a", INK, 2.5),
    Path(symmetric("M0 18 Q32 20 42 54 L0 54"), "#7a4a2b", INK, 2.5),
    Path("M-13 24 L13 24 9 54 -9 54 Z", WHITE, INK),
    Path("M-11 38 L11 38 M-9 48 L9 48", stroke=INK, width=4),
    both(Path("M14 20 L29 28 20 36 23 41 10 52 Z", "#a8703c", INK)),
    Path(symmetric("M0 -30 L27 -24 Q31 22 0 31"), _SKIN, INK, 2.5),
    Path("M-28 -8 L-46 -14 -41 -4 -47 6 Z", INK, INK),
    Path(symmetric("M0 -11 Q16 -20 30 -12 L28 3 Q14 10 0 1"), INK),
    both(Path("M6 -4 L22 -9 Q21 2 13 1 Z", WHITE)), Circle(17, -3, 3, INK), Circle(-10, -2, 3, INK),
    Path("M-12 15 Q4 17 17 9 Q13 24 0 23 Q-8 22 -12 15 Z", WHITE, INK, 1.8),
    Path("M6 -34 Q18 -56 44 -53 Q36 -34 12 -29 Z", RED, INK),
    Path("M-33 -18 Q-30 -46 -2 -47 Q24 -44 35 -19 Q0 -29 -33 -18 Z", "#3f8a52", INK, 2.5),
)

QWEENIE: Final = group(
    Path(symmetric("M0 22 Q32 24 42 54 L0 54"), "#8a3fa0", INK, 2.5),
    Path(star(14, 36, 28, 0, 16), WHITE, INK),
    Path(symmetric("M0 -30 C20 -30 26 -16 24 0 Q22 10 14 18 Q14 38 0 38"), "#c4703a", INK, 2.5),
    Path(symmetric("M0 -4 Q6 0 9 12 Q16 34 0 35"), "#eab785"),
    Path("M-5 31 L5 31 Q6 45 0 45 Q-6 45 -5 31 Z", "#ec6a83", INK, 1.8),
    both(
        Path("M16 -26 C42 -30 52 14 42 26 C28 36 22 4 16 -26 Z", "#7a3d1e", INK, 2.5),
        Circle(11, -5, 6.5, WHITE, INK, 1.6), Circle(10, -3, 3.4, INK),
        Path("M4 -6 Q11 -18 18 -6 Z", "#b77be0", INK, 1.6),
        Path("M0 24 Q2 34 11 29", stroke=INK),
    ),
    Path(symmetric("M0 15 Q16 15 0 27"), INK, INK, 3),
    CROWN.at(2, -38, 0.42, 8),
)

GRUNT: Final = group(
    Path("M43 54 L43 -26", stroke=INK, width=8), Path("M43 54 L43 -26", stroke=WOOD, width=4),
    Path("M43 -54 L52 -30 43 -21 34 -30 Z", STEEL, INK, 2.2),
    Path(symmetric("M0 18 Q32 20 38 54 L0 54"), "#6d5a48", INK, 2.5),
    Path("M-22 30 L18 53", stroke=INK, width=5),
    Path(symmetric("M0 -18 L25 -16 C36 16 26 36 0 36"), "#9db36a", INK, 2.5),
    both(Circle(11, -2, 6, _EYE, INK, 1.6), Circle(10, -2, 2.6, INK), Circle(4, 11, 2, INK)),
    Path("M-17 25 Q0 17 17 25", stroke=INK, width=3),
    both(Path("M9 22 L15 11 18 25 Z", BONE, INK, 1.6)),
    Path(symmetric("M0 -44 Q26 -42 27 -16 L0 -16"), "#8793b0", INK, 2.5),
    Path("M-17 -24 Q-15 -34 -6 -37", stroke=SHINE, width=3),
    Path(symmetric("M0 -20 L28 -20 L37 -7 L0 -5"), "#66728f", INK, 2.5),
)

HERO: Final = group(
    Path("M-2 -32 C-2 -60 40 -58 44 -26 Q30 -40 12 -28 Z", RED, INK, 3.5),
    Path(symmetric("M0 22 Q32 24 38 52 L0 52"), "#3b8fd9", INK, 3.5),
    Path(symmetric("M0 -36 Q31 -34 31 0 L29 26 L0 36"), STEEL, INK, 3.5),
    Path(symmetric("M0 -4 L22 -9 L21 10 L9 16 L8 31 L0 34"), _SKIN, INK, 3),
    both(Circle(11, 3, 3.8, INK)),
    Path("M0 -34 L0 6", stroke=INK, width=9), Path("M0 -34 L0 6", stroke=GOLD, width=4),
)


@cache
def king(suit: str) -> Group:
    robe, beard = _KINGS[suit]
    return group(
        Path(symmetric("M0 12 Q44 14 52 54 L0 54"), robe, INK, 2.5),
        both(
            Path("M14 10 Q42 10 46 30 Q30 40 12 34 Z", WHITE, INK, 2.2),
            Path("M32 20 L33 24 M38 27 L39 30 M28 29 L28 32", stroke=INK, width=2.4),
        ),
        Path(symmetric("M0 -24 L26 -24 Q36 0 27 20 L22 36 L15 34 L10 47 L5 44 L0 53"),
             beard, INK, 2.5),
        Path(symmetric("M0 -22 L21 -22 L21 4 Q10 12 0 8"), _SKIN, INK),
        Path("M-9 21 Q0 13 9 21 Q0 27 -9 21 Z", _MAW, INK, 1.8),
        both(
            Path("M0 8 Q14 2 26 16 Q10 22 0 14 Z", beard, INK),
            Path("M5 -5 L17 -9 Q17 0 11 0 Z", WHITE, INK, 1.4), Circle(11, -4, 2.4, INK),
            Path("M3 -7 L20 -14", stroke=INK, width=3.6),
        ),
        Path("M-3 -4 Q-8 9 0 9 Q8 9 3 -4", "#e0a379", INK, 1.8),
        Path(symmetric("M0 -54 L13 -39 L22 -49 L25 -38 L35 -46 L28 -18 L0 -20"), GOLD, INK, 2.5),
        pip(suit).at(0, -33, 0.2),
    )


@cache
def ace_holder(suit: str) -> Group:
    """The King of the suit, winged, with the Ace in his hand."""
    card = group(
        Box(-16, -22, 32, 44, 4, PAPER, INK, 2.2),
        Text("A", 0, -10, 19, ink(suit), bold=True),
        pip(suit).at(0, 10, 0.18),
    )
    return group(
        both(Path("M16 20 L30 -28 L55 -52 Q50 -34 56 -20 Q48 -14 55 2 Q46 6 50 26 Z", INK, GOLD)),
        king(suit).at(0, 2, 0.96),
        both(Circle(10.5, -2, 3, _EMBER)),
        card.at(35, 30, 1, 12),
        Circle(21, 42, 6.5, _SKIN, INK),
    )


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
