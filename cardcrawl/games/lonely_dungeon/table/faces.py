"""The faces of the dungeon's cards, drawn round the origin."""

from functools import cache, lru_cache
from typing import Final

from cardcrawl.art import creatures
from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import COIN, CRYSTAL_BALL, CUP, HEART, SKULL, SUITS, star
from cardcrawl.art.parts import CARD_SHADOW, card_blank
from cardcrawl.art.pickers import CHIP_HEIGHT, CHIP_WIDTH, TILE
from cardcrawl.art.shapes import SERIF, Box, Circle, Group, Path, Shape, Text, both, group
from cardcrawl.kit import Card
from cardcrawl.kit.spanish import CLUBS, COINS, CUPS, JOKER, SWORDS

from ..rules.cards import BOSSES, MONEY, POTIONS
from ..words.captions import Caption, title

_PORTRAITS: Final = {
    "Bat": creatures.BAT,
    "Ghost": creatures.GHOST,
    "Skeleton": creatures.SKELETON,
    "Warlord": creatures.KNIGHT,
    "Slime": creatures.SLIME,
    "Goblin": creatures.GOBLIN,
    "Troll": creatures.TROLL,
    "Minotaur": creatures.MINOTAUR,
    "Mimic": creatures.MIMIC,
    "Witch": creatures.WITCH,
}
_BACKDROPS: Final = {
    SWORDS: ("#4f739e", "#6c92bd"),
    CLUBS: ("#3f6e4c", "#588b62"),
    COINS: ("#8a5a22", "#a8742f"),
    CUPS: ("#8c3450", "#b04b69"),
    JOKER.suit: ("#271c52", "#3f2f7d"),
}
_BOSS_BACKDROP: Final = ("#7d1d22", "#b23a28")
_BOSS_PAPER: Final = "#33232e"
_BOSS_RIBBON: Final = (
    Path("M-35 20 L35 20 30 29 35 38 -35 38 -30 29 Z", colour.GOLD, colour.INK, 1.5),
    Text("BOSS", 0, 29, 15, colour.INK, bold=True),
)
_PIP_ROWS: Final = ["1", "2", "12", "22", "212", "33", "232", "323", "333"]


@lru_cache(maxsize=256)
def face(card: Card, caption: Caption) -> Group:
    """A whole card, with what it would do written at its foot."""
    is_boss = card in BOSSES
    ink, faded = (colour.PAPER, colour.MUTED) if is_boss else (colour.INK, colour.FADED_INK)
    note: list[Shape] = [Text(caption.note, 0, 97, 15, faded).within(134)]
    if caption.deadly:
        note = [
            Box(-67, 85, 134, 24, 7, colour.BLOOD),
            SKULL.at(-54, 97, 0.19),
            Text(caption.note, 10, 97, 15.5, colour.WHITE, bold=True).within(108),
        ]
    return group(
        *_frame(card).shapes,
        Text(caption.action, 0, 51, 18, colour.GOLD if is_boss else ink, bold=True).within(134),
        Text(caption.effect, 0, 72, 16.5, ink).within(134),
        *note,
    )


@cache
def _frame(card: Card) -> Group:
    is_boss = card in BOSSES
    ink = colour.GOLD if is_boss else colour.INK
    ground, glow = _BOSS_BACKDROP if is_boss else _BACKDROPS[card.suit]
    name = Text(title(card), 66, -97, 17, ink, "end", True, SERIF)
    if card == JOKER:
        heading: list[Shape] = [name._replace(x=0, anchor="middle", size=19)]
    else:
        pip_x = -21 if is_boss else -35
        heading = [
            Text(str(card.rank), -67, -97, 28, ink, "start", True),
            _pip(card).at(pip_x, -97, 0.25),
            name.within(60 - pip_x),
        ]
    return group(
        CARD_SHADOW,
        card_blank(_BOSS_PAPER, colour.GOLD, 3)
        if is_boss
        else card_blank(colour.PAPER, colour.INK),
        *heading,
        Box(-67, -79, 134, 114, 6, ground),
        Path(star(12, 55, 38, 0, -22), glow) if is_boss else Circle(0, -22, 50, glow),
        _picture(card).at(0, -21),
        Box(-67, -79, 134, 114, 6, "", colour.DARK_GOLD if is_boss else colour.INK, 2.5),
        *(_BOSS_RIBBON if is_boss else ()),
    )


def _pip(card: Card) -> Group:
    """The suit sign. Long ones lean, so that they fill a square."""
    emblem = SUITS[card.suit]
    return group(emblem.at(0, 0, 1.2, 38)) if card.suit in (SWORDS, CLUBS) else emblem


def _picture(card: Card) -> Group:
    if card == JOKER:
        sparks = [(-48, -36, 9), (50, -26, 7), (46, 28, 9), (-50, 22, 6)]
        twinkle = Path(" ".join(star(4, r, r / 3, x, y) for x, y, r in sparks), "#ffe9a3")
        return group(twinkle, CRYSTAL_BALL.at(0, 0, 1.02))
    if card in MONEY:
        return _coins(card.rank)
    if card in POTIONS:
        size = 0.72 + 0.028 * card.rank
        hearts = [
            HEART.at(x, y, s) for x, y, s in [(-47, -22, 0.2), (47, -32, 0.16), (45, 14, 0.22)]
        ]
        return group(CUP.at(0, 48 - 48 * size, size), *hearts[: (card.rank + 2) // 3])
    portrait = _PORTRAITS[title(card)]
    if card in BOSSES:
        return portrait
    return group(both(SUITS[card.suit].at(43, 19, 0.62, 14)), portrait.at(0, 6, 0.9))


def _coins(count: int) -> Group:
    rows = _PIP_ROWS[count - 1]
    pitch = {1: 96, 2: 60, 3: 52, 4: 52}.get(count, 41 if len(rows) == 2 else 35)
    return group(
        *(
            COIN.at(
                pitch * (n - (int(row) - 1) / 2), pitch * (r - (len(rows) - 1) / 2), pitch / 100
            )
            for r, row in enumerate(rows)
            for n in range(int(row))
        )
    )


@cache
def tile(card: Card) -> Group:
    """A card cut down to its rank and suit, for the hand."""
    paper, ink = _small_colours(card)
    blank = Box(-TILE / 2, -TILE / 2, TILE, TILE, 7, paper, ink, 1.5)
    if card == JOKER:
        return group(blank, CRYSTAL_BALL.at(0, 0, 0.42))
    rank = Text(str(card.rank), -22, -13, 21, ink, "start", True)
    return group(blank, _pip(card).at(8, 9, 0.31), rank)


@cache
def token(coin: Card) -> Group:
    """A coin's worth alone, where a tile would be too small to read."""
    worth = Text(str(coin.rank), 0, 0, 33, colour.INK, bold=True)
    return group(Circle(0, 0, TILE / 2, colour.GOLD, colour.DARK_GOLD, 3), worth)


@cache
def chip(card: Card) -> Group:
    """A card cut down further, for rows of many."""
    paper, ink = _small_colours(card)
    blank = Box(-CHIP_WIDTH / 2, -CHIP_HEIGHT / 2, CHIP_WIDTH, CHIP_HEIGHT, 5, paper, ink, 1)
    if card == JOKER:
        return group(blank, CRYSTAL_BALL.at(0, 0, 0.21))
    return group(blank, Text(str(card.rank), -10, 0, 16, ink, bold=True), _pip(card).at(11, 0, 0.2))


def _small_colours(card: Card) -> tuple[str, str]:
    return (_BOSS_PAPER, colour.GOLD) if card in BOSSES else (colour.PAPER, colour.INK)
