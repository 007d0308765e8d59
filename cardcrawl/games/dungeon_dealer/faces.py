"""The monster's card and a seat's plate."""

from functools import lru_cache
from typing import Final

from cardcrawl.art import palette as colour
from cardcrawl.art.emblems import SWORD
from cardcrawl.art.french import SMALL_BACK, chip, ink, pip
from cardcrawl.art.furniture import CARD_SHADOW, card_blank
from cardcrawl.art.scene import Area
from cardcrawl.art.shapes import SERIF, Box, Circle, Group, Path, Shape, Text, group, text_width
from cardcrawl.core.cards import Card
from cardcrawl.games.dungeon_dealer import cards
from cardcrawl.games.dungeon_dealer.portraits import HEROES, monster_look
from cardcrawl.games.dungeon_dealer.situation import XP_FOR_A_CARD, Situation

_LONGEST_NAME: Final = 14
_BACKDROPS: Final = {
    cards.REGULAR: ("#3f6e4c", "#588b62"),
    cards.MAGICAL: ("#271c52", "#3f2f7d"),
    cards.TRAP: ("#8a5a22", "#a8742f"),
    cards.UNDEAD: ("#4f739e", "#6c92bd"),
}
_CLASS_COLOURS: Final = {
    cards.WARRIOR: "#8a5a22",
    cards.WIZARD: "#7a5fc4",
    cards.THIEF: "#7d879c",
    cards.CLERIC: "#b04b69",
}


@lru_cache(maxsize=128)
def monster_face(card: Card, filled: int, gauge: str) -> Group:
    """`filled` parts of the gauge are lit, out of the card's value."""
    kind, most = cards.MONSTER_TYPES[card.suit], cards.value(card)
    (name, portrait), (ground, glow) = monster_look(card), _BACKDROPS[kind]
    unit = 134 / most
    ticks = " ".join(f"M{-67 + unit * n:.1f} 44 L{-67 + unit * n:.1f} 56" for n in range(1, most))
    return group(
        CARD_SHADOW,
        card_blank(colour.PAPER, colour.INK),
        Text(card.text[:-1], -67, -97, 27, ink(card.suit), "start", True),
        pip(card.suit).at(-24 if card.rank == 10 else -35, -97, 0.23),
        Text(name, 66, -97, 17, colour.INK, "end", True, SERIF).within(76),
        Box(-67, -79, 134, 114, 6, ground),
        Circle(0, -22, 50, glow),
        portrait.at(0, -21),
        Box(-67, -79, 134, 114, 6, "", colour.INK, 2.5),
        Box(-67, 43, 134, 14, 3, "#d8ccb2"),
        *([Box(-67, 43, unit * min(filled, most), 14, 3, "#c9343b")] if filled else []),
        *([Path(ticks, stroke=colour.PAPER)] if ticks else []),
        Text(gauge, 0, 74, 21, colour.INK, bold=True).within(134),
        Text(f"{kind.capitalize()}, worth {most} XP", 0, 98, 14.5, colour.FADED_INK).within(136),
    )


def tag(text: str, x: float, y: float, fill: str, size: float = 14, room: float = 200) -> Group:
    """A word on a coloured pill."""
    words = Text(text, x, y, size, colour.INK, bold=True).within(room - 8)
    width = min(room, text_width(text, size, True) + 14)
    return group(Box(*Area.around(x, y, width, size + 7), 7, fill, colour.INK, 1), words)


def plate(at: Situation, seat: int, viewer: int, area: Area) -> Group:
    """A seat's class, name, XP and progress, with the backs of its cards."""
    hero, name = at.rules.classes[seat], at.rules.seat_name(seat)
    is_acting, held = at.to_act == seat, len(at.hands[seat])
    title = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"
    title += " (you)" * (seat == viewer and len(title) < 10)
    extra = f" +{at.extra_cards[seat]}" * bool(at.extra_cards[seat])
    bar = Box(62, 62, 56, 7, 3, "#15141d")
    shapes: list[Shape] = [
        Box(0, 3, area.w, area.h, 12, colour.SHADOW),
        Box(
            0,
            0,
            area.w,
            area.h,
            12,
            "#343247",
            colour.GOLD if is_acting else "#6b6887",
            3 if is_acting else 1.5,
        ),
        Circle(30, 31, 26, _CLASS_COLOURS[hero], colour.INK),
        HEROES[hero].at(30, 31, 0.49),
        Circle(50, 47, 9, colour.PAPER, colour.INK, 1),
        pip(cards.CLASS_SUITS[hero]).at(50, 47, 0.13),
        Text(title, 62, 15, 15, colour.PAPER, "start", True).within(106),
        Text(f"{at.totals[seat]} XP", 64, 41, 21, colour.GOLD, "start", True).within(64),
        bar,
        Text(
            f"{at.progress[seat]}/{XP_FOR_A_CARD}{extra}", 122, 66, 12, colour.MUTED, "start"
        ).within(47),
    ]
    if at.progress[seat]:
        shapes.append(bar._replace(w=bar.w * at.progress[seat] / XP_FOR_A_CARD, fill=colour.GREEN))
    if held:
        fan = [n - (min(held, 3) - 1) / 2 for n in range(min(held, 3))]
        shapes += [SMALL_BACK.at(149 + 4 * n, 42, 0.32, 9 * n) for n in fan]
        shapes += [
            Circle(149, 42, 9, colour.INK),
            Text(str(held), 149, 42, 14, colour.WHITE, bold=True),
        ]
    if seat == at.dealer:
        shapes.append(tag("Dealer", 30, 66, colour.GOLD, 12, 54))
    elif not name.startswith(hero):
        shapes.append(Text(hero, 30, 66, 12, colour.MUTED))
    return group(*shapes).at(area.x, area.y)


def trail(at: Situation, seat: int, area: Area) -> Group:
    """Under a plate: its weapon, then the cards that it has played, with those that hit marked."""
    shown = [played for played in at.played if played.seat == seat]
    x, y = area.x + 17, area.y + area.h + 13
    shapes: list[Shape] = []
    if weapon := at.weapons[seat]:
        shapes += [SWORD.at(x - 9, y, 0.21, 20), chip(weapon).at(x + 16, y, 0.72)]
        x += 54
    pitch = min(35, (area.x + area.w - 17 - x) / max(1, len(shown) - 1))
    size = round(min(0.72, max(0.5, pitch / 47)), 2)
    for n, played in enumerate(shown):
        art = chip(played.card)
        if played.result == "hit":
            art = group(*art.shapes, Box(-21, 13, 42, 4.5, 2, colour.GOLD))
        elif played.result not in ("", "pending"):
            art = group(*art.shapes, Box(-23, -12, 46, 24, 5, "#15141d59"))
        shapes.append(art.at(x + pitch * n, y, size))
    return group(*shapes)
