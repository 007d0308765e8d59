"""The ordinary deck of 52, written `AS`, `10H`, `QD`, `7C`.

>>> from cardcrawl import kit
>>> queen, ten = kit.french.read_cards("QD, 10 of hearts")
>>> queen.rank, queen.suit, ten.name, len(kit.french.DECK)
(12, 'diamonds', '10 of hearts', 52)
"""

import re
from typing import Final

from cardcrawl.core.cards import STANDARD, Card, Places, as_text
from cardcrawl.core.errors import CardcrawlError, quoted

SPADES: Final = "spades"
HEARTS: Final = "hearts"
DIAMONDS: Final = "diamonds"
CLUBS: Final = "clubs"
SUITS: Final = (SPADES, HEARTS, DIAMONDS, CLUBS)
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS: Final = range(ACE, KING + 1)

_COURT: Final = {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}


class FrenchCard(Card):
    """Ranks run from the Ace, 1, to the King, 13. What they are worth is up to each game."""

    __slots__ = ()

    @property
    def name(self) -> str:
        return f"{_COURT.get(self.rank, self.rank)} of {self.suit}"


def _index(rank: int) -> str:
    return _COURT[rank][0] if rank in _COURT else str(rank)


CARDS: Final[dict[tuple[int, str], Card]] = {
    (rank, suit): FrenchCard(rank, suit, _index(rank) + suit[0].upper())
    for rank in RANKS
    for suit in SUITS
}
DECK: Final = tuple(sorted(CARDS.values()))
STANDARD.update({card.text: card for card in DECK})

_RANK_WORDS: Final = {_index(rank).lower(): rank for rank in RANKS} | {
    word.lower(): rank for rank, word in _COURT.items()
}
_SUIT_WORDS: Final = {
    word: suit
    for suit, sign in zip(SUITS, "♠♥♦♣", strict=True)
    for word in (suit[0], suit[:-1], suit, sign)
}
_CARD: Final = re.compile(
    rf"(?:(?:the|and) )*(?:({'|'.join(_RANK_WORDS)}) ?(?:of )?({'|'.join(_SUIT_WORDS)})(?!\S)|\S+)"
)


def read_cards(given: object) -> tuple[Card, ...]:
    """The cards in text such as `AS 10h, queen of clubs`, or in a list of cards or texts."""
    cards, text = [], as_text(given, "AS 10H")
    for match in _CARD.finditer(" ".join(text.lower().replace(",", " ").split())):
        if not match[1]:
            raise CardcrawlError(
                f"{quoted(match[0])} is not a card. A card is A, 2 to 10, J, Q or K and then "
                "S (spades), H (hearts), D (diamonds) or C (clubs), as in 10H or 10 of hearts."
            )
        cards.append(CARDS[_RANK_WORDS[match[1]], _SUIT_WORDS[match[2]]])
    return tuple(cards)


PLACES: Final = Places(read_cards)
