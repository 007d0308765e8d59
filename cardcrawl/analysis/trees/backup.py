"""Which of a node's moves is best, and what that makes the node worth."""

from collections.abc import Sequence
from typing import Any

from cardcrawl.core.values import Value
from cardcrawl.search.judge import Values


def preference(values: Values, seat: int) -> tuple[Any, ...]:
    """A sort key for `seat`'s options. Ties break as in `solve`, so that the two agree."""
    numbers = [value.value if value.exact is None else value.exact for value in values]
    return numbers[seat], -sum(numbers), numbers


def best_of(options: Sequence[Values], seat: int) -> Values:
    """The value of a choice. It is exact only if every option is: any might be the better."""
    chosen = max(options, key=lambda values: preference(values, seat))
    if all(values[seat].exact is not None for values in options):
        return chosen
    backed_up = [value._replace(exact=None) for value in chosen]
    own = [values[seat] for values in options]
    if any(value.low is not None for value in own):
        low = max(v.value if v.low is None else v.low for v in own)
        high = max(v.value if v.high is None else v.high for v in own)
        backed_up[seat] = Value(chosen[seat].value, low, high)
    return tuple(backed_up)
