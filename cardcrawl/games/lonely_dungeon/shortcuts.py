"""What exact search may treat as equal, and which moves it may skip."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from cardcrawl.core.moves import Move

if TYPE_CHECKING:
    from cardcrawl.games.lonely_dungeon.state import DungeonState


def key(state: DungeonState) -> Hashable:
    """Where a card lies on the table does not matter."""
    return state.life, tuple(sorted(state.table)), state.hand, state.deck, state.phase


def sensible_moves(state: DungeonState) -> Sequence[Move]:
    """Discarding a coin never beats taking it, since the hand is scored in the end."""
    return [move for move in state.moves() if move.verb != "discard"]
