"""The toolbox for writing a game, on which the four built-in games stand too."""

from cardcrawl.core.cards import Card, Pile, spaced, without
from cardcrawl.core.history import Event
from cardcrawl.core.moves import Outcome
from cardcrawl.core.narrator import Narrator, Sheet
from cardcrawl.core.options import choice, number, per_seat, switch
from cardcrawl.kit import french, spanish
from cardcrawl.kit.chance import draws, rolls
from cardcrawl.kit.table.parts import CardFace, Die, Gauge, Heap, Row
from cardcrawl.kit.table.tabletop import Tabletop

__all__ = [
    "Card",
    "CardFace",
    "Die",
    "Event",
    "Gauge",
    "Heap",
    "Narrator",
    "Outcome",
    "Pile",
    "Row",
    "Sheet",
    "Tabletop",
    "choice",
    "draws",
    "french",
    "number",
    "per_seat",
    "rolls",
    "spaced",
    "spanish",
    "switch",
    "without",
]
