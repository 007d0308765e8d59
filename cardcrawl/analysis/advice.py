"""`advise`: every legal move with what it is worth."""

import polars as pl

from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.core.game import Game
from cardcrawl.core.state import CHANCE, Goal, State, View
from cardcrawl.search.goals import checked_goal
from cardcrawl.search.judge import Advice


def advise(
    state: State | Game | View, goal: Goal | None = None, *, effort: float = 1.0
) -> pl.DataFrame:
    """Each legal move with its chance to win, or its mean final score, best first.

    >>> import cardcrawl as cc
    >>> rules = cc.LonelyDungeon()
    >>> puzzle = rules.position(life=5, table="12e 3c 4o 2b", hand="1o", deck="9e 10c")
    >>> advise(puzzle, "win").row(0)
    ('take 4o', 0.441650390625, True, 0.441650390625, 0.441650390625)

    The columns are `move`, `value`, `exact`, `low` and `high`. The last two are a 95%
    interval for a simulated value, the value itself for an exact one, and null for a learned
    estimate. Only what the seat to act can see is used. `effort` scales the work, up to 100,
    and the same question always gets the same answer.
    """
    view = acting_view(state, "advise")
    ranking = Advice(view, effort).ranking(checked_goal(view.rules, goal))
    return pl.DataFrame(
        [
            (str(move), value, False, low, high)
            if exact is None
            else (str(move), value, True, value, value)
            for move, (value, low, high, exact, _) in ranking.items()
        ],
        schema={"move": str, "value": float, "exact": bool, "low": float, "high": float},
        orient="row",
    )


def acting_view(given: object, verb: str) -> View:
    position = given.state if isinstance(given, Game) else given
    if not isinstance(position, State | View):
        cure = " Pass its .state." * isinstance(getattr(given, "state", None), State)
        raise CardcrawlError(
            f"{verb} takes a state, a view or a Game, such as Game(rules), not {quoted(given)}."
            + cure
        )
    seat = position.to_act
    if seat is None:
        raise CardcrawlError(f"The game is over, so there is no move to {verb}. Try review(game).")
    if seat == CHANCE:
        raise CardcrawlError(
            f"Chance acts next, so there is no move to {verb}. "
            "Apply an outcome first, or let a Game roll and draw."
        )
    if isinstance(position, State):
        return position.view(seat)
    if position.seat != seat:
        raise CardcrawlError(f"This is seat {position.seat}'s view, but seat {seat} is to move.")
    return position
