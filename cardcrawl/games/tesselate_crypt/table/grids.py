"""Rows of cards that can be clicked, and rows of buttons."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from cardcrawl.art import palette as colour
from cardcrawl.art.furniture import Weight, button, hint_mark, well
from cardcrawl.art.scene import Area, HotSpot, Pick, Play, Pose, Scene, Sprite, Stage
from cardcrawl.art.shapes import Box, Circle, Text
from cardcrawl.core.moves import Move
from cardcrawl.games.tesselate_crypt.bots.spells import mode_value
from cardcrawl.games.tesselate_crypt.crypt import Crypt
from cardcrawl.games.tesselate_crypt.labels import label, only_target
from cardcrawl.games.tesselate_crypt.table import faces
from cardcrawl.magic.cards import Card
from cardcrawl.magic.zones import NOTHING, Use

_GAP: Final = 7
_FOLDED: Final = 44
_FOOT: Final = 17
_AT_ONE_CLICK: Final = frozenset(
    ["play", "attack", "block", "target", "draw", "reveal", "mill", "loot", "find", "return"]
)


class Item(NamedTuple):
    """A card or a stack of like cards, with the moves that name it."""

    key: Hashable
    card: Card
    marks: faces.Marks
    moves: Sequence[Move] = ()
    ids: tuple[int, ...] = ()
    why_idle: str = ""


@dataclass
class Easel:
    """A scene being drawn, with every card on it and the moves that have found a place."""

    board: Crypt
    stage: Stage
    scene: Scene
    steps: Sequence[Move]
    items: list[tuple[Item, Area]] = field(default_factory=list)
    placed: set[Move] = field(default_factory=set)

    def spot(self, area: Area, move: Move, key: str = "") -> HotSpot:
        """A hot spot for a move. Only its first is labelled, so that it is one button."""
        text = "" if move in self.placed else label(self.board, move)
        self.placed.add(move)
        return HotSpot(area, text, Play(move), key)

    def button(self, area: Area, move: Move, text: str, weight: Weight, key: str = "") -> None:
        button(self.scene, self.spot(area, move, key), text, weight)
        self.hint(area, move)

    def readable(self, item: Item, area: Area) -> None:
        """Note where a card lies, and let a click there open it."""
        self.items.append((item, area))
        if self.stage.live:
            self.scene.spots.append(HotSpot(area, "", self.opening(item)))

    def opening(self, item: Item) -> Pick:
        return Pick(self.stage.picked | {("read", item.key)})

    def hint(self, area: Area, move: Move) -> None:
        if move == self.stage.hint:
            self.scene.add(hint_mark(area))


def card_rows(
    easel: Easel,
    top: Area,
    items: Sequence[Item],
    empty: str,
    largest: float = 1,
    least: float = 0.7,
) -> float:
    """Lay cards in a well that starts as `top`, and grows if they would be too small to read.

    Returns the well's lower edge.
    """
    room = top.w - _GAP
    in_one_row = room / max(1, len(items)) / (faces.WIDTH + _GAP)
    scale = round(max(least, min(largest, in_one_row)) - 0.005, 2)
    pitch, rise = (faces.WIDTH + _GAP) * scale, faces.HEIGHT * scale + _GAP + _FOOT
    columns = int(room / pitch + 0.001)
    rows = -(-len(items) // columns)
    is_folded = easel.stage.narrow and not items  # a phone has no height to spare
    area = top._replace(h=_FOLDED if is_folded else max(top.h, rows * rise + _GAP))
    easel.scene.add(well(area))
    if not items:
        easel.scene.add(Text(empty, *area.centre, 16, colour.MUTED).within(area.w - 16))
    for n, item in enumerate(items):
        row, column = divmod(n, columns)
        y = area.centre[1] - _FOOT / 2 + rise * (row - (rows - 1) / 2)
        _card(easel, item, Pose(area.x + _GAP / 2 + pitch * (column + 0.5), y, scale))
    return area.y + area.h


def _card(easel: Easel, item: Item, pose: Pose) -> None:
    scene = easel.scene
    area = Area.around(pose.x, pose.y, faces.WIDTH * pose.scale, faces.HEIGHT * pose.scale)
    easel.items.append((item, area))
    art = faces.small(item.card, item.marks)
    scene.add(Sprite(item.key, art, pose, enters=pose._replace(scale=pose.scale * 0.4)))
    if not easel.stage.live:
        return
    read = HotSpot(area, "", easel.opening(item))
    foot = Area(area.x, area.y + area.h - 7 * pose.scale, area.w, _FOOT + 1 + 7 * pose.scale)
    usable = sum(bool(it.moves) for it, _ in easel.items)
    key = str(usable) if usable < 10 else ""
    if item.moves:
        scene.add(Box(*area.grown(1.5), 8, "", colour.GOLD, 2.5))
    if len(item.moves) == 1 and item.moves[0].verb in _AT_ONE_CLICK:
        scene.spots.append(easel.spot(area, item.moves[0], key))
        easel.button(foot, item.moves[0], item.moves[0].verb.capitalize(), "main")
        corner = Area.around(area.x + area.w - 9, area.y + area.h * 0.3, 22, 22)
        if pose.scale > 0.6:
            scene.add(Circle(*corner.centre, 8, colour.NIGHT, colour.PAPER, 1.2))
            scene.add(Text("?", *corner.centre, 12, colour.PAPER, bold=True))
            scene.spots.append(read._replace(area=corner))
        return
    scene.spots.append(read)
    for n, move in enumerate(item.moves):
        width = foot.w / len(item.moves)
        warning = _warning(easel.board, move)
        weight: Weight = "plain" if warning or move.verb in ("pitch", "bottom") else "main"
        place = foot._replace(x=foot.x + n * width, w=width)
        easel.button(place, move, warning or _caption(item, move), weight, "" if n else key)


def _warning(board: Crypt, move: Move) -> str:
    """A caption for a spell whose one possible target would make it backfire."""
    ref = only_target(board, move) if move.verb == "cast" else NOTHING
    if ref == NOTHING:
        return ""
    use = Use(board.question.seat, move.args[0], move.args[0].script.spell, targets=(ref,))
    if mode_value(board, use, use.mode) >= 0:
        return ""
    if ref < 0:
        return "Cast at you"
    return "Cast on foe" if board.permanents[ref].seat == board.horde else "Cast on ally"


def _caption(item: Item, move: Move) -> str:
    if move.verb != "activate":
        return move.verb.capitalize()
    ability = item.card.script.activated[move.args[1] - 1]
    if ability.cost.loyalty is not None:
        return f"{ability.cost.loyalty:+}".replace("-", "−")
    if ability.text.startswith("Equip"):
        return "Equip"
    return "Use" if len(item.moves) == 1 else f"Use {move.args[1]}"
