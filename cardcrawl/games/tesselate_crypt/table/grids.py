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
_TILES_A_SLOT: Final = 4
_TILE_SCALE: Final = 0.84
_AT_ONE_CLICK: Final = frozenset(
    ["play", "attack", "block", "target", "draw", "reveal", "mill", "loot", "find", "return"]
) | {"take", "pick"}


class Item(NamedTuple):
    """A card or a stack of like cards, with the moves that name it."""

    key: Hashable
    card: Card
    marks: faces.Marks
    moves: Sequence[Move] = ()
    ids: tuple[int, ...] = ()
    why_idle: str = ""

    @property
    def is_spare_land(self) -> bool:
        """Whether it is a land in play with nothing to show but its mana."""
        return bool(self.ids) and self.card.is_land and not (self.moves or self.marks.size.strip())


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
    lands = [it for it in items if it.is_spare_land]
    cards = [it for it in items if not it.is_spare_land]
    slots, room = len(cards) + -(-len(lands) // _TILES_A_SLOT), top.w - _GAP
    in_one_row = room / max(1, slots) / (faces.WIDTH + _GAP)
    scale = round(max(least, min(largest, in_one_row)) - 0.005, 2)
    pitch, rise = (faces.WIDTH + _GAP) * scale, faces.HEIGHT * scale + _GAP + _FOOT
    columns = int(room / pitch + 0.001)
    if lands and len(cards) % columns == 0 and (cards or easel.stage.narrow):
        # A whole row is too much for lands alone.
        under, edge = len(easel.scene.layers), top.y + _GAP + 2
        if cards:
            edge = card_rows(easel, top, cards, empty, scale + 0.005, scale + 0.005)
        edge = tile_rows(easel, Area(top.x + 3, edge - _GAP, top.w - 6, 0), lands) + 2
        easel.scene.layers[under : under + bool(cards)] = [well(top._replace(h=edge - top.y))]
        return edge
    rows = -(-slots // columns)
    is_folded = easel.stage.narrow and not items  # a phone has no height to spare
    area = top._replace(h=_FOLDED if is_folded else max(top.h, rows * rise + _GAP))
    easel.scene.add(well(area))
    if not items:
        easel.scene.add(Text(empty, *area.centre, 16, colour.MUTED).within(area.w - 16))
    for n in range(slots):
        row, column = divmod(n, columns)
        x = area.x + _GAP / 2 + pitch * (column + 0.5)
        y = area.centre[1] - _FOOT / 2 + rise * (row - (rows - 1) / 2)
        if n < len(cards):
            _card(easel, cards[n], Pose(x, y, scale))
            continue
        for at, land in enumerate(lands[(n - len(cards)) * _TILES_A_SLOT :][:_TILES_A_SLOT]):
            across = (at // 2 - 0.5) * (faces.TILE_WIDTH + 4) * scale
            down = (at % 2 - 0.5) * (faces.TILE_HEIGHT + 6) * scale
            _card(easel, land, Pose(x + across, y + down, scale), as_tile=True)
    return area.y + area.h


def tile_rows(easel: Easel, top: Area, items: Sequence[Item]) -> float:
    """Lay permanents in brief, from the corner of `top`. Returns their lower edge."""
    pitch = (faces.TILE_WIDTH + 4) * _TILE_SCALE
    rise = faces.TILE_HEIGHT * _TILE_SCALE + 4 + _FOOT * any(it.moves for it in items)
    columns = int(top.w / pitch)
    for n, item in enumerate(items):
        row, column = divmod(n, columns)
        y = top.y + 4 + faces.TILE_HEIGHT * _TILE_SCALE / 2 + rise * row
        _card(easel, item, Pose(top.x + pitch * (column + 0.5), y, _TILE_SCALE), as_tile=True)
    return top.y + max(top.h, 4 + rise * -(-len(items) // columns))


def _card(easel: Easel, item: Item, pose: Pose, as_tile: bool = False) -> None:
    scene = easel.scene
    if as_tile:
        art, w, h = faces.tile(item.card, item.marks), faces.TILE_WIDTH, faces.TILE_HEIGHT
    else:
        art, w, h = faces.small(item.card, item.marks, pose.scale), faces.WIDTH, faces.HEIGHT
    area = Area.around(pose.x, pose.y, w * pose.scale, h * pose.scale)
    easel.items.append((item, area))
    if item.moves and easel.stage.live:
        scene.add(Box(*area.grown(2), 8, "", colour.GOLD, 3))
    scene.add(Sprite(item.key, art, pose, enters=pose._replace(scale=pose.scale * 0.4)))
    if not easel.stage.live:
        return
    read = HotSpot(area, "", easel.opening(item))
    foot = Area(area.x, area.y + area.h - 3, area.w, _FOOT + 4)
    usable = sum(bool(it.moves) for it, _ in easel.items)
    key = str(usable) if usable < 10 else ""
    if len(item.moves) == 1 and item.moves[0].verb in _AT_ONE_CLICK:
        scene.spots.append(easel.spot(area, item.moves[0], key))
        easel.button(foot, item.moves[0], item.moves[0].verb.capitalize(), "main")
        corner = Area.around(area.x + area.w - 9, area.y + area.h * 0.3, 22, 22)
        if not as_tile:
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
        easel.button(
            place, move, warning or _caption(easel.board, item, move), weight, "" if n else key
        )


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


def _caption(board: Crypt, item: Item, move: Move) -> str:
    if move.verb != "activate":
        return move.verb.capitalize()
    ability = board.activated(move.args[0])[move.args[1] - 1]
    if ability.cost.loyalty is not None:
        return f"{ability.cost.loyalty:+}".replace("-", "−")
    if ability.text.startswith("Equip"):
        return "Equip"
    return "Use" if len(item.moves) == 1 else f"Use {move.args[1]}"
