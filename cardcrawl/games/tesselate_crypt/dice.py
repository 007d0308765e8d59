"""The exact chance of a challenge, light enough for bots and the table to ask at every step."""

from fractions import Fraction
from functools import lru_cache
from math import comb

from cardcrawl.games.tesselate_crypt.challenges import SIDES


@lru_cache(maxsize=4096)
def chance(dice: int, needed: int) -> Fraction:
    """The chance that some d10 add up to `needed` or more, by inclusion and exclusion."""
    if needed <= dice or needed > SIDES * dice:
        return Fraction(needed <= dice)
    overflows = range((needed - 1 - dice) // SIDES + 1)
    short = sum((-1) ** k * comb(dice, k) * comb(needed - 1 - SIDES * k, dice) for k in overflows)
    return 1 - Fraction(short, SIDES**dice)
