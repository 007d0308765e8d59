"""What several exercises need."""

from fractions import Fraction
from math import comb, sqrt
from typing import Final

WITH_REPLACEMENT: Final = "That draws with replacement. A card that has come cannot come again."
COMPLEMENT: Final = "That is the chance of the opposite event."
_STANDARD_ERRORS: Final = 3.5  # an honest simulation fails about once in 2,000 tries


def margin(chance: Fraction, trials: float) -> float:
    """How far a simulated share may stray."""
    return _STANDARD_ERRORS * sqrt(chance * (1 - chance) / trials)


def binomial(hits: int, tries: int, chance: Fraction) -> Fraction:
    return comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits)


def hypergeometric(hits: int, drawn: int, wanted: int, cards: int) -> Fraction:
    return Fraction(comb(wanted, hits) * comb(cards - wanted, drawn - hits), comb(cards, drawn))
