"""Where luck comes from: SplitMix64 streams named by a seed and a source.

These numbers are part of the save format, so nothing here may ever change its results.
"""

import hashlib
import random
import re
import secrets
import unicodedata
import zlib
from functools import lru_cache
from typing import Any, Final, Literal

from cardcrawl.core.errors import CardcrawlError, whole_number

MANUAL: Final = "manual"
Seed = int | Literal["manual"]
MAX_SEED: Final = 2**63 - 1
LUCK_BITS: Final = 53

GAMMA: Final = 0x9E3779B97F4A7C15
_MASK: Final = 2**64 - 1


def mix(x: int) -> int:
    """SplitMix64's output function."""
    x &= _MASK
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    x = (x ^ x >> 27) * 0x94D049BB133111EB & _MASK
    return x ^ x >> 31


@lru_cache(maxsize=64)
def stream(seed: int, source: str) -> int:
    """The starting state of one source's generator."""
    return mix(mix(seed + GAMMA) ^ zlib.crc32(source.encode()))


def luck(seed: int, source: str, count: int) -> int:
    """The number, below 2**53, that settles use `count` (from 0) of a source."""
    return mix(stream(seed, source) + (count + 1) * GAMMA) >> 64 - LUCK_BITS


class Streams:
    """A seed's luck for one game played straight through, with no undo."""

    __slots__ = ("_seed", "_uses")

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._uses: dict[str, int] = {}

    def next(self, source: str) -> int:
        count = self._uses.get(source, 0)
        self._uses[source] = count + 1
        return luck(self._seed, source, count)


def checked_seed(seed: object) -> Seed:
    """`seed` as a game stores it. None picks one that is short enough to read aloud."""
    if seed is None:
        return secrets.randbelow(1_000_000)
    if isinstance(seed, str) and _plain(seed) == MANUAL:
        return MANUAL
    return seed_number(seed)


def seed_number(seed: object) -> int:
    """A whole number as it is, also if typed as text, and other text as one of twelve digits."""
    if isinstance(seed, str):
        if not (text := _plain(seed)):
            raise CardcrawlError("The seed is blank. Give a whole number or a word.")
        if re.fullmatch(r"\+?\d{1,30}", text):
            seed = int(text)
        elif text != MANUAL and not re.fullmatch(r"[-+−]?[\d.,]+", text):
            digest = hashlib.sha256(text.encode(errors="replace")).digest()
            return 10**11 + int.from_bytes(digest) % (9 * 10**11)
    return whole_number("The seed", seed, 0, MAX_SEED)


def _plain(text: str) -> str:
    """Without differences of case, spacing or Unicode form. Invisible marks count as spacing."""
    text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", text).casefold())
    return "".join(it for it in text if not it.isspace() and unicodedata.category(it) != "Cf")


class BotRandom(random.Random):
    """A bot's generator: SplitMix64, so that compiled code can make the same choices."""

    _state: int

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._state = a & _MASK if isinstance(a, int) else random.Random(a).getrandbits(64)
        self.gauss_next = None

    def restart(self, seed: int, step: int) -> None:
        """Begin the numbers for the decision that follows `step` moves and outcomes.

        Each decision starts afresh, so a bot repeats itself after an undo. Two streams
        are added so that the state does not lead back to the seed of the dice.
        """
        self.seed(mix(stream(seed, "bot") + step * GAMMA) + stream(seed, "bot salt"))

    def random(self) -> float:
        return (self._next() >> 64 - LUCK_BITS) / (1 << LUCK_BITS)

    def getrandbits(self, k: int, /) -> int:
        bits = 0
        for _ in range(0, k, 64):
            bits = bits << 64 | self._next()
        return bits >> -k % 64

    def getstate(self) -> tuple[Any, ...]:
        return self._state, self.gauss_next

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._state, self.gauss_next = state

    def _next(self) -> int:
        self._state = self._state + GAMMA & _MASK
        return mix(self._state)
