"""The four classes, and monsters by type, each drawn within 55 of the origin."""

from typing import Final

from cardcrawl.art import creatures
from cardcrawl.art.emblems import SKULL, star
from cardcrawl.art.palette import BONE, GOLD, INK, RED, SHINE, STEEL, WHITE, WOOD
from cardcrawl.art.shapes import Box, Circle, Path, both, group, symmetric

from ..rules.cards import CLERIC, MAGICAL, REGULAR, THIEF, TRAP, UNDEAD, WARRIOR, WIZARD

_SHOULDERS: Final = symmetric("M0 20 Q30 22 37 38 Q22 53 0 53")
_FACE: Final = symmetric("M0 -22 Q21 -22 21 2 Q20 27 0 29")
_EYES: Final = both(Circle(9, 1, 3, INK))

# fmt: off
HEROES: Final = {
    WARRIOR: group(
        Path(_SHOULDERS, "#8793b0", INK, 2.5),
        both(Path("M18 -14 Q42 -14 38 -42 Q32 -28 16 -28 Z", BONE, INK, 2.5)),
        Path(_FACE, "#e9b48a", INK, 2.5),
        Path(symmetric("M0 11 Q12 8 22 4 Q26 34 0 45"), "#c4502b", INK, 2.5),
        Path(symmetric("M0 -38 Q24 -37 24 -6 L4 -6 L3 9 L0 11"), STEEL, INK, 2.5),
        Path("M-23 -12 L23 -12", stroke=GOLD, width=4),
        both(Circle(11, 0, 2.8, INK)),
        Path("M-7 21 Q0 17 7 21", stroke=INK, width=2.5),
    ),
    WIZARD: group(
        Path(_SHOULDERS, "#3b5ba5", INK, 2.5),
        Path(_FACE, "#f0c9a4", INK, 2.5),
        Path(symmetric("M0 11 Q12 7 21 5 Q22 32 0 52"), "#f1eff7", INK, 2.5),
        both(Path("M0 11 Q10 9 15 19 Q5 20 0 14 Z", WHITE, INK, 1.8)),
        _EYES,
        Path("M-40 -7 Q0 -28 40 -7 Q0 -3 -40 -7 Z", "#3b5ba5", INK, 2.5),
        Path("M-20 -14 Q-10 -40 4 -53 Q18 -53 26 -42 Q16 -44 12 -40 Q14 -26 20 -14 Q0 -9 -20 -14 Z",
             "#4d74cc", INK, 2.5),
        Path(star(5, 8, 3.5, 0, -26), GOLD),
    ),
    THIEF: group(
        Path(_SHOULDERS, "#3d5a4a", INK, 2.5),
        Path(symmetric("M0 -46 Q30 -26 32 6 Q30 30 0 38"), "#4f7a60", INK, 2.5),
        Path(symmetric("M0 -25 Q20 -14 21 4 Q18 24 0 28"), "#b97f56", INK, 2.5),
        Path(symmetric("M0 7 L21 6 Q18 28 0 34"), "#2b2a3a", INK, 2.5),
        both(Path("M3 -2 L17 -7 Q16 2 10 2 Q5 2 3 -2 Z", WHITE, INK, 1.8),
             Circle(10, -2, 2.4, INK)),
        Circle(0, 43, 4.5, GOLD, INK),
    ),
    CLERIC: group(
        Path(_SHOULDERS, "#f1eff7", INK, 2.5),
        both(Path("M10 26 L19 25 17 49 9 51 Z", RED, INK, 1.8),
             Path("M17 -14 Q33 4 26 26 Q18 22 16 10 Z", "#3d2113", INK, 2.2)),
        Path(_FACE, "#8f5b3a", INK, 2.5),
        _EYES,
        Path("M-7 15 Q0 21 7 15", stroke=INK, width=2.5),
        Path(symmetric("M0 -50 Q26 -36 22 -9 L0 -11"), "#f1eff7", INK, 2.5),
        Path("M-21 -14 Q0 -18 21 -14", stroke=GOLD, width=5),
        Path(star(8, 10, 5, 0, -31), GOLD, INK, 1.5),
    ),
}

_WISP: Final = group(
    Path("M2 -50 C8 -32 22 -34 24 -42 C30 -22 40 -10 36 14 Q30 44 0 44 Q-32 44 -36 14 "
         "Q-38 -8 -26 -26 Q-22 -14 -16 -14 Q-18 -36 2 -50 Z", "#5cc3f5", INK, 2.5),
    Path("M2 -20 Q28 2 24 22 Q18 38 0 38 Q-22 38 -24 18 Q-22 -2 2 -20 Z", "#d8f4ff"),
    both(Path("M4 14 L18 6 Q19 20 11 20 Q5 19 4 14 Z", INK)),
    Path("M-8 28 L-3 31 0 27 3 31 8 28", stroke=INK, width=2.2),
    Path(star(4, 8, 2.5, -45, -30) + star(4, 6, 2, 46, 34), "#ffe9a3"),
)

_WATCHER: Final = group(
    both(
        Path("M12 22 Q30 34 18 50 M24 10 Q52 16 46 40", stroke=INK, width=11),
        Path("M12 22 Q30 34 18 50 M24 10 Q52 16 46 40", stroke="#b55fc0", width=6.5),
        Path("M16 -34 L34 -50 31 -22 Z", BONE, INK, 2.2),
    ),
    Circle(0, -7, 36, "#b55fc0", INK, 2.5),
    Path("M-28 -8 Q0 -38 28 -8 Q0 20 -28 -8 Z", WHITE, INK, 2.5),
    Circle(0, -9, 12.5, GOLD, INK),
    Path("M0 -19 Q6 -9 0 1 Q-6 -9 0 -19 Z", INK),
    Path("M-24 -24 Q-16 -35 -4 -37", stroke=SHINE, width=3),
    Path("M-12 17 L-6 22 0 17 6 22 12 17", stroke=INK, width=2.4),
)

_SPIKES: Final = group(
    *(
        group(
            Path(f"M-10 36 L0 {top} 10 36 Z", STEEL, INK, 2.5),
            Path(f"M0 {top + 8} L8 35 0 35 Z", "#7fa3c9"),
        ).at(x, 0)
        for x, top in [(-40, -18), (40, -24), (-20, -40), (20, -34), (0, -50)]
    ),
    Box(-54, 34, 108, 16, 3, "#6b6887", INK, 2.5),
    Path("M-20 34 L-20 50 M18 34 L18 50", stroke=INK),
    SKULL.at(28, 22, 0.36, 18),
)

_BLADE: Final = group(
    group(
        Box(-4, 0, 8, 62, 2, WOOD, INK, 2.5),
        Path(symmetric("M0 52 Q24 62 44 44 Q44 88 0 92"), STEEL, INK, 2.5),
        Path("M-37 60 Q-28 84 0 85 Q28 84 37 60", stroke=WHITE, width=3),
        Circle(0, 64, 5, GOLD, INK),
    ).at(6, -44, 1, 10),
    Box(-16, -53, 44, 12, 3, "#6b6887", INK, 2.5),
    Path("M44 -8 Q50 -12 53 -18 M50 6 Q55 2 57 -3", stroke=SHINE, width=2.5),
)
# fmt: on

MONSTERS: Final = {  # as `captions` names them
    REGULAR: (creatures.GOBLIN, creatures.TROLL, creatures.MINOTAUR),
    MAGICAL: (_WISP, _WATCHER, creatures.WITCH),
    TRAP: (_SPIKES, _BLADE, creatures.MIMIC),
    UNDEAD: (creatures.GHOST, creatures.SKELETON, creatures.KNIGHT),
}
