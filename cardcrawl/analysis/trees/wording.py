"""The words and numbers on a tree."""

from fractions import Fraction
from typing import Final

from cardcrawl.analysis.trees.nodes import Node
from cardcrawl.core.values import Value
from cardcrawl.core.wording import percent

MAX_LABEL: Final = 36
_LONGEST_DENOMINATOR: Final = 99_999


def clipped(text: str, length: int) -> str:
    """`text` as one printable line of at most `length` characters."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def branch_text(node: Node) -> str:
    """The label, with the mover named in a game of several seats."""
    parent = node.parent
    if parent is None or node.probability is not None or node.state.rules.players == 1:
        return clipped(node.label, MAX_LABEL)
    return clipped(
        f"{parent.state.rules.seat_name(parent.state.to_act or 0)}: {node.label}", MAX_LABEL
    )


def value_text(node: Node) -> str:
    """`3/8 = 37.5%` if exact; `est. 37.5%` if not, with its interval if it was sampled."""
    value, low, high, exact, _ = node.value
    of_wins = node.goal == "win"
    if exact is None:
        if low is None:
            return f"est. {value:z.1%}" if of_wins else f"est. {value:z,.1f}".replace("-", "−")
        return f"est. {Value(value, low, high).text(percent=of_wins, decimals=0 if of_wins else 1)}"
    text = _exact_text(exact, of_wins).replace("-", "−")
    if node.kind != "end":
        return text
    return f"{text} ({'win' if node.seat in node.state.winners else 'loss'})"


def _exact_text(exact: Fraction, of_wins: bool) -> str:
    if exact.denominator == 1:
        return percent(exact) if of_wins else str(exact)
    if of_wins:
        decimal = percent(exact)
    else:
        decimal = f"{float(exact):.10g}" if 100 % exact.denominator == 0 else f"≈{float(exact):.2f}"
    sign, digits = (decimal[0], decimal[1:]) if decimal[0] in "≈<>" else ("=", decimal)
    fraction = exact if exact.denominator <= _LONGEST_DENOMINATOR else ""
    return f"{fraction} {sign} {digits}".strip()
