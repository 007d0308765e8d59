"""Cards, moves and states as text."""

import re
from typing import Final

from cardcrawl.core.errors import CardcrawlError
from cardcrawl.core.moves import Move, read_typed
from cardcrawl.core.wording import counted
from cardcrawl.kit import spaced
from cardcrawl.kit.spanish import JOKER, read_cards

from .moves import GAZE, buy, card_move
from .phases import CoinClaim, Ending, Fight, Gaze
from .situation import Situation

_CARD_VERBS: Final = ("fight", "take", "discard", "top", "bottom", "draw")


def read_step(state: Situation, text: str) -> Move:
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


def describe(state: Situation) -> str:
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
        case CoinClaim(coin):
            lines.append(f"Take or discard {coin}")
        case Gaze(cards):
            lines.append(f"Crystal ball: {spaced(cards) or 'no card yet'}")
        case Ending() as ending:
            lines.append(f"Game over: {ending}")
    return "\n".join(lines)
