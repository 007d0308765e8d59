"""Magic cards, drawn round the origin: small for the table, and large for reading."""

import math
import re
from functools import lru_cache
from typing import Final, NamedTuple

from cardcrawl.art import palette as colour
from cardcrawl.art.shapes import SERIF, Anchor, Box, Circle, Group, Shape, Text, group, text_width
from cardcrawl.art.shapes import wrapped as word_wrap
from cardcrawl.games.tesselate_crypt.rule_book import KEYWORD_HELP
from cardcrawl.games.tesselate_crypt.table.portraits import KEY, portrait
from cardcrawl.magic.abilities import COLOURS
from cardcrawl.magic.cards import Card

_SNUG: Final = 0.94  # text_width errs on the wide side, and a card has no room to spare
_LEADING: Final = 1.08
_RULES_HEIGHT: Final = 52
_DIM: Final = "#15141d73"
_BY_HAND: Final = "#8a3a9c"
_LEGIBLE: Final = 10  # the least size of a small card's rules, as it lies on the table
WIDTH, HEIGHT = 92, 132
TILE_WIDTH, TILE_HEIGHT = 44, 63
LARGE_WIDTH, LARGE_HEIGHT = 270, 384

_TINTS: Final = {  # frame, backdrop, mana
    "white": ("#efe3bd", "#b79d57", "#fffbe6"),
    "blue": ("#a9cdee", "#2d5f96", "#a8d8fa"),
    "black": ("#bdb0c9", "#43365a", "#c4b5d3"),
    "red": ("#f0b29b", "#9a3524", "#f9a88c"),
    "green": ("#b3d6a4", "#386b43", "#9fdcab"),
    "gold": ("#f0d27f", "#8a6a1e", "#f0d27f"),
    "": ("#d3d2d9", "#5b5d70", "#dad6d2"),
}


class Marks(NamedTuple):
    """What the table adds to a card. `size` replaces the printed one, and `note` the text."""

    size: str = ""
    is_changed: bool = False
    note: str = ""
    ribbon: str = ""
    is_dim: bool = False
    copies: int = 1
    is_loot: bool = False


def wrapped(text: str, size: float, room: float, most: int = 99) -> list[str]:
    """Lines that fit `room`, the last with an ellipsis if there would be too many."""
    parts = (word_wrap(part, room / _SNUG, size) or [""] for part in text.splitlines())
    lines = [line for part in parts for line in part]
    return lines if len(lines) <= most else [*lines[: most - 1], f"{lines[most - 1]}…"]


def paragraph(
    text: str, x: float, y: float, size: float, room: float, most: int, ink: str, anchor: Anchor
) -> list[Shape]:
    lines = enumerate(wrapped(text, size, room, most))
    return [
        Text(line, x, round(y + n * size * 1.22, 1), size, ink, anchor).within(room * 1.07)
        for n, line in lines
    ]


def mana_pip(symbol: str) -> Group:
    """One mana symbol, of radius 10. Its letter tells it as well as its colour does."""
    fill = _TINTS["gold" if "/" in symbol else COLOURS.get(symbol, "")][2]
    label = Text(symbol, 0, 0, 13, colour.INK, bold=True).within(17)
    return group(Circle(0, 0, 10, fill, colour.INK, 1.5), label)


def _tints(card: Card) -> tuple[str, str, str]:
    made = "".join(card.script.taps_for) if card.is_land else ""
    colours = card.face.colours or [name for letter, name in COLOURS.items() if letter in made]
    return _TINTS["gold" if len(colours) > 1 else "".join(colours)]


def _printed_size(card: Card) -> str:
    if card.is_creature and not card.face.toughness and card.script.statics:
        return "*/*"
    if card.is_creature:
        return f"{card.face.power}/{card.face.toughness}"
    return f"◆{card.face.loyalty}" if card.face.loyalty else ""


def _picture(card: Card, is_loot: bool) -> Group:
    return KEY if is_loot and card.is_permanent else portrait(card)


def _cost(card: Card, x: float, y: float, scale: float, room: float) -> list[Shape]:
    symbols = card.face.cost.symbols if card.face.cost else []
    pitch = min(21 * scale, room / max(1, len(symbols)))
    return [mana_pip(it).at(x + pitch * n, y, scale) for n, it in enumerate(symbols)]


