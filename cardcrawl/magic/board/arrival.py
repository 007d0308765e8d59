"""The ways in which a permanent's own text changes how it enters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardcrawl.magic.board.amounts import is_met
from cardcrawl.magic.board.control import claim
from cardcrawl.magic.board.zones import MAX_MARKS, Permanent, Use
from cardcrawl.magic.cards.abilities import Effect

if TYPE_CHECKING:
    from cardcrawl.magic.board.board import Board


def arriving(board: Board, new: Permanent, effect: Effect, x: int) -> Permanent:
    """One change to the way in which a permanent enters."""
    use = Use(new.seat, new.card, new.card.script.spell, new.id, kicked="kicked" in new.marks)
    if not is_met(board, use._replace(x=x), effect.condition):
        return new
    amount = board.measure(effect.amount, new.seat, new.id, x)
    if effect.verb == "tap":
        return new._replace(tapped=True)
    if effect.verb == "mark":
        return new._replace(marks=new.marks + (effect.word,) * min(amount, MAX_MARKS))
    if effect.verb == "counters":
        return new._replace(counters=new.counters + effect.power * amount)
    if new.host in board.permanents:
        claim(board, board.permanents[new.host], new.seat, new.id)
    return new
