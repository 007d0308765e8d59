"""One card opened large, over the rest of the table."""

from cardcrawl.art import palette as colour
from cardcrawl.art.scene import Area, HotSpot
from cardcrawl.art.shapes import Text

from ..words.captions import label
from . import faces
from .controls import ROW, Answer, answers
from .drawing import GAP, Drawing, Item
from .lettering import LEADING, paragraph, wrapped


def close_up(drawing: Drawing) -> None:
    keys = [it.key for it in drawing.items]
    if drawing.picked["read"] not in keys:
        return
    at, scene = keys.index(drawing.picked["read"]), drawing.scene
    item, close = drawing.items[at], drawing.veil("read")
    row = Area(12, 550, 336, ROW) if drawing.stage.narrow else Area(480, 330, 336, ROW)
    offered = [
        Answer(move, label(drawing.board, move), "main", str(n) * (n < 10))
        for n, move in enumerate(item.moves, 1)
    ]
    room = 3 * (ROW + GAP)
    edge = answers(drawing, row._replace(y=row.y - room - GAP, h=room), offered)
    status = _status(item)
    edge -= len(wrapped(status, 15, row.w, 3)) * 15 * LEADING + 8 * bool(status)
    scene.add(*paragraph(Text(status, row.centre[0], edge + 9, 15, colour.PAPER), row.w, 3))
    card = Area(120, 16, 336, 468)
    if drawing.stage.narrow:
        card = Area.around(180, edge / 2, 330, min(470, edge - 16))
    scene.add(faces.large(item.card, item.marks.is_loot, card.w, card.h).at(*card.centre))
    buttons = [
        ("‹ Back", "Read the card before", drawing.picking("read", keys[at - 1]), "b"),
        ("Close", "Close the card", close, "c"),
        ("Next ›", "Read the next card", drawing.picking("read", keys[(at + 1) % len(keys)]), "i"),
    ]
    across = (row.w + GAP) / len(buttons)
    for n, (text, name, action, key) in enumerate(buttons):
        area = row._replace(x=row.x + across * n, w=across - GAP)
        drawing.button(HotSpot(area, name, action, key), text)
    text = " · ".join(item.card.text.splitlines()) or item.card.type_line
    said = item.why_idle or f"{item.card}: {text}"
    scene.prompt = said if len(said) < 90 else f"{item.card}. Click anywhere to close it."


def _status(item: Item) -> str:
    marks = item.marks
    tag = f"{marks.tag}: it costs {marks.tax} more" if marks.tax else marks.tag
    parts = f"Now {marks.size}" * marks.is_changed, tag, marks.ribbon, marks.note, item.why_idle
    return ". ".join(filter(None, parts))