def _badge(text: str, right: float, y: float, size: float, fill: str, ink: str) -> Group:
    width = text_width(text, size, True) + size * 0.5
    box = Box(right - width, y - size * 0.66, width, size * 1.32, 5, fill, colour.INK, 1.5)
    return group(box, Text(text, right - width / 2, y, size, ink, bold=True))


@lru_cache(maxsize=1024)
def small(card: Card, marks: Marks, scale: float = 1) -> Group:
    """For showing at `scale`. Long rules take room from the picture, and are then cut short."""
    frame, backdrop, _ = _tints(card)
    left, top = -WIDTH / 2, -HEIGHT / 2
    words, size = marks.note or _brief(card), max(11, math.ceil(10 * _LEGIBLE / scale) / 10)
    lines = _rules_lines(words, size)
    sill = min(20, -top - 9 - len(lines) * size * _LEADING)  # where the picture ends
    middle = (top + 30 + sill) / 2
    edge = (colour.GOLD, 3.5) if marks.is_loot else (colour.INK, 2)
    blank = Box(left, top, WIDTH, HEIGHT, 7, frame, *edge)
    names = wrapped(card.name, 12.5, WIDTH - 10, 2)
    shapes: list[Shape] = [blank._replace(x=left + 4, y=top + 4)] * (marks.copies > 1)
    window = Box(left + 4, top + 30, WIDTH - 8, sill - top - 30, 4, backdrop, colour.INK, 1.2)
    shapes += [blank, window]
    for n, line in enumerate(names):
        y = top + 16.5 + 12.5 * (n - (len(names) - 1) / 2)
        shapes.append(Text(line, 0, y, 13.5, colour.INK, bold=True, font=SERIF).within(WIDTH + 2))
    shapes += [
        Circle(0, middle, window.h / 2 - 2, "#ffffff1f"),
        _picture(card, marks.is_loot).at(0, middle, round(window.h / 114, 2)),
        Box(left + 3, sill + 2, WIDTH - 6, -top - sill - 5, 4, colour.PAPER),
    ]
    for n, line in enumerate(lines):
        y = (sill - top - 1) / 2 + size * _LEADING * (n - (len(lines) - 1) / 2)
        shapes.append(Text(line, 0, round(y, 1), size, colour.INK))
    if not marks.size:
        shapes += _cost(card, left + 11, top + 38, 0.8, 74)
    if marks.is_dim:
        shapes.append(blank._replace(fill=_DIM))
    if size_text := marks.size.strip() or _printed_size(card):
        fill = colour.GOLD if marks.is_changed else colour.WHITE
        shapes.append(_badge(size_text, -left - 1, sill - 9, 16, fill, colour.INK))
    if marks.copies > 1:
        count = f"×{marks.copies}"
        right = left + 1 + text_width(count, 15, True) + 8
        shapes.append(_badge(count, right, sill - 8, 15, colour.NIGHT, colour.WHITE))
    if card.manual_text:
        shapes.append(_badge("By hand", 27, top - 2, 11, _BY_HAND, colour.WHITE))
    if marks.ribbon == "Loot":
        shapes.append(_badge("Loot", -left - 1, sill - 7, 12, colour.GOLD, colour.INK))
    elif marks.ribbon:
        shapes.append(_ribbon(marks.ribbon, top + 38 if marks.size else middle, 12))
    return group(*shapes)


def _rules_lines(words: str, size: float) -> list[str]:
    most, room = int(_RULES_HEIGHT / size / _LEADING), WIDTH - 8
    lines = wrapped(words, size, room, most)
    for n, line in enumerate(lines):
        while text_width(line, size) * _SNUG > room + 2:
            line = lines[n] = f"{line.rstrip('…')[:-1]}…"
    return lines


def _ribbon(text: str, y: float, size: float) -> Group:
    fill = colour.BLOOD if text.startswith(("Attack", "Block")) else colour.NIGHT
    return _badge(text, text_width(text, size, True) / 2 + size / 4, y, size, fill, colour.WHITE)


