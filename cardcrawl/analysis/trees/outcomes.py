"""A chance node's branches: equal outcomes merged, and the unlikely ones set aside."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Final, NamedTuple

from cardcrawl.core.moves import Move
from cardcrawl.core.state import State, exact_chances

_UNLIKELY: Final = Fraction(1, 16)
_FEWEST_SHOWN: Final = 3


class Branch(NamedTuple):
    """Outcomes that come to the same thing. `state` is where the first of them leads."""

    steps: tuple[Move, ...]
    probability: Fraction
    state: State


def merged_outcomes(state: State) -> list[Branch]:
    branches: list[Branch] = []
    places: dict[Hashable, list[int]] = {}
    for outcome, probability in exact_chances(state):
        if not probability:
            continue
        after = state.after(outcome)
        key = (True, after.scores, after.winners) if after.is_over else (False, after.key())
        for at in places.setdefault(key, []):
            steps, so_far, first = branches[at]
            if after.is_over or _look_alike(first, after):
                branches[at] = Branch((*steps, outcome), so_far + probability, first)
                break
        else:
            places[key].append(len(branches))
            branches.append(Branch((outcome,), Fraction(probability), after))
    return branches


def _look_alike(a: State, b: State) -> bool:
    """Equal keys promise only equal worth. One subtree must also describe both states."""
    return a == b or (
        (a.to_act, a.scores, set(a.steps())) == (b.to_act, b.scores, set(b.steps()))
        and a.rules.picture(a.view(0)) == b.rules.picture(b.view(0))
    )


def likeliest(probabilities: Sequence[Fraction], most: int) -> set[int]:
    """The places of the branches to show when there is no room for all, at most `most`.

    Equally likely ones are picked evenly from first to last, to give a fair sample.
    """
    count = min(most, max(_FEWEST_SHOWN, sum(p >= _UNLIKELY for p in probabilities)))
    cutoff = sorted(probabilities, reverse=True)[count - 1]
    shown = {at for at, p in enumerate(probabilities) if p > cutoff}
    tied = [at for at, p in enumerate(probabilities) if p == cutoff]
    wanted = count - len(shown)
    return shown | {tied[n * (len(tied) - 1) // max(1, wanted - 1)] for n in range(wanted)}


def label_for(steps: Sequence[Move]) -> str:
    """Merged outcomes in brief: `roll 1–3, 6`."""
    if len(steps) == 1 or any(len(s.args) != 1 or s.verb != steps[0].verb for s in steps):
        return ", ".join(steps)
    items = [step.args[0] for step in steps]
    if all(type(item) is int and item >= 0 for item in items):
        runs = groupby(enumerate(sorted(items)), key=lambda pair: pair[1] - pair[0])
        spans = ([number for _, number in run] for _, run in runs)
        items = [f"{span[0]}–{span[-1]}" if len(span) > 1 else span[0] for span in spans]
    return f"{steps[0].verb} {', '.join(map(str, items))}"
