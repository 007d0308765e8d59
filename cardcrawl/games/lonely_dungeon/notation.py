"""Cards, moves and states as text."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final

from cardcrawl.core.cards import Card, spaced
from cardcrawl.core.errors import CardcrawlError, quoted
from cardcrawl.core.moves import Move, read_typed
from cardcrawl.core.wording import counted
from cardcrawl.games.lonely_dungeon.cards import CARDS, CLUBS, COINS, CUPS, JOKER, SWORDS
from cardcrawl.games.lonely_dungeon.moves import GAZE, buy, card_move
from cardcrawl.games.lonely_dungeon.phases import Claim, Ending, Fight, Gaze

if TYPE_CHECKING:
    from cardcrawl.games.lonely_dungeon.state import DungeonState

_SUITS: Final = {
    word: suit
    for suit, words in {
        SWORDS: "e sword swords espada espadas",
        CLUBS: "b club clubs basto bastos",
        COINS: "o coin coins oro oros",
        CUPS: "c cup cups copa copas",
    }.items()
    for word in words.split()
}
_NUMBER_WORDS: Final = "one two three four five six seven eight nine ten eleven twelve"
_RANKS: Final = {"ace": 1} | {
    spelling: rank
    for rank, word in enumerate(_NUMBER_WORDS.split(), 1)
    for spelling in (word, str(rank))
}
_CARD: Final = re.compile(
    r"(?:(?:the|and) )*"
    r"(?:(?P<joker>joker|j)\b|(?P<rank>[0-9]+|[a-z]+ ) ?(?:(?:of|de) )?(?P<suit>[a-z]+)\b|\S+)"
)
_CARD_HELP: Final = (
    "A card is a rank from 1 to 12 and a suit: e (swords), b (clubs), o (coins) or c (cups), "
    "as in 7e or 7 of swords. J is a joker."
)
_CARD_VERBS: Final = ("fight", "take", "discard", "top", "bottom", "draw")


def read_cards(text: str) -> tuple[Card, ...]:
    """The cards in text such as `12e 3C, 7 of cups`."""
    cards = []
    for match in _CARD.finditer(" ".join(text.lower().replace(",", " ").split())):
        rank, suit = _RANKS.get((match["rank"] or "").strip()), _SUITS.get(match["suit"])
        if match["joker"]:
            cards.append(JOKER)
        elif rank and suit:
            cards.append(CARDS[rank, suit])
        else:
            raise CardcrawlError(f"{quoted(match[0])} is not a card. {_CARD_HELP}")
    return tuple(cards)


def read_step(text: str) -> Move:
    """The move or outcome that `text` spells, legal or not."""
    return read_typed(text, _read_arguments)


def _read_arguments(verb: str, rest: str) -> Move:
    if verb in _CARD_VERBS:
        cards = read_cards(rest)
        if len(cards) != 1:
            raise CardcrawlError(f"{verb!r} takes one card, as in '{verb} 7o'.")
        return card_move(verb, cards[0])
    if verb == "buy":
        potions, _, coins = rest.partition(" with ")
        if not coins or not read_cards(potions) or not read_cards(coins):
            raise CardcrawlError("Name the potions and the coins, as in 'buy 2c 3c with 6o'.")
        return buy(read_cards(potions), read_cards(coins))
    if verb == "roll":
        if not re.fullmatch("[0-9]{1,6}", rest):
            raise CardcrawlError("'roll' takes the number that the die showed, as in 'roll 5'.")
        return Move("roll", int(rest))
    if verb == "gaze":
        if read_cards(rest) not in ((), (JOKER,)):
            raise CardcrawlError("'gaze' takes no card: it uses a joker on the table.")
        return GAZE
    raise CardcrawlError(
        "A move starts with fight, take, discard, buy, gaze, top or bottom, "
        "and an outcome with draw or roll."
    )


def describe(state: DungeonState) -> str:
    """A state as a few lines for a terminal."""
    deck = counted(len(state.deck), "card")
    for end, cards in (("top", state.deck.top), ("bottom", state.deck.bottom)):
        deck += f", {end} {spaced(cards)}" if cards else ""
    lines = [
        f"Life {state.life}/{state.rules.life}, score {state.scores[0]}, "
        f"{counted(state.monsters_left, 'monster')} left, d{state.rules.die}",
        f"Table: {spaced(state.table) or 'empty'}",
        f"Hand:  {spaced(state.hand) or 'empty'}",
        f"Deck:  {deck}",
    ]
    match state.phase:
        case Fight(monster):
            lines.append(f"Rolling against {monster}")
        case Claim(coin):
            lines.append(f"Take or discard {coin}")
        case Gaze(cards):
            lines.append(f"Crystal ball: {spaced(cards) or 'no card yet'}")
        case Ending() as ending:
            lines.append(f"Game over: {ending}")
    return "\n".join(lines)
