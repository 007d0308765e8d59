"""One card opened large, over the rest of the table."""

from collections.abc import Hashable

from cardcrawl.art import palette as colour
from cardcrawl.art.furniture import button
from cardcrawl.art.scene import Area, HotSpot, Pick
from cardcrawl.art.shapes import Box
from cardcrawl.games.tesselate_crypt.labels import label
from cardcrawl.games.tesselate_crypt.table import faces
from cardcrawl.games.tesselate_crypt.table.grids import Easel


def opened(easel: Easel) -> int | None:
    """Which of the table's cards is open, if any."""
    keys = (("read", item.key) for item, _ in easel.items)
    return next((at for at, key in enumerate(keys) if key in easel.stage.picked), None)


def reading(easel: Easel, at: int | None) -> Pick:
    """The action that opens a card, or with None closes it."""
    kept: set[Hashable] = {it for it in easel.stage.picked if isinstance(it, int)}
    if at is not None:
        kept.add(("read", easel.items[at % len(easel.items)][0].key))
    return Pick(frozenset(kept))


def reader(easel: Easel, at: int) -> None:
    scene, (item, origin) = easel.scene, easel.items[at]
    close = reading(easel, None)
    scene.add(Box(0, 0, scene.width, scene.height, 10, "#100f17e0"))
    scene.spots[:] = [HotSpot(Area(0, 0, scene.width, scene.height), "", close)]
    easel.placed.clear()
    status = ". ".join(filter(None, (item.marks.ribbon, item.marks.note, item.why_idle)))
    if item.marks.is_changed:
        status = f"Now {item.marks.size}. {status}"
    lines = len(faces.wrapped(status, 17, 320, 4))
    needed = 46 * (len(item.moves) + 1) + 21 * lines + 8
    if easel.stage.narrow:
        tall = faces.LARGE_HEIGHT + 14 + needed
        top = max(6, min(origin.centre[1] - tall / 2, scene.height - tall - 6))
        scene.add(faces.large(item.card, item.marks.is_loot).at(180, top + faces.LARGE_HEIGHT / 2))
        row = Area(20, top + faces.LARGE_HEIGHT + 14, 320, 40)
    else:
        y = max(250, min(origin.centre[1], scene.height - 250))
        scene.add(faces.large(item.card, item.marks.is_loot).at(330, y, 1.22))
        row = Area(520, max(6, y - needed / 2), 320, 40)
    scene.add(
        *faces.paragraph(status, row.centre[0], row.y + 8, 17, 320, 4, colour.PAPER, "middle")
    )
    row = row._replace(y=row.y + 21 * lines + 8 * bool(lines))
    for move in item.moves:
        easel.button(row, move, label(easel.board, move).partition(": ")[0], "main")
        row = row._replace(y=row.y + 46)
    third = row._replace(w=102)
    controls = [
        ("‹ Back", "Read the card before", reading(easel, at - 1), "b"),
        ("Close", "Close the card", close, "c"),
        ("Next ›", "Read the next card", reading(easel, at + 1), "i"),
    ]
    for n, (text, name, action, key) in enumerate(controls):
        button(scene, HotSpot(third._replace(x=row.x + 109 * n), name, action, key), text)
    text = " · ".join(item.card.text.splitlines()) or item.card.type_line
    said = item.why_idle or f"{item.card}: {text}"
    scene.prompt = said if len(said) < 90 else f"{item.card}. Click anywhere to close it."