@lru_cache(maxsize=512)
def tile(card: Card, marks: Marks) -> Group:
    """A permanent in brief: its picture, its size or its mana, and how many there are."""
    frame, backdrop, _ = _tints(card)
    blank = Box(-TILE_WIDTH / 2, -TILE_HEIGHT / 2, TILE_WIDTH, TILE_HEIGHT, 6, backdrop, frame, 2)
    shapes: list[Shape] = [blank, _picture(card, marks.is_loot).at(0, -6, 0.37)]
    if size := marks.size.strip():
        fill = colour.GOLD if marks.is_changed else colour.WHITE
        shapes.append(_badge(size, text_width(size, 15, True) / 2 + 4, 21, 15, fill, colour.INK))
    elif card.is_land and card.script.taps_for:
        made = dict.fromkeys("".join(card.script.taps_for))
        shapes.append(mana_pip("/".join(made)).at(0, 20, 0.95))
    if marks.is_dim:
        shapes.append(blank._replace(fill=_DIM))
    if marks.copies > 1:
        shapes.append(_badge(f"×{marks.copies}", 22, -22, 14, colour.NIGHT, colour.WHITE))
    if marks.ribbon:
        shapes.append(_ribbon(marks.ribbon.removesuffix("ing"), 2, 11))
    if card.manual_text:
        shapes.append(_badge("!", -9, -22, 14, _BY_HAND, colour.WHITE))
    return group(*shapes)


def _brief(card: Card) -> str:
    if card.is_land and card.script.taps_for and len(card.text.splitlines()) < 2:
        return f"Land\nTap: add {' '.join('/'.join(it) for it in card.script.taps_for)}"
    text = card.text.replace(card.name, "this").replace("this creature", "this")
    text = re.sub(r"(?m)(^|\. )this\b", r"\1This", text)
    return (
        text.replace("{T}", "Tap").replace("{", "").replace("}", "").replace("\n", " · ")
        or card.type_line.split(" — ")[-1]
    )


@lru_cache(maxsize=128)
def large(card: Card, is_loot: bool = False) -> Group:
    frame, backdrop, _ = _tints(card)
    left, top, inner = -LARGE_WIDTH / 2, -LARGE_HEIGHT / 2, LARGE_WIDTH - 20
    lines = _marked_lines(card)
    text = "\n".join(lines).replace("{T}", "Tap")
    size = next((n for n in (17, 15, 13, 11) if len(wrapped(text, n, inner - 18)) * n < 116), 9)
    name = Text(card.name, 0, top + 24, 22, colour.INK, bold=True, font=SERIF)
    shapes: list[Shape] = [
        Box(
            left,
            top,
            LARGE_WIDTH,
            LARGE_HEIGHT,
            14,
            frame,
            colour.GOLD if is_loot else colour.INK,
            4,
        ),
        name.within(inner + 14),
        Box(left + 10, top + 44, inner, 140, 8, backdrop, colour.INK, 2),
        Circle(0, top + 114, 64, "#ffffff1f"),
        _picture(card, is_loot).at(0, top + 114, 1.22),
        *_cost(card, left + 28, top + 62, 1.25, inner - 30),
        Text(card.type_line, left + 14, top + 200, 15, colour.INK, "start", True).within(inner - 8),
        Box(left + 10, top + 215, inner, 158, 8, colour.PAPER, colour.INK, 1.5),
        *paragraph(text, left + 19, top + 232, size, inner - 18, 13, colour.INK, "start"),
    ]
    below = top + 238 + len(wrapped(text, size, inner - 18)) * size * 1.22
    terms = ((word, means) for word, means in KEYWORD_HELP if word.lower() in text.lower())
    glossary = "\n".join(f"{word}: {means}." for word, means in terms)
    if below + len(wrapped(glossary, 13, inner - 18)) * 13 * 1.22 < top + 380:
        shapes += paragraph(
            glossary, left + 19, below, 13, inner - 18, 9, colour.FADED_INK, "start"
        )
    if printed := _printed_size(card):
        shapes.append(_badge(printed, -left - 6, top + 168, 24, colour.WHITE, colour.INK))
    return group(*shapes)


def _marked_lines(card: Card) -> list[str]:
    """A manual line may be the end of a printed one, or a note that is not printed at all."""
    text = card.text
    for line in card.manual_text:
        before, found, after = text.rpartition(line)
        text = f"{before}By hand: {line}{after}" if found else f"{text}\nBy hand: {line}"
    return text.strip().splitlines()
