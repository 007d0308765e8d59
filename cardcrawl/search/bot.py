"""A player for rules that no expert was made for."""

from random import Random

from cardcrawl.core.moves import Move
from cardcrawl.core.rules import Bot
from cardcrawl.core.state import Goal, View
from cardcrawl.search.judge import move_values


def searched_move(view: View, goal: Goal, rng: Random, habit: Bot) -> Move:
    """The habit's move, unless search clearly beats it: a few playouts are mostly noise."""
    moves = view.moves()
    usual = moves[moves.index(habit(view, rng))]
    if len(moves) == 1:
        return usual
    values = move_values(view, goal, rng)
    move, best = next(iter(values.items()))
    return move if (best.value if best.low is None else best.low) > values[usual].value else usual
