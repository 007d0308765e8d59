"""A scene: what a table shows, and the hot spots that carry moves.

A scene is a pure function of a seat's view and a `Stage`, so it can leak nothing and needs
no browser to be tested.
"""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from cardcrawl.art.emblems import STAR
from cardcrawl.art.posters import Poster
from cardcrawl.art.shapes import Group, Shape
from cardcrawl.art.svg import to_svg
from cardcrawl.core.history import Event
from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Rules
from cardcrawl.core.state import View


@dataclass(frozen=True)
class Play:
    """Make a move, or enter an outcome."""

    step: Move


@dataclass(frozen=True)
class Select:
    """Change what is selected, on the way to a move."""

    picked: frozenset[Hashable]


@dataclass(frozen=True)
class Explain:
    """Say why nothing happens."""

    reason: str


@dataclass(frozen=True)
class Command:
    """Ask the table for something that is not a move."""

    name: Literal["again", "review", "deck", "referee", "skip", "ready"]


Action = Play | Select | Explain | Command


class Area(NamedTuple):
    """A rectangle by its top left corner."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Area":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.w and self.y <= y <= self.y + self.h

    def grown(self, margin: float) -> "Area":
        return Area(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)


class HotSpot(NamedTuple):
    """A place to click. The table also offers it as a button with this label, and by `key`."""

    area: Area
    label: str
    action: Action
    key: str = ""


class Pose(NamedTuple):
    x: float
    y: float
    scale: float = 1
    turn: float = 0


class Sprite(NamedTuple):
    """A drawing that keeps its `key` from scene to scene, so that it can be seen to move.

    A new sprite comes from `enters`, turning over from `back` or tumbling through `faces`.
    One that is gone flies to `leaves`.
    """

    key: Hashable
    art: Group
    pose: Pose
    enters: Pose | None = None
    leaves: Pose | None = None
    back: Group | None = None
    faces: tuple[Group, ...] = ()


@dataclass
class Scene:
    """Shapes and sprites from back to front, with hot spots; the last one on top wins."""

    width: int
    height: int
    prompt: str = ""
    layers: list[Shape | Sprite] = field(default_factory=list)
    spots: list[HotSpot] = field(default_factory=list)

    def add(self, *layers: Shape | Sprite) -> None:
        self.layers += layers

    def shapes(self) -> list[Shape]:
        """The scene at rest."""
        return [it.art.at(*it.pose) if isinstance(it, Sprite) else it for it in self.layers]

    def spot_at(self, x: float, y: float) -> HotSpot | None:
        return next((spot for spot in reversed(self.spots) if spot.area.holds(x, y)), None)


@dataclass(frozen=True)
class Stage:
    """What a table knows besides the view.

    `recent` is the last move and what followed it, and `serial` counts all steps so far.
    `commands` names those that this table offers. A picture that is not `live` has no buttons.
    `outcomes` are those to choose from when real cards or dice are to be entered.
    """

    live: bool = False
    narrow: bool = False
    picked: frozenset[Hashable] = frozenset()
    recent: Sequence[Event] = ()
    serial: int = 0
    hint: Move | None = None
    commands: frozenset[str] = frozenset()
    outcomes: Sequence[Move] = ()


class Illustrated(Rules):
    """Rules with a scene. Without one, a game's table shows text and buttons."""

    emblem: ClassVar[Group] = STAR
    """The game's picture in the lobby, within 55 of the origin."""
    poster: ClassVar[Poster | None] = None

    @abstractmethod
    def scene(self, view: View, stage: Stage) -> Scene: ...

    def picture(self, view: View) -> str:
        scene = self.scene(view, Stage())
        return to_svg(scene.shapes(), scene.width, scene.height, str(view))
