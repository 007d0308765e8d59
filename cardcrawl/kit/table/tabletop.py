"""Rules that come with a table."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar

from cardcrawl.art.scene import Illustrated, Scene, Stage
from cardcrawl.core.narrator import Narrator
from cardcrawl.core.state import View
from cardcrawl.kit.table.narration import TableNarrator
from cardcrawl.kit.table.parts import Part, laid, picture_named
from cardcrawl.kit.table.scene import TableScene


class Tabletop(Illustrated):
    """Rules with a ready-made picture table. A game writes `start` and `table`.

    A move that names cards on the table is made by clicking them, and any other is a button.
    `emblem` names the picture on the game's poster.

    >>> import cardcrawl as cc
    >>> from cardcrawl import kit
    >>> class Plain(kit.Tabletop, cc.LonelyDungeon):
    ...     def table(self, view):
    ...         return [kit.Gauge("Life", view.life), kit.Row("Room", view.table)]
    >>> print(Plain().in_words(Plain().position(life=9, table="5e 2c").view(0)))
    Life: 9
    Room: 5e, 2c
    """

    emblem: ClassVar[Any]

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if isinstance(cls.emblem, str):
            cls.emblem = picture_named(cls.emblem)

    @abstractmethod
    def table(self, view: Any) -> Iterable[Part]:
        """What the seat sees: rows, heaps, gauges and dice, and a text to prompt its move."""

    def scene(self, view: View, stage: Stage) -> Scene:
        return TableScene(view, stage).draw()

    def in_words(self, view: View) -> str:
        gauges, beside, rows, _ = laid(view)
        return "\n".join(map(str, [*gauges, *beside, *rows]))

    @property
    def narrator(self) -> Narrator:
        return TableNarrator()
