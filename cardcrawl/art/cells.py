"""Sharing out a fixed area, with pages for what does not fit, so that a board never grows."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, TypeVar

from cardcrawl.art.palette import MUTED, PAPER
from cardcrawl.art.parts import button, hint_mark
from cardcrawl.art.scene import Area, HotSpot, Pick, Scene, Stage
from cardcrawl.art.shapes import Text

T = TypeVar("T", bound=Hashable)


class _Page(NamedTuple):
    """Picked while that page is open. A scene has at most one thing with pages."""

    number: int


def grid(area: Area, columns: int, rows: int = 1, gap: float = 0) -> list[Area]:
    """Equal cells, in reading order."""
    across, down = (area.w + gap) / columns, (area.h + gap) / rows
    return [
        Area(area.x + across * column, area.y + down * row, across - gap, down - gap)
        for row in range(rows)
        for column in range(columns)
    ]


def open_page(stage: Stage, otherwise: int = 0) -> int:
    return next((it.number for it in stage.picked if isinstance(it, _Page)), otherwise)


def turn_to(stage: Stage, number: int) -> Pick:
    """Open a page, and keep whatever else is picked."""
    return Pick(stage.picked - {_Page(open_page(stage))} | {_Page(number)})


def paged(
    scene: Scene, stage: Stage, things: Sequence[T], cells: Sequence[Area], name: str
) -> list[tuple[T, Area]]:
    """The things in sight, with their cells. If they are too many, the last cell turns the page.

    Until a page is turned, the one that holds the hint is open.
    """
    if len(things) <= len(cells):
        return list(zip(things, cells, strict=False))
    size = len(cells) - 1
    pages = [things[at : at + size] for at in range(0, len(things), size)]
    wanted = {*stage.hint.args} if stage.hint else set()
    hinted = [n for n, page in enumerate(pages) if wanted.intersection(page)]
    number = open_page(stage, min(hinted, default=0)) % len(pages)
    more = HotSpot(cells[-1], f"More {name}", turn_to(stage, (number + 1) % len(pages)), "m")
    x, y = more.area.centre
    button(scene, more, "")
    scene.add(
        Text("More", x, y - 7, 16, PAPER, bold=True),
        Text(f"{number + 1} of {len(pages)}", x, y + 10, 12, MUTED),
    )
    if hinted and number not in hinted:
        scene.add(hint_mark(more.area))
    return list(zip(pages[number], cells, strict=False))
