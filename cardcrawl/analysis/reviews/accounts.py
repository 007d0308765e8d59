"""The accounts behind `review`: a value for each state, and each change as luck or mistake."""

import math
from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from cardcrawl.core.errors import TooLarge
from cardcrawl.core.history import Record
from cardcrawl.core.moves import Move, Ruling
from cardcrawl.core.state import CHANCE, Goal, OpenView, State
from cardcrawl.core.values import Value
from cardcrawl.search.judge import MAX_EFFORT, Judge, Ranking, choosing
from cardcrawl.search.playouts import MAX_PLAYOUT, MIN_ROUNDS

MAX_STEPS: Final = 5000
MAX_PLAYOUT_STEPS: Final = 3_000_000
_EXACT_STEPS: Final = 40_000
# A longer game shares out the work that this many moves would get from `advise`.
_LEARNED_MOVES: Final = 10
_SAMPLED_MOVES: Final = 24
_START_EFFORT: Final = 4  # all the luck is measured from the start, so it gets more playouts
_GRID: Final = 2.0**-40


class ReviewRow(NamedTuple):
    """A row of `Review.frame`."""

    step: int
    move_number: int
    by: str
    text: str
    value: float
    luck: float
    mistake: float
    better: str | None
    exact: bool
    low: float | None
    high: float | None


class _Choice(NamedTuple):
    best: Move
    played: Value


def account(
    start: State, history: Sequence[Record], seat: int, goal: Goal, effort: float
) -> list[ReviewRow]:
    """A row for the start, then one for each move and outcome."""
    values, choices = _appraise(start, history, seat, goal, effort)
    rows: list[ReviewRow] = []
    value = values[0]
    number = 0
    for at, found in enumerate(values):
        before, value = value, found or value
        assert before is not None and value is not None
        choice = choices.get(at - 1)
        number += choice is not None
        mistake = _snapped(before.value) - _snapped(choice.played.value) if choice else 0.0
        luck = _snapped(value.value) - _snapped(before.value) + mistake
        by, text = _told(history[at - 1], seat) if at else ("start", "")
        better = str(choice.best) if choice and mistake else None
        parts = [before, value, choice.played] if choice else [before, value]
        exact = all(part.exact is not None for part in parts)
        shown = _snapped(value.value)
        rows.append(
            ReviewRow(
                at, number, by, text, shown, luck, mistake, better, exact, value.low, value.high
            )
        )
    return rows


def _appraise(
    start: State, history: Sequence[Record], seat: int, goal: Goal, effort: float
) -> tuple[list[Value | None], dict[int, _Choice]]:
    """Each state's value, or None where playouts are saved; and the seat's choices by step."""
    if len(history) > MAX_STEPS:
        raise TooLarge(f"A review covers at most {MAX_STEPS:,} steps, not {len(history):,}.")
    states = [start, *(record.after for record in history)]
    own = {at for at, record in enumerate(history) if _is_choice(record, seat)}
    allowance = _LEARNED_MOVES if Judge(start, goal, Random(0)).estimator else _SAMPLED_MOVES
    share = effort * allowance / max(allowance, len(own))
    judge = Judge(start, goal, Random(0), share, 1 + int(_EXACT_STEPS * effort))
    values: list[Value | None] = [None] * len(states)
    choices: dict[int, _Choice] = {}
    playout_steps = sum(
        MIN_ROUNDS * len(states[at].moves()) * min(len(states) - at, MAX_PLAYOUT) for at in own
    )
    # From the end, so that the exact search spends its budget where it can succeed.
    for at in reversed(range(len(states))):
        view = states[at].view(seat)
        if at in own:
            ranking = judge.moves(view)
            choices[at] = choice = _choice(ranking, history[at].step)
            if ranking[choice.best].low is not None and playout_steps > MAX_PLAYOUT_STEPS * effort:
                raise TooLarge("This game is too long to review by playouts at this effort=.")
            values[at] = here = choosing(choice.best, ranking)
            if (following := values[at + 1]) and here.exact is None:
                values[at] = _backed_up(following, here.value - choice.played.value, goal)
                choices[at] = choice._replace(played=following)
            values[at + 1] = following or choice.played
        elif at == 0 and not view.moves():
            keen = Judge(start, goal, Random(0), min(_START_EFFORT * effort, MAX_EFFORT))
            values[at] = judge.without_playouts(view) or keen.state(view)
        elif at == len(history) and (view.moves() or at - 1 not in own):
            values[at] = judge.state(view)
        elif at - 1 not in own or states[at].is_over:
            values[at] = judge.without_playouts(view)
    return values, choices


def _is_choice(record: Record, seat: int) -> bool:
    """A referee's ruling is nobody's choice, so like an outcome it counts as luck."""
    return record.before.to_act == seat and not isinstance(record.step, Ruling)


def _choice(ranking: Ranking, move: Move) -> _Choice:
    """A move is not blamed for a gap that the noise of the playouts could explain."""
    (first, best), played = next(iter(ranking.items())), ranking[move]
    floor = best.value if best.low is None else best.low
    reach = played.value if played.high is None else played.high
    is_clear = floor > reach if played.margin is None else best.value - played.value > played.margin
    return _Choice(first if is_clear else move, played)


def _backed_up(following: Value, mistake: float, goal: Goal) -> Value:
    """The value before a move that involves no luck, made to agree with the one after it."""
    value, low, high = (
        x if x is None else min(x + mistake, 1 if goal == "win" else math.inf)
        for x in (following.value, following.low, following.high)
    )
    assert value is not None
    return Value(value, low, high)


def _told(record: Record, seat: int) -> tuple[str, str]:
    """Who acted, and what `seat` saw of it."""
    actor = record.before.to_act
    if isinstance(record.step, Ruling):
        return "referee", str(record.step)
    by = "chance" if actor == CHANCE else f"seat {actor}"
    event = record.seen_by(seat)
    if actor == seat or isinstance(event.after, OpenView):
        return by, str(record.step)
    return by, record.before.rules.narrator.tell(event) or "unseen"


def _snapped(value: float) -> float:
    """On a binary grid, where floats add and subtract without rounding."""
    return round(value / _GRID) * _GRID
