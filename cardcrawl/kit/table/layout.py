"""Where things go on the ready-made table, wide or narrow."""

from typing import Final, NamedTuple

from cardcrawl.art.cells import grid
from cardcrawl.art.parts import CARD_HEIGHT, CARD_WIDTH
from cardcrawl.art.scene import Area
from cardcrawl.kit.table.parts import Spread

WIDE: Final = 900, 490
NARROW: Final = 360, 590
_LEAST_CELL: Final = 42, 60


class Layout(NamedTuple):
    gauges: list[Area]
    beside: list[Area]
    rows: list[Area]
    tray: Area


def layout(parts: Spread, narrow: bool, tray_height: int) -> Layout:
    """Gauges, heaps and dice are at the left, or on a phone at the top. Buttons are at the foot."""
    count, piles = len(parts.gauges), len(parts.beside)
    if narrow:
        lines = -(-count // 2)
        gauges = grid(Area(8, 8, 344, 32 * lines - 4), min(2, count) or 1, lines or 1, 4)
        beside = grid(Area(8, 8 + 32 * lines, 344, 58), piles or 1, gap=4)
        top = 8 + 32 * lines + 62 * bool(piles)
        main = Area(8, top, 344, NARROW[1] - 8 - top)
    else:
        gauges = grid(Area(12, 14, 184, 42 * count - 8), 1, count or 1, 8)
        rest = Area(12, 14 + 42 * count, 184, WIDE[1] - 26 - 42 * count)
        columns = 1 if rest.h >= 150 * piles else 2
        beside = grid(rest, columns, -(-piles // columns) or 1, 4)
        left = 208 if count or piles else 12
        main = Area(left, 12, WIDE[0] - 12 - left, WIDE[1] - 24)
    tray = Area(main.x, main.y + main.h - tray_height, main.w, tray_height)
    return Layout(gauges, beside, _rows(parts, main._replace(h=main.h - tray_height)), tray)


def _rows(parts: Spread, area: Area) -> list[Area]:
    """Up to four lines, of two rows each if need be. Small rows get little of the spare height."""
    across = 1 + (len(parts.rows) > 4)
    lines = [parts.rows[at : at + across] for at in range(0, len(parts.rows), across)]
    shares = [1 if all(row.small for row in line) else 6 for line in lines]
    least, y, areas = 72, area.y, []
    for line, share in zip(lines, shares, strict=True):
        height = least + (area.h - least * len(lines)) * share / sum(shares)
        areas += grid(Area(area.x, y, area.w, height - 6), len(line), gap=6)
        y += height
    return areas


def card_cells(area: Area, count: int) -> tuple[list[Area], float]:
    """Cells for as many of the cards as a finger can tell apart, and the cards' scale."""
    most_columns, most_lines = int(area.w // _LEAST_CELL[0]), int(area.h // _LEAST_CELL[1]) or 1
    shapes = [(-(-count // lines), lines) for lines in range(1, most_lines + 1)]
    shapes = [it for it in shapes if it[0] <= most_columns] or [(most_columns, most_lines)]

    def scale(shape: tuple[int, int]) -> float:
        return min(area.w / shape[0] / (CARD_WIDTH + 14), area.h / shape[1] / (CARD_HEIGHT + 12), 1)

    columns, lines = best = max(shapes, key=scale)
    w = min(area.w, columns * max(_LEAST_CELL[0], scale(best) * (CARD_WIDTH + 26)))
    h = min(area.h, lines * max(_LEAST_CELL[0], scale(best) * (CARD_HEIGHT + 14)))
    return grid(Area.around(*area.centre, w, h), columns, lines), scale(best)
