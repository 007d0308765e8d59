"""The deck, which shares its unseen cards with the face-down rooms."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from itertools import repeat
from typing import Final, NamedTuple

from cardcrawl.core.luck import LUCK_BITS
from cardcrawl.core.moves import Move
from cardcrawl.kit import Card, without

_fraction: Final = cache(Fraction)


def alike(
    outcomes: Mapping[Card, Move], cards: tuple[Card, ...], ways: int, out_of: int
) -> list[tuple[Move, Fraction]]:
    """The outcomes for cards that all have one probability."""
    return list(zip(map(outcomes.__getitem__, cards), repeat(_fraction(ways, out_of))))


class Deck(NamedTuple):
    """`share` cards of the `unseen` pool mixed with the `known` ones, above the `bottom` ones.

    The rest of the pool lies face down in the tower. A known card was shuffled back, so it
    can only be in the deck. `bottom` is in drawing order; the others are kept sorted.
    """

    unseen: tuple[Card, ...]
    share: int
    known: tuple[Card, ...] = ()
    bottom: tuple[Card, ...] = ()

    @property
    def size(self) -> int:
        return self.share + len(self.known) + len(self.bottom)

    def chances(self, draws: Mapping[Card, Move]) -> list[tuple[Move, Fraction]]:
        """The draw of each card that can come next, with its probability."""
        mixed = self.share + len(self.known)
        if not mixed:
            return alike(draws, self.bottom[:1], 1, 1)
        known = alike(draws, self.known, 1, mixed)
        if not self.share:
            return known
        return known + alike(draws, self.unseen, self.share, mixed * len(self.unseen))

    def lucky_card(self, luck: int) -> Card:
        """The card of `chances` that this luck picks."""
        mixed = self.share + len(self.known)
        if not mixed:
            return self.bottom[0]
        past_known = luck * mixed - (len(self.known) << LUCK_BITS)
        if past_known < 0:
            return self.known[luck * mixed >> LUCK_BITS]
        return self.unseen[past_known * len(self.unseen) // self.share >> LUCK_BITS]

    def drawn(self, card: Card) -> "Deck":
        unseen, share, known, bottom = self
        if card in known:
            return Deck(unseen, share, without(known, card), bottom)
        if share:
            return Deck(without(unseen, card), share - 1, known, bottom)
        return Deck(unseen, 0, (), bottom[1:])

    def revealed(self, card: Card) -> "Deck":
        """The deck once `card` has turned up in a room."""
        return Deck(without(self.unseen, card), self.share, self.known, self.bottom)

    def buried(self, card: Card) -> "Deck":
        return Deck(self.unseen, self.share, self.known, (*self.bottom, card))

    def shuffled(self, *cards: Card, face_down: int = 0) -> "Deck":
        """With these cards and some face-down ones shuffled in, which also mixes the bottom."""
        known = tuple(sorted((*self.known, *self.bottom, *cards)))
        return Deck(self.unseen, self.share + face_down, known)
