"""The Spanish deck of 48 and its joker, written `12e`, `3b`, `7o`, `1c` and `J`.

>>> from cardcrawl import kit
>>> [card.name for card in kit.spanish.read_cards("12e 7o J")], len(kit.spanish.DECK)
(['12 of swords', '7 of coins', 'joker'], 48)
"""

import re
from typing import Final

from cardcrawl.core.cards import STANDARD, Card, Places, as_text
from cardcrawl.core.errors import CardcrawlError, quoted

SWORDS: Final = "swords"
CLUBS: Final = "clubs"
COINS: Final = "coins"
CUPS: Final = "cups"
SUIT_LETTERS: Final = {SWORDS: "e", CLUBS: "b", COINS: "o", CUPS: "c"}
SUITS: Final = tuple(SUIT_LETTERS)
RANKS: Final = range(1, 13)

JOKER: Final = Card(0, "joker", "J")
CARDS: Final = {
    (rank, suit): Card(rank, suit, f"{rank}{letter}")
    for rank in RANKS
    for suit, letter in SUIT_LETTERS.items()
}
DECK: Final = tuple(sorted(CARDS.values()))
STANDARD.update({card.text: card for card in (*DECK, JOKER)})

_SUIT_WORDS: Final = {
    word: suit
    for suit, spanish in zip(SUITS, ("espadas", "bastos", "oros", "copas"), strict=True)
    for word in (SUIT_LETTERS[suit], suit, suit[:-1], spanish, spanish[:-1])
}
_NUMBER_WORDS: Final = "one two three four five six seven eight nine ten eleven twelve"
_RANK_WORDS: Final = {"ace": 1} | {
    spelling: rank
    for rank, word in enumerate(_NUMBER_WORDS.split(), 1)
    for spelling in (word, str(rank))
}
_CARD: Final = re.compile(
    r"(?:(?:the|and) )*"
    r"(?:(?P<joker>joker|j)\b|(?P<rank>[0-9]+|[a-z]+ ) ?(?:(?:of|de) )?(?P<suit>[a-z]+)\b|\S+)"
)


def read_cards(given: object) -> tuple[Card, ...]:
    """The cards in text such as `12e 3C, 7 of cups`, or in a list of cards or texts."""
    cards, text = [], as_text(given, "12e 3c")
    for match in _CARD.finditer(" ".join(text.lower().replace(",", " ").split())):
        rank, suit = _RANK_WORDS.get((match["rank"] or "").strip()), _SUIT_WORDS.get(match["suit"])
        if match["joker"]:
            cards.append(JOKER)
        elif rank and suit:
            cards.append(CARDS[rank, suit])
        else:
            raise CardcrawlError(
                f"{quoted(match[0])} is not a card. A card is a rank from 1 to 12 and a suit: "
                "e (swords), b (clubs), o (coins) or c (cups), as in 7e or 7 of swords. "
                "J is a joker."
            )
    return tuple(cards)


PLACES: Final = Places(read_cards)
