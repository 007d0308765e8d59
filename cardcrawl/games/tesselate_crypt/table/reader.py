"""One card opened large, over the rest of the table."""

from cardcrawl.art import palette as colour
from cardcrawl.art.scene import Area, HotSpot
from cardcrawl.art.shapes import Text
from cardcrawl.games.tesselate_crypt.labels import label
from cardcrawl.games.tesselate_crypt.table import faces
from cardcrawl.games.tesselate_crypt.table.bars import ROW, Answer, answers
from cardcrawl.games.tesselate_crypt.table.easel import GAP, Easel, Item
from cardcrawl.games.tesselate_crypt.table.lettering import LEADING, paragraph, wrapped


def reader(easel: Easel) -> None:
    keys = [it.key for it in easel.items]
    if easel.picked["read"] not in keys:
        return
    at, scene = keys.index(easel.picked["read"]), easel.scene
    item, close = easel.items[at], easel.veil("read")
    row = Area(12, 550, 336, ROW) if easel.stage.narrow else Area(480, 330, 336, ROW)
    offered = [
        Answer(move, label(easel.board, move), "main", str(n) * (n < 10))
        for n, move in enumerate(item.moves, 1)
    ]
    room = 3 * (ROW + GAP)
    edge = answers(easel, row._replace(y=row.y - room - GAP, h=room), offered)
    status = _status(item)
    edge -= len(wrapped(status, 15, row.w, 3)) * 15 * LEADING + 8 * bool(status)
    scene.add(*paragraph(Text(status, row.centre[0], edge + 9, 15, colour.PAPER), row.w, 3))
    card = Area(120, 16, 336, 468)
    if easel.stage.narrow:
        card = Area.around(180, edge / 2, 330, min(470, edge - 16))
    scene.add(faces.large(item.card, item.marks.is_loot, card.w, card.h).at(*card.centre))
    controls = [
        ("‹ Back", "Read the card before", easel.picking("read", keys[at - 1]), "b"),
        ("Close", "Close the card", close, "c"),
        ("Next ›", "Read the next card", easel.picking("read", keys[(at + 1) % len(keys)]), "i"),
    ]
    across = (row.w + GAP) / len(controls)
    for n, (text, name, action, key) in enumerate(controls):
        area = row._replace(x=row.x + across * n, w=across - GAP)
        easel.button(HotSpot(area, name, action, key), text)
    text = " · ".join(item.card.text.splitlines()) or item.card.type_line
    said = item.why_idle or f"{item.card}: {text}"
    scene.prompt = said if len(said) < 90 else f"{item.card}. Click anywhere to close it."


def _status(item: Item) -> str:
    marks = item.marks
    tag = f"{marks.tag}: it costs {marks.tax} more" if marks.tax else marks.tag
    parts = f"Now {marks.size}" * marks.is_changed, tag, marks.ribbon, marks.note, item.why_idle
    return ". ".join(filter(None, parts))
