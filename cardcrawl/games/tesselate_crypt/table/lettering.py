"""Words fitted to their room by narrowing and cutting, so that they never grow too small."""

from functools import lru_cache
from typing import Final

from cardcrawl.art.shapes import SERIF, Group, Shape, Text, text_width
from cardcrawl.art.shapes import wrapped as word_wrap

LEADING: Final = 1.2
_SNUG: Final = 0.96  # text_width errs on the wide side, and a card has no room to spare
_NARROWEST: Final = 0.72


@lru_cache(maxsize=2048)
def width_of(words: Text) -> float:
    return text_width(words.text, words.size, words.bold and words.font != SERIF) * _SNUG


@lru_cache(maxsize=2048)
def fitted(words: Text, room: float) -> Shape:
    while width_of(words) * _NARROWEST > room and len(words.text) > 2:
        words = words._replace(text=f"{words.text.rstrip('…')[:-1].rstrip()}…")
    if (width := width_of(words)) <= room:
        return words
    return Group((words._replace(x=0),), words.x, stretch=round(room / width, 2))


@lru_cache(maxsize=2048)
def wrapped(text: str, size: float, room: float, most: int = 99) -> tuple[str, ...]:
    """Lines that fit `room`, the last with an ellipsis if there would be too many."""
    parts = (word_wrap(part, room / _SNUG, size) or [""] for part in text.splitlines())
    lines = tuple(line for part in parts for line in part)
    if len(lines) <= most or not most:
        return lines[:most]
    return *lines[: most - 1], f"{lines[most - 1].rstrip('.,:· ')}…"


def paragraph(
    words: Text, room: float, most: int, centred: bool = False, leading: float = LEADING
) -> list[Shape]:
    """At most so many lines, which start at the height of `words` or are `centred` on it."""
    lines, rise = wrapped(words.text, words.size, room, most), words.size * leading
    top = words.y - centred * rise * (len(lines) - 1) / 2
    return [
        fitted(words._replace(text=line, y=round(top + n * rise, 1)), room)
        for n, line in enumerate(lines)
    ]
