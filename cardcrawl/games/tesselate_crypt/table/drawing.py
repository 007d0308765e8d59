"""A scene while it is being drawn: its cards, its buttons, and what has been picked."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, NamedTuple

from cardcrawl.art import palette as colour
from cardcrawl.art import parts
from cardcrawl.art.parts import Weight
from cardcrawl.art.scene import Area, HotSpot, Play, Scene, Select, Stage
from cardcrawl.art.shapes import Box, Text
from cardcrawl.core.moves import Move
from cardcrawl.magic.cards.card import Card

from ..rules.board import Crypt
from ..words.captions import label
from .faces import Marks
from .lettering import paragraph, width_of

FINGER: Final = 38
"""The least width and height of anything to tap on a phone."""
GAP: Final = 4


class Item(NamedTuple):
    """A card or a stack of like cards, with the moves that name it. A minor one is a tile."""

    key: Hashable
    card: Card
    marks: Marks
    moves: Sequence[Move] = ()
    ids: tuple[int, ...] = ()
    why_idle: str = ""
    is_minor: bool = False


@dataclass
class Drawing:
    """`items` can be read, `shown` are those in sight, and `placed` the moves with a spot."""

    board: Crypt
    stage: Stage
    scene: Scene
    steps: Sequence[Move]
    items: list[Item] = field(default_factory=list)
    shown: list[tuple[Item, Area]] = field(default_factory=list)
    placed: set[Move] = field(default_factory=set)

    @cached_property
    def picked(self) -> dict[str, Any]:
        """The open card, pages and so on. A new hint undoes them, since they might hide it."""
        pairs: Any = self.stage.picked
        picked = dict(pairs)
        return picked if picked.get("hint") == self.stage.hint else {}

    def picking(self, name: str, value: Hashable) -> Select:
        """The action that changes one thing picked, or with None drops it."""
        picked = self.picked | {name: value, "hint": self.stage.hint}
        return Select(frozenset([it for it in picked.items() if it[1] is not None]))

    def offer(self, spot: HotSpot) -> None:
        if self.stage.live:
            self.scene.spots.append(spot)

    def spot(self, area: Area, move: Move, key: str = "") -> HotSpot:
        """A hot spot for a move. Only its first is labelled, so that it is one button."""
        text = "" if move in self.placed else label(self.board, move)
        self.placed.add(move)
        return HotSpot(area, text, Play(move), key)

    def button(self, spot: HotSpot, text: str, weight: Weight = "plain") -> None:
        """Long words go on two lines."""
        area, is_grave = spot.area, weight == "grave"
        parts.button(self.scene, spot, "", weight)
        if is_grave:
            area = area._replace(x=area.x + 24, w=area.w - 24)
        ink, room = colour.INK if weight == "main" else colour.PAPER, area.w - 10
        words = Text(text, *area.centre, 16 if area.h > FINGER else 14, ink, bold=weight == "main")
        if "\n" in text or width_of(words) > room:
            words = words._replace(size=13)
        self.scene.add(*paragraph(words, room, 2, centred=True))

    def page(self, name: str, moves: Sequence[Sequence[Move]], room: int, last: Area) -> slice:
        """Which of some things to show, given the moves of each and room for so many.

        If they are too many, the `last` place goes to a button that turns the page.
        """
        if len(moves) <= room:
            return slice(None)
        each = room - 1
        pages = -(-len(moves) // each)
        hinted = next((n for n, it in enumerate(moves) if self.stage.hint in it), 0)
        at = self.picked.get(name, hinted // each) % pages
        if self.stage.live:
            turn = HotSpot(last, f"Show more {name}", self.picking(name, (at + 1) % pages))
            self.button(turn, f"More\n{at + 1}/{pages}")
        else:
            self.scene.add(Text(f"+{len(moves) - each}", *last.centre, 15, colour.MUTED))
        return slice(at * each, (at + 1) * each)

    def veil(self, name: str) -> Select:
        """Cover the table for something picked. Returns the action that uncovers it."""
        whole, close = Area(0, 0, self.scene.width, self.scene.height), self.picking(name, None)
        self.scene.add(Box(*whole, 10, "#100f17f0"))
        self.scene.spots[:] = [HotSpot(whole, "", close)]
        self.placed.clear()
        return close
