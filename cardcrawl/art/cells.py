"""Sharing out a fixed area, with pages for what does not fit, so that a board never grows."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from cardcrawl.art.palette import MUTED, PAPER
from cardcrawl.art.parts import button, hint_mark
from cardcrawl.art.scene import Area, HotSpot, Scene, Select, Stage
from cardcrawl.art.shapes import Text

T = TypeVar("T", bound=Hashable)


class _Page(NamedTuple):
    """Picked while that page is open. `book` tells apart several things with pages."""

    number: int
    book: str = ""


def grid(area: Area, columns: int, rows: int = 1, gap: float = 0) -> list[Area]:
    """Equal cells, in reading order."""
    across, down = (area.w + gap) / columns, (area.h + gap) / rows
    return [
        Area(area.x + across * column, area.y + down * row, across - gap, down - gap)
        for row in range(rows)
        for column in range(columns)
    ]


def open_page(stage: Stage, otherwise: int = 0, book: str = "") -> int:
    pages = (it for it in stage.picked if isinstance(it, _Page))
    return next((page.number for page in pages if page.book == book), otherwise)


def turn_to(stage: Stage, number: int, book: str = "") -> Select:
    """Open a page, and keep whatever else is picked."""
    return Select(stage.picked - {_Page(open_page(stage, 0, book), book)} | {_Page(number, book)})


def paged(
    scene: Scene,
    stage: Stage,
    things: Sequence[T],
    cells: Sequence[Area],
    name: str,
    hints: Iterable[Hashable] | None = None,
    book: str = "",
) -> list[tuple[T, Area]]:
    """The things in sight, with their cells. If they are too many, the last cell turns the page.

    Until a page is turned, the one that holds `hints` is open: by default, the hint's arguments.
    """
    if len(things) <= len(cells):
        return list(zip(things, cells, strict=False))
    size = len(cells) - 1
    pages = [things[at : at + size] for at in range(0, len(things), size)]
    wanted = {*(stage.hint.args if hints is None and stage.hint else hints or ())}
    hinted = [n for n, page in enumerate(pages) if wanted.intersection(page)]
    number = open_page(stage, min(hinted, default=0), book) % len(pages)
    key = "" if book and any(spot.key == "m" for spot in scene.spots) else "m"
    more = HotSpot(cells[-1], f"More {name}", turn_to(stage, (number + 1) % len(pages), book), key)
    x, y = more.area.centre
    button(scene, more, "")
    scene.add(
        Text("More", x, y - 7, 16, PAPER, bold=True).cut_to(more.area.w),
        Text(f"{number + 1} of {len(pages)}", x, y + 10, 12, MUTED).cut_to(more.area.w),
    )
    if hinted and number not in hinted:
        scene.add(hint_mark(more.area))
    return list(zip(pages[number], cells, strict=False))
